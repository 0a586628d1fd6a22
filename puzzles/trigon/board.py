r"""The triangles of the board, in Pentobi's coordinates.

Columns count from a = 1 and rows from the bottom. A triangle points up when their sum is odd.
A grid point is (x, y), with x in half sides and y in rows, so r15 (column 18) has these corners:

    +---------(18,15)---------+
     \   q15    / \    s15   /
       \      / r15 \      /
       (17,14)-------(19,14)
              \ r14 /
"""

import re
from collections.abc import Collection, Iterable
from functools import lru_cache
from typing import NamedTuple, Self

from puzzles.arguments import as_text
from puzzles.errors import InputError
from puzzles.language import (
    phrase,
)
from puzzles.marks import each_mark
from puzzles.typed import keyword, narrow

ROWS = 18
COLUMNS = 35

Point = tuple[int, int]

_CELL = re.compile(r"([a-z]{1,2})([0-9]{1,2})")


class _Cell(NamedTuple):
    row: int
    column: int


class Cell(_Cell):
    """A triangle, on the board or off it. Cells sort by row and then column, as files list them."""

    __slots__ = ()

    def __new__(cls, row: int | str, column: int | None = None) -> Self:
        """A name alone may stand for both: `Cell("r15")`."""
        return tuple.__new__(
            cls, parse_cell(as_text(row, "cell")) if column is None else (row, column)
        )

    def __repr__(self) -> str:
        return f"Cell('{self}')"

    @property
    def points_up(self) -> bool:
        return (self.row + self.column) % 2 == 1

    def neighbours(self) -> tuple["Cell", "Cell", "Cell"]:
        """The cells that share a side with this one."""
        row, column = self
        across = row - 1 if self.points_up else row + 1
        return Cell(row, column - 1), Cell(row, column + 1), Cell(across, column)

    def corners(self) -> tuple[Point, Point, Point]:
        """The three grid points, anticlockwise."""
        row, column = self
        if self.points_up:
            return (column - 1, row - 1), (column + 1, row - 1), (column, row)
        return (column + 1, row), (column - 1, row), (column, row - 1)

    def shifted(self, rows: int, columns: int) -> "Cell":
        """Only an even sum keeps the triangle pointing the same way."""
        return Cell(self.row + rows, self.column + columns)

    def __str__(self) -> str:
        return f"{column_name(self.column)}{self.row}"


Cells = frozenset[Cell]


def column_name(column: int) -> str:
    first, last = divmod(column - 1, 26)
    return (chr(ord("a") + first - 1) if first > 0 else "") + chr(ord("a") + last)


@lru_cache(maxsize=4096)
def parse_cell(text: str) -> Cell:
    match = _CELL.fullmatch(keyword(text))
    if not match:
        raise InputError(
            phrase("{text} is not a cell: write one like r15 or aa3", text=repr(text.strip()[:20]))
        )
    column = 0
    for letter in match[1]:
        column = 26 * column + ord(letter) - ord("a") + 1
    return Cell(int(match[2]), column)


def cell_names(text: str) -> list[str]:
    return narrow(text).replace(",", " ").split()


def parse_cells(text: str) -> Cells:
    return frozenset(map(parse_cell, cell_names(text)))


def read_marks(marked: object, known: Cells) -> Cells:
    """The cells to mark in a drawing, which must be among those that it can show."""
    cells = frozenset(parse_cell(str(mark)) for mark in each_mark(marked, Cell))
    if absent := cells - known:
        raise InputError(f"marked: this board has no cell {min(absent)}")
    return cells


def format_cells(cells: Iterable[Cell]) -> str:
    return ",".join(map(str, sorted(cells)))


def hexagon(side: int) -> Cells:
    """The hexagon of that side around the board's centre."""
    cells = []
    for ring in range(side):
        reach = 2 * side - 1 - ring
        for row in (ROWS // 2 - ring, ROWS // 2 + 1 + ring):
            cells += [Cell(row, column) for column in range(18 - reach, 18 + reach + 1)]
    return frozenset(cells)


BOARD = hexagon(9)
STARTS = parse_cells("r4,j7,z7,j12,z12,r15")


def points_of(cells: Iterable[Cell]) -> frozenset[Point]:
    return frozenset(point for cell in cells for point in cell.corners())


def cells_around(point: Point) -> tuple[Cell, ...]:
    """The six cells that meet at a grid point, anticlockwise."""
    x, y = point
    above = (Cell(y + 1, x + 1), Cell(y + 1, x), Cell(y + 1, x - 1))
    return (*above, Cell(y, x - 1), Cell(y, x), Cell(y, x + 1))


def cells_beside(cells: Collection[Cell]) -> Cells:
    """The cells outside these that share a side with one of them."""
    return frozenset(other for cell in cells for other in cell.neighbours()).difference(cells)


def cells_touching(cells: Collection[Cell]) -> Cells:
    """The cells outside these that share a grid point with them, those beside them included."""
    around = (cell for point in points_of(cells) for cell in cells_around(point))
    return frozenset(around).difference(cells)


def regions(cells: Iterable[Cell]) -> list[Cells]:
    """Split cells into regions that are connected by sides, in order."""
    unvisited = set(cells)
    found = []
    for first in sorted(unvisited):
        if first not in unvisited:
            continue
        unvisited.remove(first)
        region = [first]
        for cell in region:
            reached = unvisited.intersection(cell.neighbours())
            unvisited -= reached
            region += reached
        found.append(frozenset(region))
    return found
