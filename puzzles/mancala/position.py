"""A Mancala position, and whether its game is over."""

from dataclasses import dataclass

from puzzles.arguments import as_text
from puzzles.errors import InputError
from puzzles.language import Phrase, phrase
from puzzles.mancala.board import (
    ROW,
    STORE,
    THEIR_STORE,
    Seeds,
    Variant,
    has_majority,
    own_row,
    their_row,
    turned,
)
from puzzles.mancala.drawing import draw_position
from puzzles.mancala.reading import read_marks, read_position
from puzzles.mancala.sowing import legal_pits
from puzzles.svg import COLOUR, Palette, Svg, as_palette, for_notebook


@dataclass(frozen=True, slots=True, init=False)
class Position:
    """The rules in force, and the seeds from the side of the player to move.

    Its notation alone may stand for both, with `finished` if its game may be over.
    """

    variant: Variant
    seeds: Seeds
    #: In Oware, the boards since the last capture, each from its own mover's side, since a
    #: repetition ends the game. Notation leaves them out: a position that is read has no past.
    earlier: tuple[Seeds, ...]

    def __init__(
        self,
        variant: Variant | str,
        seeds: Seeds | None = None,
        earlier: tuple[Seeds, ...] = (),
        *,
        finished: bool = False,
    ) -> None:
        if seeds is None:
            variant, seeds = read_position(as_text(variant, "position"))
            if not finished and (ending := why_over(variant, seeds)):
                raise InputError(ending)
        object.__setattr__(self, "variant", variant)
        object.__setattr__(self, "seeds", seeds)
        object.__setattr__(self, "earlier", earlier)

    @property
    def in_play(self) -> int:
        return sum(self.seeds) - self.seeds[STORE] - self.seeds[THEIR_STORE]

    @property
    def lead(self) -> int:
        """The mover's store less the opponent's."""
        return self.seeds[STORE] - self.seeds[THEIR_STORE]

    @property
    def is_repeated(self) -> bool:
        """With the same player to move."""
        return self.seeds in self.earlier[-2::-2]

    def under(self, variant: Variant) -> "Position":
        """The same seeds, with no past."""
        return Position(variant, self.seeds)

    def other_side(self) -> "Position":
        """The same board with the other player to move. The rules allow no such pass."""
        return Position(self.variant, turned(self.seeds))

    def __str__(self) -> str:
        sides = (self.seeds, turned(self.seeds))
        written = (f"{','.join(map(str, own_row(side)))}/{side[STORE]}" for side in sides)
        return " ".join((self.variant, *written))

    def __repr__(self) -> str:
        is_over = why_over(self.variant, self.seeds)
        return f"MancalaPosition('{self}'{', finished=True' if is_over else ''})"

    def draw(self, palette: Palette | str = COLOUR, *, marked: object = None) -> Svg:
        """As SVG, with the `marked` holes outlined."""
        return Svg(draw_position(self, as_palette(palette), marked=read_marks(marked)))

    def _repr_svg_(self) -> str:
        return for_notebook(self.draw())


def start(variant: Variant, seeds_a_pit: int = 4) -> Position:
    return Position(variant, (*[seeds_a_pit] * ROW, 0) * 2)


def why_over(variant: Variant, seeds: Seeds) -> Phrase | None:
    """Kalah is played to the last seed, even when a store holds more than half."""
    if not any(own_row(seeds)):
        return phrase("the player to move has no seeds to sow, so the game is over")
    if variant.is_kalah and not any(their_row(seeds)):
        return phrase("the other player's row is bare, so the game is over")
    if not legal_pits(variant, seeds):
        return phrase("no pit can feed the other player's bare row, so the game is over")
    return why_won(seeds) if variant is Variant.OWARE else None


def why_won(seeds: Seeds) -> Phrase | None:
    if has_majority(seeds, STORE):
        return phrase("the player to move has stored more than half the seeds, so the game is over")
    if has_majority(seeds, THEIR_STORE):
        return phrase("the other player has stored more than half the seeds, so the game is over")
    return None
