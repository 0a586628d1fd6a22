"""The endgame database: finding a position in it, and filling it.

It has a block for each pair of counts of seeds in the two rows. Within a block, a position's place
follows from each row's rank among the rows of as many seeds.

Four bits hold a share, counted from the block's floor. Above 15 seeds in play they cannot hold
every share, so the end codes mean "at most" and "at least", and the search settles the rest.
"""

from solver.intrinsics import inlined, load
from solver.jit import kernel
from solver.mancala.margins.kernels.layout import (
    BLOCKS,
    ENDGAMES,
    ONES,
    PITS,
    ROW_RANKS,
    TOP_CODE,
)
from solver.mancala.margins.kernels.machine import load_byte, store_byte
from solver.mancala.margins.kernels.sowing import seeds_in, sow

#: A block is filled in squares of this side, whose neighbours stay in the processor's cache.
TILE = 64


@inlined
def _rank(workspace: int, row: int) -> int:
    totals = row * ONES
    return (
        load(workspace, ROW_RANKS + (totals & 0xFFFF))
        + load(workspace, ROW_RANKS + 256 * 32 + (totals >> 16 & 0xFFFF))
        + load(workspace, ROW_RANKS + 2 * 256 * 32 + (totals >> 32 & 0xFF))
    )


@inlined
def place_of(workspace: int, mine: int, theirs: int) -> int:
    """The position's index, times 16, plus its block's floor. Neither row may be bare."""
    block = BLOCKS + 2 * (32 * seeds_in(mine) + seeds_in(theirs))
    across = _rank(workspace, theirs) * load(workspace, block + 1)
    return load(workspace, block) + (across + _rank(workspace, mine) << 4)


@inlined
def address_of(workspace: int, place: int) -> int:
    return load(workspace, ENDGAMES) + (place >> 5)


@inlined
def endgame_bounds(workspace: int, place: int, seeds: int) -> tuple[int, int]:
    code = load_byte(address_of(workspace, place)) >> (place >> 2 & 4) & 15
    share = (place & 15) + code
    return share if code else 0, share if code < TOP_CODE else seeds


@inlined
def _solve(workspace: int, shares: int, mine: int, theirs: int, seeds: int) -> None:
    best = 0
    for pit in range(PITS):
        if mine >> 8 * pit & 255:
            own, other, stored, again = sow(workspace, mine, theirs, pit)
            if not own or not other:
                share = stored if other else seeds
            else:
                place = place_of(workspace, own if again else other, other if again else own)
                later = load_byte(shares + (place >> 4))
                share = stored + later if again else seeds - later
            best = max(best, share)
    store_byte(shares + (place_of(workspace, mine, theirs) >> 4), best)


@kernel("void(int64, int64, int64, int64, int64, int64, int64)")
def fill_strip(
    workspace: int, shares: int, rows: int, start: int, stop: int, others: int, other_count: int
) -> None:
    """Solve some rows against all the others, with either side to move. A share takes a byte.

    A sowing that stores nothing lowers its row's rank and leaves the other row alone. So in the
    order of their ranks, positions only lead to those that are solved already.
    """
    seeds = seeds_in(load(rows, 0)) + seeds_in(load(others, 0))
    for tile in range(0, other_count, TILE):
        for rank in range(start, stop):
            end = min(tile + TILE, rank + 1 if rows == others else other_count)
            for other_rank in range(tile, end):
                mine, theirs = load(rows, rank), load(others, other_rank)
                for _ in range(2):
                    _solve(workspace, shares, mine, theirs, seeds)
                    mine, theirs = theirs, mine
