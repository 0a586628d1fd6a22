"""The rules of Kuan, written to be read. The search and the constraint model are held to these."""

from dataclasses import dataclass
from enum import StrEnum
from itertools import chain
from typing import NamedTuple, Self

from puzzles.arguments import as_text
from puzzles.errors import IllegalMoveError
from puzzles.kuan.board import CELLS as CELLS
from puzzles.kuan.board import COLUMN_LETTERS as COLUMN_LETTERS
from puzzles.kuan.board import LINES as LINES
from puzzles.kuan.board import RAYS as RAYS
from puzzles.kuan.board import SIZE as SIZE
from puzzles.kuan.board import STONES_PER_COLOUR as STONES_PER_COLOUR
from puzzles.kuan.board import Colour as Colour
from puzzles.kuan.board import Stock as Stock
from puzzles.kuan.board import cell_name as cell_name
from puzzles.kuan.board import has_five as has_five
from puzzles.kuan.drawing import draw_position
from puzzles.kuan.reading import read_marks, read_move, read_position, why_over
from puzzles.language import phrase, template
from puzzles.svg import COLOUR, Palette, Svg, as_palette, for_notebook
from puzzles.two_player.rules import Result

_OUT_OF_STOCK = {
    Colour.RED: template("{move} is illegal: the player has no red stone left"),
    Colour.BLUE: template("{move} is illegal: the player has no blue stone left"),
}


class Win(StrEnum):
    """The ways to win, in the order in which they are tested."""

    REFILL = "refill"
    FIVE = "five"
    STOCK = "stock"


class _Move(NamedTuple):
    colour: Colour
    cell: int


class Move(_Move):
    """A stone's colour and its cell, or `Move("Rc3")`."""

    __slots__ = ()

    def __new__(cls, colour: Colour | str, cell: int | None = None) -> Self:
        parts = read_move(as_text(colour, "move")) if cell is None else (colour, cell)
        return tuple.__new__(cls, parts)

    def __repr__(self) -> str:
        return f"Move('{self}')"

    def __str__(self) -> str:
        return self.colour.name[0] + cell_name(self.cell)


@dataclass(frozen=True, slots=True, init=False)
class Position:
    """The stones on the board, the stock of the player to move, and the other player's.

    Its notation alone may stand for all four, with `finished` if its game may be over.
    """

    red: frozenset[int]
    blue: frozenset[int]
    mover: Stock
    opponent: Stock

    def __init__(
        self,
        red: frozenset[int] | str,
        blue: frozenset[int] | None = None,
        mover: Stock | None = None,
        opponent: Stock | None = None,
        *,
        finished: bool = False,
    ) -> None:
        if blue is None or mover is None or opponent is None:
            red, blue, mover, opponent = read_position(as_text(red, "position"), finished)
        object.__setattr__(self, "red", red)
        object.__setattr__(self, "blue", blue)
        object.__setattr__(self, "mover", mover)
        object.__setattr__(self, "opponent", opponent)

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

    def __repr__(self) -> str:
        return f"Position('{self}'{', finished=True' if why_over(self) else ''})"

    def draw(self, palette: Palette | str = COLOUR, *, marked: object = None) -> Svg:
        """As SVG, with the `marked` cells outlined."""
        return Svg(draw_position(self, as_palette(palette), marked=read_marks(marked)))

    def _repr_svg_(self) -> str:
        return for_notebook(self.draw())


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

    def _gist(self) -> str:
        taken = f", takes {' '.join(map(cell_name, sorted(self.taken)))}" if self.taken else ""
        return f"{self.move}{taken}{f', wins by {self.win}' if self.win else ''}"

    def __repr__(self) -> str:
        return f"<Turn {self._gist()}: {self.after}>"

    def _repr_svg_(self) -> str:
        """From the side of the player who made it."""
        return for_notebook(other_side(self.after).draw(marked=self.move), self._gist())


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
