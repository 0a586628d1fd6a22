"""Which move to try first. A poor guess costs time and never changes an answer.

A small network ranks each move by how cheaply it is likely to settle the question. Its weights
come from `solver.kuan.fit_order`.
"""

from functools import reduce
from operator import add

from solver.jit import kernel
from solver.kuan.engine.bitboard import Child
from solver.kuan.engine.lanes import Lanes, Word, lanewise, union
from solver.kuan.engine.layout import ALL_STONES, COLUMN_BITS, FEATURES, RANK, UNITS
from solver.kuan.engine.threats import Outlook, Pair

INNER_CELLS = 0b00000_01110_01110_01110_00000
CORNERS = 0b10001_00000_00000_00000_10001
#: Keeps a rank positive, within 32 bits, and above that of a move which is put off.
MIDDLE_PROMISE = 1 << 23
NEAR_PLIES = 4


@kernel("int64(int64, int64)", forceinline=True)
def network_for(stones: int, plies: int) -> int:
    """Defender and attacker each have one for a near horizon and one for a far one.

    With no horizon before the end of the game, to survive is to win, and they share the last.
    """
    if plies <= NEAR_PLIES:
        return plies % 2
    return 2 + plies % 2 if stones + plies < ALL_STONES - 1 else 4


def features(child: Child, outlook: Outlook, plies: Lanes) -> list[Lanes]:
    stones = union(child.stones)
    return [
        plies,
        child.taken,
        (stones & INNER_CELLS).count(),
        (stones & CORNERS).count(),
        (union(threats.fourths for threats in outlook.threats) & outlook.empty).count(),
        union(threats.fifths for threats in outlook.threats).at_most(1),
        child.mover[0].at_most(child.replier[0]) + child.mover[1].at_most(child.replier[1]),
        *_prospects(outlook, child.mover, child.replier),
        *_prospects(outlook, child.replier, child.mover),
    ]


def _prospects(outlook: Outlook, stock: Pair, rival: Pair) -> list[Lanes]:
    """What one player holds, could take, and could safely play."""
    held = [(threats, stock[colour] > 0) for colour, threats in enumerate(outlook.threats)]
    pincers = union(outlook.pincers(colour, stock) for colour in (0, 1))
    quiet = [outlook.quiet_moves(colour, stock, rival) for colour in (0, 1)]
    calm = [quiet[colour] & ~outlook.offering_pincers(colour, rival) for colour in (0, 1)]
    return [
        stock[0] + stock[1],
        stock[0].at_most(stock[1]),
        pincers.count(),
        pincers.at_most(1),
        union(threats.pincers[1] & in_stock for threats, in_stock in held).at_most(1),
        union(threats.exposed & in_stock for threats, in_stock in held).count(),
        quiet[0].count() + quiet[1].count(),
        union(quiet).at_most(1),
        calm[0].count() + calm[1].count(),
    ]


@lanewise
def rank_moves(frame: Word, first: Word, feature_rows: Word, network: Word) -> None:
    """Rank eight columns. Half of the network's units speak for a move, and half against."""
    columns = first.onwards()
    inputs = [*(feature_rows.read(row, first) for row in range(FEATURES)), columns.constant(1)]
    merit, fault = (
        reduce(add, (total.at_least(0) for total in network.weighted_sums(inputs, UNITS, units)))
        for units in (range(UNITS // 2), range(UNITS // 2, UNITS))
    )
    promise = (merit - fault + MIDDLE_PROMISE).at_least(2).at_most(2 * MIDDLE_PROMISE)
    frame.write(RANK, first, frame.read(RANK, first) & (promise << COLUMN_BITS | columns))
