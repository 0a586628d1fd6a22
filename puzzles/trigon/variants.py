"""The three ways to play Trigon. In memory every cell is in the full board's coordinates."""

from collections.abc import Iterable
from dataclasses import dataclass, field

from puzzles.errors import InputError
from puzzles.language import (
    Phrase,
    phrase,
)
from puzzles.trigon.board import BOARD, Cell, Cells, format_cells, hexagon
from puzzles.trigon.nicknames import COLOUR_NAMES
from puzzles.trigon.pieces import Colour
from puzzles.typed import keyword


@dataclass(frozen=True)
class Variant:
    #: As in the `GM` property of a `.blksgf` file.
    name: str
    colours: tuple[Colour, ...] = tuple(Colour)
    board: Cells = field(default=BOARD, repr=False)
    #: The rows and columns to add to a cell in a file, to get the same one on the full board.
    offset: tuple[int, int] = (0, 0)

    def from_file(self, cells: Iterable[Cell]) -> Cells:
        return frozenset(cell.shifted(*self.offset) for cell in cells)

    def format_cells(self, cells: Iterable[Cell]) -> str:
        """Cells as this variant's files and players name them."""
        rows, columns = self.offset
        return format_cells(cell.shifted(-rows, -columns) for cell in cells)

    def require_in_play(self, colour: Colour) -> None:
        if colour not in self.colours:
            raise InputError(
                phrase(
                    "{colour} takes no part in {variant}",
                    colour=COLOUR_NAMES[colour],
                    variant=self.name,
                )
            )

    def colour_after(self, colour: Colour) -> Colour:
        return self.colours[(self.colours.index(colour) + 1) % len(self.colours)]


FOUR_PLAYER = Variant("Blokus Trigon")
TWO_PLAYER = Variant("Blokus Trigon Two-Player")
THREE_PLAYER = Variant("Blokus Trigon Three-Player", tuple(Colour)[:3], hexagon(8), (1, 2))

VARIANTS = (FOUR_PLAYER, TWO_PLAYER, THREE_PLAYER)


def variant_named(name: str) -> Variant | None:
    """Case, blanks and hyphens do not matter."""

    def words(text: str) -> list[str]:
        return keyword(text).replace("-", " ").split()

    return next((variant for variant in VARIANTS if words(variant.name) == words(name)), None)


def another_game(name: str) -> Phrase:
    """The complaint about a file that names no variant of Trigon."""
    return phrase(
        "this is a game of {other}, not of {game}", other=repr(name[:60]), game=FOUR_PLAYER.name
    )
