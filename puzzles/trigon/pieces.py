"""The four colours, the 22 shapes, and the ways to lay them."""

from collections.abc import Collection, Iterator
from enum import StrEnum
from functools import lru_cache
from typing import NamedTuple, Self

from puzzles.arguments import as_choice
from puzzles.trigon.board import Cell, Cells, format_cells, parse_cells
from puzzles.trigon.symmetry import SYMMETRIES

LARGEST_PIECE = 6

#: A shape in one orientation, with its first cell at row 0 and column 0 or 1.
Orientation = tuple[Cell, ...]


class Colour(StrEnum):
    """In order of play."""

    BLUE = "blue"
    YELLOW = "yellow"
    RED = "red"
    GREEN = "green"


_EXAMPLES = {
    "I6": "m15,n15,o15,p15,q15,r15",
    "L6": "n14,n15,o15,p15,q15,r15",
    "V": "o14,p14,p15,q15,r15,s15",
    "S": "n14,o14,p14,p15,q15,r15",
    "P6": "n15,o15,p15,q15,r15,o16",
    "F": "o14,p14,q14,p15,q15,r15",
    "W": "o15,p15,q15,r15,s15,q16",
    "A6": "o15,p15,q15,r15,p16,q16",
    "G": "o14,p14,q14,r14,q15,r15",
    "Y": "o14,p14,o15,p15,q15,r15",
    "X": "p14,o15,p15,q15,r15,q16",
    "O": "p14,q14,r14,p15,q15,r15",
    "I5": "n15,o15,p15,q15,r15",
    "L5": "o14,p14,p15,q15,r15",
    "C5": "p14,q14,p15,q15,r15",
    "P5": "o15,p15,q15,r15,q16",
    "I4": "o15,p15,q15,r15",
    "C4": "p14,p15,q15,r15",
    "A4": "p15,q15,r15,q16",
    "I3": "p15,q15,r15",
    "2": "q15,r15",
    "1": "r15",
}

#: One way to lay each shape, by Pentobi's name, largest first.
SHAPES = {name: parse_cells(cells) for name, cells in _EXAMPLES.items()}
SINGLE_TRIANGLE = "1"


def orientation_of(cells: Collection[Cell]) -> Orientation:
    first = min(cells)
    columns = int(first.points_up) - first.column
    return tuple(sorted(cell.shifted(-first.row, columns) for cell in cells))


ORIENTATIONS = {
    name: tuple(sorted({orientation_of(symmetry.cells(cells)) for symmetry in SYMMETRIES}))
    for name, cells in SHAPES.items()
}
_SHAPE_NAMES = {shape: name for name, shapes in ORIENTATIONS.items() for shape in shapes}


def shape_name(cells: Collection[Cell]) -> str | None:
    """The piece that these cells make, if they make one."""
    return _small_shape_name(frozenset(cells)) if 0 < len(cells) <= LARGEST_PIECE else None


@lru_cache(maxsize=256)
def _small_shape_name(cells: Cells) -> str | None:
    return _SHAPE_NAMES.get(orientation_of(cells))


def laid_at(orientation: Orientation, first: Cell) -> Cells:
    """The cells of a shape whose first triangle is `first`, which must point the same way."""
    columns = first.column - orientation[0].column
    return frozenset(cell.shifted(first.row, columns) for cell in orientation)


def places(shape: str, free: Collection[Cell]) -> Iterator[Cells]:
    """Every way to lay a shape on the free cells, in a fixed order."""
    for row, column in sorted(free):
        points_up = (row + column) % 2
        for orientation in ORIENTATIONS[shape]:
            if orientation[0].column == points_up:
                left = column - points_up
                if all((row + up, left + across) in free for up, across in orientation):
                    yield laid_at(orientation, Cell(row, column))


class _Piece(NamedTuple):
    colour: Colour
    shape: str


class Piece(_Piece):
    """A piece in hand. Its colour may be given as text."""

    __slots__ = ()

    def __new__(cls, colour: Colour | str, shape: str) -> Self:
        if not isinstance(colour, Colour):
            colour = as_choice(Colour, colour, "colour")
        return tuple.__new__(cls, (colour, shape))

    def __repr__(self) -> str:
        return f"Piece('{self.colour}', {self.shape!r})"

    @property
    def size(self) -> int:
        return len(SHAPES[self.shape])

    def __str__(self) -> str:
        return f"{self.colour} {self.shape}"


#: The whole box. Printed QR codes name a piece by its place in this order.
ALL_PIECES = tuple(Piece(colour, shape) for colour in Colour for shape in SHAPES)


class _Placement(NamedTuple):
    colour: Colour
    cells: Cells


class Placement(_Placement):
    """Cells in one colour, either of which may be given as text. Legal ones make a piece."""

    __slots__ = ()

    def __new__(cls, colour: Colour | str, cells: Cells | str) -> Self:
        if not isinstance(colour, Colour):
            colour = as_choice(Colour, colour, "colour")
        return tuple.__new__(cls, (colour, parse_cells(cells) if isinstance(cells, str) else cells))

    def __repr__(self) -> str:
        return f"Placement('{self.colour}', '{format_cells(self.cells)}')"

    @property
    def piece(self) -> Piece | None:
        shape = shape_name(self.cells)
        return Piece(self.colour, shape) if shape else None
