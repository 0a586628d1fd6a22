"""One sowing, and what a glance at the rows proves, with no loop and no branch."""

from solver.intrinsics import count, inlined, load
from solver.mancala.margins.kernels.layout import ONES, ROW_BITS, ROW_MASK, SOWINGS, TAKES_ALONE

LAST_PIT_SHIFT = ROW_BITS - 8
TOP_BITS = 128 * ONES
#: How many seeds take each pit's last to the store.
TO_STORE = 0x010203040506


@inlined
def seeds_in(row: int) -> int:
    return row * ONES >> LAST_PIT_SHIFT & 255


@inlined
def sow(workspace: int, mine: int, theirs: int, pit: int) -> tuple[int, int, int, bool]:
    """Both rows afterwards, the seeds stored, and whether the mover sows again.

    The pit is from 0 to 5, and holds seeds.
    """
    entry = SOWINGS + 2 * (8 * (mine >> 8 * pit & 255) + pit)
    mine += load(workspace, entry)
    theirs += load(workspace, entry + 1)
    landing = theirs >> 56
    facing = LAST_PIT_SHIFT - landing & 63
    faced = theirs >> facing & 255
    captures = (mine >> landing & 255 == 1) & (faced | load(workspace, TAKES_ALONE) != 0)
    taken = faced & -captures
    stored = (mine >> ROW_BITS & 255) + captures + taken
    return (
        mine - (captures << landing) & ROW_MASK,
        theirs - (taken << facing) & ROW_MASK,
        stored,
        mine >> 56 != 0,
    )


@inlined
def occupied(row: int) -> int:
    """The top bit of each pit that holds seeds."""
    return row + (TOP_BITS - ONES) & TOP_BITS


@inlined
def plain_bounds(workspace: int, mine: int, theirs: int, seeds: int) -> tuple[int, int]:
    """A pit that reaches the store is worth a seed, and a turn captures one pit at most.

    So a player scores with every other such pit, and the mover first with each that ends in the
    store, from the right. If a lone seed is captured, the last occupied pit always scores.
    """
    reaching = count(mine + (TOP_BITS - TO_STORE) & TOP_BITS)
    passing = count(mine + (TOP_BITS - TO_STORE - ONES) & TOP_BITS)
    their_reaching = count(theirs + (TOP_BITS - TO_STORE) & TOP_BITS)
    lower = max(reaching - (passing >> 1), load(workspace, TAKES_ALONE))
    return lower, seeds - (their_reaching >> 1)


@inlined
def ending_in_store(row: int) -> int:
    """The top bit of each pit that earns another sowing without a lap."""
    return occupied(row ^ TO_STORE) ^ TOP_BITS
