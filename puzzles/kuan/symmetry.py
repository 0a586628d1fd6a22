"""The sixteen ways to show one position: eight of the square, with or without a colour swap."""

from dataclasses import dataclass
from itertools import product

from puzzles.kuan.rules import SIZE, Move, Position, Stock


@dataclass(frozen=True, slots=True)
class Symmetry:
    mirror_columns: bool
    mirror_rows: bool
    transpose: bool
    swap_colours: bool

    def cell(self, cell: int) -> int:
        row, column = divmod(cell, SIZE)
        if self.mirror_columns:
            column = SIZE - 1 - column
        if self.mirror_rows:
            row = SIZE - 1 - row
        return SIZE * column + row if self.transpose else SIZE * row + column

    def move(self, move: Move) -> Move:
        return Move(move.colour.other if self.swap_colours else move.colour, self.cell(move.cell))

    def position(self, position: Position) -> Position:
        red = frozenset(map(self.cell, position.red))
        blue = frozenset(map(self.cell, position.blue))
        if self.swap_colours:
            return Position(
                blue, red, Stock(*position.mover[::-1]), Stock(*position.opponent[::-1])
            )
        return Position(red, blue, position.mover, position.opponent)


SYMMETRIES = tuple(Symmetry(*flags) for flags in product((False, True), repeat=4))
