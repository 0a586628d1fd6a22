"""What a composer finds: a record's proof, and the flaws and repairs of a setter's draft."""

from dataclasses import dataclass
from typing import NamedTuple

from pydantic import Field

from puzzles.language import Phrase
from puzzles.record import Puzzle
from puzzles.schema import Schema, is_empty
from puzzles.svg import for_notebook

#: The one fault that an intact store may hold, since the first release imported such puzzles.
EMPTY_HAND = "it has no pieces to lay: the hand is empty"


@dataclass(frozen=True)
class Proof:
    """What verifying found. A puzzle is sound when there is no fault."""

    faults: tuple[str, ...]
    #: The engines that ran, by name.
    engines: tuple[str, ...] = ()


class Flaw(Schema):
    """One reason why a setter's draft is not a sound puzzle."""

    kind: str = Field(description="Such as `second-key`, `dual` or `other-solution`.")
    text: Phrase = Field(description="Plain sentences for a setter.")
    cells: tuple[str, ...] = Field(default=(), description="The cells to highlight.")
    moves: tuple[str, ...] = Field(
        default=(),
        description="In a two-player game, a line from the draft's position that shows the flaw. "
        "Trigon: a whole solution, each piece like `red:p15,q15`.",
    )
    after: int | None = Field(
        default=None, exclude_if=is_empty, description="A dual comes after so many of `moves`."
    )
    choices: tuple[str, ...] = Field(
        default=(), exclude_if=is_empty, description="A dual's equally fast moves."
    )


class Repair(NamedTuple):
    """A small change to a draft, with the proved puzzle that it makes, drawn as the draft is."""

    #: Such as `stone-moved` or `hole-added`. Several changes are joined by `+`.
    kind: str
    text: Phrase
    #: The cells that differ from the draft's.
    cells: tuple[str, ...]
    puzzle: Puzzle

    def __repr__(self) -> str:
        return f"<Repair {self.kind}: {self.text}>"

    def _repr_svg_(self) -> str:
        return for_notebook(self.puzzle.draw(marked=self.cells), self.text)
