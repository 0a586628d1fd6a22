"""One sowing, with no loop and no branch."""

from solver.intrinsics import inlined, load
from solver.mancala.margins.kernels.layout import ONES, ROW_BITS, ROW_MASK, SOWINGS, TAKES_ALONE

LAST_PIT_SHIFT = ROW_BITS - 8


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
