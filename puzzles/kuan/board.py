"""Kuan's cells, lines, colours and stocks.

A cell is `5 * row + column`:

    5 | 20 21 22 23 24
    4 | 15 16 17 18 19
    3 | 10 11 12 13 14
    2 |  5  6  7  8  9
    1 |  0  1  2  3  4
         a  b  c  d  e
"""

from enum import StrEnum
from typing import NamedTuple

SIZE = 5
CELLS = range(SIZE * SIZE)
STONES_PER_COLOUR = 10
COLUMN_LETTERS = "abcde"
DIRECTIONS = tuple((east, north) for east in (-1, 0, 1) for north in (-1, 0, 1) if east or north)


def cell_name(cell: int) -> str:
    row, column = divmod(cell, SIZE)
    return f"{COLUMN_LETTERS[column]}{row + 1}"


def _ray(cell: int, east: int, north: int) -> tuple[int, ...]:
    row, column = divmod(cell, SIZE)
    steps = ((row + north * step, column + east * step) for step in range(1, SIZE))
    return tuple(SIZE * y + x for y, x in steps if 0 <= x < SIZE and 0 <= y < SIZE)


#: For each cell and each of `DIRECTIONS`, the cells from there to the edge, nearest first.
RAYS = tuple(tuple(_ray(cell, *direction) for direction in DIRECTIONS) for cell in CELLS)

#: The five rows, the five columns and the two long diagonals.
LINES = (
    *(frozenset(CELLS[SIZE * row : SIZE * (row + 1)]) for row in range(SIZE)),
    *(frozenset(CELLS[column::SIZE]) for column in range(SIZE)),
    frozenset({0, 6, 12, 18, 24}),
    frozenset({4, 8, 12, 16, 20}),
)


class Colour(StrEnum):
    RED = "red"
    BLUE = "blue"

    @property
    def other(self) -> "Colour":
        return Colour.BLUE if self is Colour.RED else Colour.RED


class Stock(NamedTuple):
    red: int
    blue: int

    @property
    def total(self) -> int:
        return self.red + self.blue

    def of(self, colour: Colour) -> int:
        return self.red if colour is Colour.RED else self.blue

    def plus(self, colour: Colour, stones: int) -> "Stock":
        if colour is Colour.RED:
            return Stock(self.red + stones, self.blue)
        return Stock(self.red, self.blue + stones)

    def __str__(self) -> str:
        return f"{self.red}r{self.blue}b"


def has_five(stones: frozenset[int]) -> bool:
    return len(stones) >= SIZE and any(map(stones.issuperset, LINES))
