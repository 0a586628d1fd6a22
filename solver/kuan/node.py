"""A position as the kernels hold it."""

from typing import NamedTuple

from puzzles.kuan.rules import Position
from solver.kuan.engine.layout import BLUE_MOVE, BOARD, HALF_BITS, STOCK_SHIFT


class Node(NamedTuple):
    """A packed position, and the set of moves to try in it."""

    position: int
    moves: int

    @classmethod
    def of(cls, position: Position) -> "Node":
        red = sum([1 << cell for cell in position.red])
        blue = sum([1 << cell for cell in position.blue])
        reds, blues = position.mover
        empty = BOARD ^ red ^ blue
        return cls(
            red | reds << STOCK_SHIFT | (blue | blues << STOCK_SHIFT) << HALF_BITS,
            (empty if reds else 0) | (empty << BLUE_MOVE if blues else 0),
        )

    @property
    def stone_count(self) -> int:
        return ((self.position | self.position >> HALF_BITS) & BOARD).bit_count()
