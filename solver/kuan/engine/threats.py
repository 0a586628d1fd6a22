"""What a stone of either colour would do on each cell, found without playing any of them.

The search trusts three things here, so each errs only on its safe side: `surely_wins`, `may_win`
and `quiet_moves`.
"""

from typing import NamedTuple

from solver.kuan.engine.bitboard import AXES, Axis, Child, has_five, run_layers
from solver.kuan.engine.lanes import Lanes, union

Pair = tuple[Lanes, Lanes]


class Threats(NamedTuple):
    """The sets of cells that matter to whoever holds a stone of one colour."""

    #: Empty cells where the colour takes at least one, two and three stones.
    pincers: tuple[Lanes, Lanes, Lanes]
    #: Stones that some pincer takes.
    exposed: Lanes
    #: The cell that a line lacks to be five: an empty one, or an exposed stone.
    fifths: Lanes
    #: Cells where the colour would leave a line one move short of five.
    fourths: Lanes
    #: Cells where the colour would become the far end of a new pincer.
    anchors: Lanes
    #: Cells where the other colour would be exposed.
    traps: Lanes

    def taking_more_than(self, stones: Lanes) -> Lanes:
        return union(cells & (stones < least) for least, cells in enumerate(self.pincers, 1))


def find_threats(own: Lanes, other: Lanes, empty: Lanes) -> Threats:
    one = two = three = exposed = fifths = fourths = anchors = traps = own.constant(0)
    for axis in AXES:
        over = other & axis.between
        exposed_on_axis = own.constant(0)
        for step in (axis.step, -axis.step):
            first, second, third = run_layers(own, over, step)
            run = first | second | third
            ends, long_ends = run.shifted(step), (second | third).shifted(step)
            three |= two & ends | one & long_ends | third.shifted(step)
            two |= one & ends | long_ends
            one |= ends
            open_run = union(run_layers(empty, over, -step))
            exposed_on_axis |= run & open_run
            anchors |= open_run.shifted(-step)
            traps |= (run | own).shifted(step) & (open_run | empty).shifted(-step) & axis.between
        exposed |= exposed_on_axis
        # A stone that fills a line also turns what it pincers along that line.
        within_reach = own | exposed_on_axis
        with_three, with_four = _lines_holding(axis, within_reach)
        fifths |= axis.cells_of(with_four) & ~within_reach
        fourths |= axis.cells_of(with_three & axis.full_lines(within_reach | empty))
    pincers = one & empty, two & empty, three & empty
    return Threats(pincers, exposed, fifths & (empty | exposed), fourths, anchors, traps)


def _lines_holding(axis: Axis, cells: Lanes) -> Pair:
    """The starts of the lines that hold at least three of the cells, and at least four."""
    a, b, middle, c, d = axis.along_lines(cells)
    three_of_four = a & b & (c | d) | c & d & (a | b)
    two_of_four = a & b | c & d | (a | b) & (c | d)
    return three_of_four | middle & two_of_four, a & b & c & d | middle & three_of_four


class Outlook:
    """The board after a move, with the threats of the colour placed (0) and of the other (1)."""

    def __init__(self, child: Child) -> None:
        self.stones = placed, other = child.stones
        self.empty = child.empty
        self.threats = (
            find_threats(placed, other, self.empty),
            find_threats(other, placed, self.empty),
        )

    def pincers(self, colour: int, stock: Pair) -> Lanes:
        return self.threats[colour].pincers[0] & (stock[colour] > 0)

    def surely_wins(self, stock: Pair, rival: Pair) -> Lanes:
        """Does a player with this stock have a winning move? Misses the cases in `may_win`."""
        wins = union(self._wins_by(colour, rival) & (stock[colour] > 0) for colour in (0, 1))
        return wins.exists() | (rival[0] + rival[1]).equals(0)

    def may_win(self, stock: Pair) -> Lanes:
        """Might a pincer take four stones or more, or two that a line needs for five?"""
        doubts = []
        for colour, threats in enumerate(self.threats):
            _, two, three = threats.pincers
            five = has_five(self.stones[colour] | threats.exposed)
            doubts.append((three | two & five) & (stock[colour] > 0))
        return union(doubts).exists()

    def quiet_moves(self, colour: int, stock: Pair, rival: Pair) -> Lanes:
        """Where the colour takes nothing, less cells where it would surely lose at once."""
        left = (stock[0] - 1, stock[1]) if colour == 0 else (stock[0], stock[1] - 1)
        cells = self.empty & ~self.threats[colour].pincers[0]
        cells &= (stock[colour] > 0) & (left[0] + left[1] > 0)
        must_fill = cells.constant(0)
        for answer, threats in enumerate(self.threats):
            in_stock = rival[answer] > 0
            wins = self._wins_by(answer, left) & in_stock
            must_fill |= wins & self.empty
            # A five that needs an exposed stone is stopped only by filling a pincer's cell.
            cells &= (wins & ~self.empty).equals(0) | threats.pincers[0]
            new_pincers = threats.anchors if answer == colour else threats.traps
            cells &= ~(new_pincers & in_stock & (_can_spare(answer, left) < 1))
        cells &= ~(self.threats[colour].fourths & (rival[colour] > 0))
        only_cell = must_fill & (must_fill & must_fill - 1).equals(0)
        return cells & (must_fill.equals(0) | only_cell)

    def offering_pincers(self, colour: int, rival: Pair) -> Lanes:
        """Where the colour would give the rival a new pincer."""
        anchors, traps = self.threats[colour].anchors, self.threats[1 - colour].traps
        return anchors & (rival[colour] > 0) | traps & (rival[1 - colour] > 0)

    def _wins_by(self, colour: int, rival: Pair) -> Lanes:
        threats = self.threats[colour]
        return threats.fifths | threats.taking_more_than(_can_spare(colour, rival))


def _can_spare(colour: int, stock: Pair) -> Lanes:
    """How many cells a player can refill with the colour, and still have a stone to play."""
    return stock[colour].at_most(stock[0] + stock[1] - 1)
