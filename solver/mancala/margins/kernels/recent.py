"""A thread's own small table of the positions that it settled last.

It stays in the processor's cache. Most positions cost less to search again than to fetch from the
shared table, and those that come up twice mostly do so soon. An entry is the two rows, with the
lower bound above the first and 127 less the upper above the second.
"""

from solver.intrinsics import inlined, load, store
from solver.mancala.margins.kernels.layout import RECENT, RECENT_BITS, ROW_BITS, ROW_MASK


@inlined
def mixed(mine: int, theirs: int) -> int:
    """A hash whose high bits are the good ones."""
    return mine * 0x1E3779B97F4A7C15 + theirs * 0x42B2AE3D27D4EB4F


@inlined
def _slot(mine: int, theirs: int) -> int:
    return RECENT + 2 * (mixed(mine, theirs) >> 64 - RECENT_BITS & (1 << RECENT_BITS) - 1)


@inlined
def recent_bounds(workspace: int, mine: int, theirs: int) -> tuple[int, int]:
    slot = _slot(mine, theirs)
    first, second = load(workspace, slot) ^ mine, load(workspace, slot + 1) ^ theirs
    found = -((first | second) & ROW_MASK == 0)
    return first >> ROW_BITS & found, 127 - (second >> ROW_BITS & found)


@inlined
def remember(workspace: int, mine: int, theirs: int, lower: int, upper: int) -> None:
    slot = _slot(mine, theirs)
    store(workspace, slot, mine | lower << ROW_BITS)
    store(workspace, slot + 1, theirs | 127 - upper << ROW_BITS)
