"""The rules of Kuan, written to be read. The search and the constraint model are held to these.

A cell is `5 * row + column`:

    5 | 20 21 22 23 24
    4 | 15 16 17 18 19
    3 | 10 11 12 13 14
    2 |  5  6  7  8  9
    1 |  0  1  2  3  4
         a  b  c  d  e
"""

from dataclasses import dataclass
from enum import StrEnum
from itertools import chain
from typing import NamedTuple

from puzzles.errors import IllegalMoveError
from puzzles.language import phrase, template
from puzzles.two_player.rules import Result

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


_OUT_OF_STOCK = {
    Colour.RED: template("{move} is illegal: the player has no red stone left"),
    Colour.BLUE: template("{move} is illegal: the player has no blue stone left"),
}


class Win(StrEnum):
    """The ways to win, in the order in which they are tested."""

    REFILL = "refill"
    FIVE = "five"
    STOCK = "stock"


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


class Move(NamedTuple):
    colour: Colour
    cell: int

    def __str__(self) -> str:
        return self.colour.name[0] + cell_name(self.cell)


@dataclass(frozen=True, slots=True)
class Position:
    """The stones on the board, the stock of the player to move, and the other player's."""

    red: frozenset[int]
    blue: frozenset[int]
    mover: Stock
    opponent: Stock

    def stones(self, colour: Colour) -> frozenset[int]:
        return self.red if colour is Colour.RED else self.blue

    def colour_at(self, cell: int) -> Colour | None:
        return Colour.RED if cell in self.red else Colour.BLUE if cell in self.blue else None

    @property
    def stone_count(self) -> int:
        return len(self.red) + len(self.blue)

    def __str__(self) -> str:
        letters = "".join((self.colour_at(cell) or ".")[0] for cell in CELLS)
        rows = (letters[SIZE * row : SIZE * (row + 1)] for row in reversed(range(SIZE)))
        return f"{'/'.join(rows)} {self.mover} {self.opponent}"


START = Position(frozenset(), frozenset(), Stock(5, 5), Stock(5, 5))


@dataclass(frozen=True, slots=True)
class Turn:
    """What a move did. In `after` the players have changed places; it is final if `win` is set."""

    move: Move
    taken: frozenset[int]
    after: Position
    win: Win | None

    @property
    def result(self) -> Result | None:
        return Result.WIN if self.win else None

    @property
    def gain(self) -> int:
        return len(self.taken)

    @property
    def text(self) -> str:
        return str(self.move)


def legal_moves(position: Position) -> list[Move]:
    empty = [cell for cell in CELLS if cell not in position.red and cell not in position.blue]
    return [Move(colour, cell) for colour in Colour if position.mover.of(colour) for cell in empty]


def pincers(position: Position, move: Move) -> list[tuple[int, ...]]:
    """The runs of the other colour that the move closes, one for each direction."""
    own, other = position.stones(move.colour), position.stones(move.colour.other)
    runs = []
    for ray in RAYS[move.cell]:
        if not ray or ray[0] not in other:
            continue
        for length, cell in enumerate(ray):
            if cell not in other:
                if cell in own:
                    runs.append(ray[:length])
                break
    return runs


def has_five(stones: frozenset[int]) -> bool:
    return len(stones) >= SIZE and any(map(stones.issuperset, LINES))


def _taken_by(position: Position, move: Move) -> frozenset[int]:
    return frozenset(chain.from_iterable(pincers(position, move)))


def _win_by(position: Position, move: Move, taken: frozenset[int]) -> Win | None:
    if len(taken) > position.opponent.of(move.colour):
        return Win.REFILL
    if has_five(position.stones(move.colour).union(taken, [move.cell])):
        return Win.FIVE
    if len(taken) == position.opponent.total:
        return Win.STOCK
    return None


def play(position: Position, move: Move) -> Turn:
    """Place a stone, take what it pincers, and have the opponent refill as far as they can."""
    colour = move.colour
    if position.colour_at(move.cell):
        raise IllegalMoveError(
            phrase("{move} is illegal: {cell} is not empty", move=move, cell=cell_name(move.cell))
        )
    if not position.mover.of(colour):
        raise IllegalMoveError(_OUT_OF_STOCK[colour](move=move))

    taken = _taken_by(position, move)
    refilled = sorted(taken)[: position.opponent.of(colour)]
    own = position.stones(colour).union(refilled, [move.cell])
    other = position.stones(colour.other) - taken
    red, blue = (own, other) if colour is Colour.RED else (other, own)
    after = Position(
        red,
        blue,
        mover=position.opponent.plus(colour, -len(refilled)),
        opponent=position.mover.plus(colour, -1).plus(colour.other, len(taken)),
    )
    return Turn(move, taken, after, _win_by(position, move, taken))


def other_side(position: Position) -> Position:
    """The same board with the stocks changed over. The rules allow no such pass."""
    return Position(position.red, position.blue, position.opponent, position.mover)


def five_of(turn: Turn) -> frozenset[int]:
    """The line that a turn won by five has filled."""
    return next(line for line in LINES if line <= turn.after.stones(turn.move.colour))


def winning_moves(position: Position) -> list[Move]:
    """The moves that win at once."""
    moves = legal_moves(position)
    return [move for move in moves if _win_by(position, move, _taken_by(position, move))]
