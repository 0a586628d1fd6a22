"""What a file says happened, whatever its format and before anything is judged."""

from collections.abc import Iterable, Sized
from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple

from puzzles.errors import InputError
from puzzles.language import (
    Phrase,
    phrase,
)
from puzzles.trigon.board import BOARD, Cells
from puzzles.trigon.formats.photo import PhotoPlace
from puzzles.trigon.pieces import Colour, Placement
from puzzles.trigon.record import TrigonProblem
from puzzles.trigon.variants import FOUR_PLAYER, Variant

#: A whole game has 88.
MAX_STEPS = 2_000


def require_few_cells(cells: Sized) -> None:
    if len(cells) > len(BOARD):
        raise InputError(
            phrase("a piece lists more than the limit of {limit} cells", limit=len(BOARD))
        )


class Format(StrEnum):
    BLKSGF = "blksgf"
    GRID = "grid"
    JSON = "json"
    PHOTO = "photo"

    @property
    def is_by_cell(self) -> bool:
        """Whether it gives only each cell's colour, and not where one piece ends."""
        return self in (Format.GRID, Format.PHOTO)


class Move(NamedTuple):
    placement: Placement
    #: Cells that the file lists twice, which is more likely a slip than a smaller piece.
    repeated: Cells = frozenset()


class SetUp(NamedTuple):
    """Pieces taken off the board, and then pieces put on it in no order."""

    added: tuple[Placement, ...]
    removed: Cells = frozenset()
    line: int = 1


class Turn(NamedTuple):
    """The colour to move next, as after a pass."""

    colour: Colour


Step = Move | SetUp | Turn


@dataclass(frozen=True)
class Transcript:
    format: Format
    steps: tuple[Step, ...]
    variant: Variant = FOUR_PLAYER
    #: Remarks about the file itself.
    notes: tuple[Phrase, ...] = ()
    #: The problem that the pieces answer, when the file is a puzzle record.
    problem: TrigonProblem | None = None
    #: The cells that a picture left in doubt.
    unsure: Cells = frozenset()
    photo: PhotoPlace | None = None

    @classmethod
    def of_moves(cls, moves: Iterable[Placement], variant: Variant = FOUR_PLAYER) -> "Transcript":
        return cls(Format.JSON, tuple(map(Move, moves)), variant)

    @property
    def has_order(self) -> bool:
        return any(isinstance(step, Move) for step in self.steps)
