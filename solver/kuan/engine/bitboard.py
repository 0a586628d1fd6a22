"""The rules on bitboards, for eight moves at once. Bit `5 * row + column` stands for a cell."""

from typing import NamedTuple

from solver.kuan.engine.lanes import Lanes, Word, union
from solver.kuan.engine.layout import ALL_STONES, BLUE_MOVE, BOARD, HALF, HALF_BITS, STOCK_SHIFT

INNER_COLUMNS = 0b01110_01110_01110_01110_01110


class Axis(NamedTuple):
    step: int
    #: Where a stone can lie between two others. Masking with it stops shifts wrapping round.
    between: int
    #: The lowest cell of each line of five.
    line_starts: int

    def along_lines(self, cells: Lanes) -> list[Lanes]:
        """The first to fifth cell of each line, all moved to the line's start."""
        return [cells >> self.step * distance for distance in range(5)]

    def full_lines(self, cells: Lanes) -> Lanes:
        pairs = cells & cells >> self.step
        return pairs & pairs >> 2 * self.step & cells >> 4 * self.step & self.line_starts

    def cells_of(self, starts: Lanes) -> Lanes:
        """All the cells of the lines that start here."""
        return (starts & self.line_starts) * sum(1 << self.step * i for i in range(5))


AXES = (
    Axis(1, INNER_COLUMNS, 0b00001_00001_00001_00001_00001),
    Axis(4, INNER_COLUMNS, 0b10000),
    Axis(5, BOARD, 0b11111),
    Axis(6, INNER_COLUMNS, 0b00001),
)


class Child(NamedTuple):
    """The position after a move. In each pair the colour just placed comes first."""

    placed_blue: Lanes
    taken: Lanes
    stones: tuple[Lanes, Lanes]
    #: The stock of the player who moved, and of the one who must reply.
    mover: tuple[Lanes, Lanes]
    replier: tuple[Lanes, Lanes]

    @property
    def empty(self) -> Lanes:
        return union(self.stones) ^ BOARD

    def is_won(self) -> Lanes:
        placed, other = self.replier
        return (placed < 0) | (placed + other).equals(0) | has_five(self.stones[0])

    def red_first(self, placed: Lanes, other: Lanes) -> tuple[Lanes, Lanes]:
        return _swapped(self.placed_blue, placed, other)

    def halves(self) -> tuple[Lanes, Lanes]:
        return self.red_first(*(self.stones[c] | self.replier[c] << STOCK_SHIFT for c in (0, 1)))


def run_layers(starts: Lanes, over: Lanes, step: int) -> list[Lanes]:
    """The first, second and third stones of the runs that lead away from `starts`."""
    first = over & starts.shifted(step)
    second = over & first.shifted(step)
    return [first, second, over & second.shifted(step)]


def has_five(stones: Lanes) -> Lanes:
    return union(axis.full_lines(stones) for axis in AXES).exists()


def taken_by(cell: Lanes, own: Lanes, other: Lanes) -> Lanes:
    runs = []
    for axis in AXES:
        for step in (axis.step, -axis.step):
            run = union(run_layers(cell, other & axis.between, step))
            runs.append(run & (run.shifted(step) & own).exists())
    return union(runs)


def play(position: Word, moves: Lanes) -> Child:
    placed_blue = moves > BLUE_MOVE - 1
    cell = moves.constant(1) << (moves & BLUE_MOVE - 1)
    halves = _swapped(placed_blue, position.spread() & HALF, position.spread(HALF_BITS))
    own, other = (half & BOARD for half in halves)
    own_stock, other_stock = (half >> STOCK_SHIFT for half in halves)
    per_colour = moves.constant(ALL_STONES // 2)
    taken = taken_by(cell, own, other)
    gain = taken.count()
    return Child(
        placed_blue,
        gain,
        stones=(own | taken | cell, other ^ taken),
        mover=(own_stock - 1, other_stock + gain),
        replier=(
            per_colour - own.count() - own_stock - gain,
            per_colour - other.count() - other_stock,
        ),
    )


def _swapped(condition: Lanes, first: Lanes, second: Lanes) -> tuple[Lanes, Lanes]:
    difference = (first ^ second) & condition
    return first ^ difference, second ^ difference
