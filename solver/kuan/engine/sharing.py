"""How threads that search the same tree keep out of each other's way.

A thread claims a position before it goes in, and the others try different moves first. A mark that
is lost or stale costs time and never changes an answer.
"""

from solver.intrinsics import exchange, inlined, load, store
from solver.kuan.engine.layout import BUSY, BUSY_BITS
from solver.kuan.engine.table import KEY_BITS, key_of, stone_count

#: Nearer the horizon than this, a search is over before sharing it could pay.
SHARED_PLIES = 6


@inlined
def is_shared(workspace: int, plies: int) -> bool:
    """A thread that works alone has no table of marks."""
    return plies >= SHARED_PLIES and load(workspace, BUSY) != 0


@inlined
def _slot(position: int, key: int) -> int:
    """Each depth has slots of its own, or a search would wipe out its own earlier marks."""
    return stone_count(position) << BUSY_BITS | key >> KEY_BITS - BUSY_BITS


@inlined
def claim(workspace: int, position: int) -> bool:
    """Mark a position, and say whether it was free. Of two threads in step, only one is told so."""
    key = key_of(workspace, position)
    return exchange(load(workspace, BUSY), _slot(position, key), key) != key


@inlined
def release(workspace: int, position: int) -> None:
    store(load(workspace, BUSY), _slot(position, key_of(workspace, position)), 0)
