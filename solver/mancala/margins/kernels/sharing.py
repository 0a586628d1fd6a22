"""How threads that search the same tree keep out of each other's way.

A thread marks a position while it is inside, and the others try different moves first. A mark that
is lost or stale costs time and never changes an answer.
"""

from solver.intrinsics import exchange, inlined, load, store
from solver.mancala.margins.kernels.layout import BUSY, BUSY_BITS
from solver.mancala.margins.kernels.moves import MINE, THEIRS, cheapest
from solver.mancala.margins.kernels.recent import mixed


@inlined
def _mark(frame: int, column: int) -> tuple[int, int]:
    mark = mixed(load(frame, MINE + column), load(frame, THEIRS + column))
    return mark >> 64 - BUSY_BITS & (1 << BUSY_BITS) - 1, mark


@inlined
def claim_move(workspace: int, frame: int, moves: int, insist: bool) -> int:
    """The cheapest move that no thread is in. If there is none, or if insisting, the cheapest."""
    untried = moves
    while untried:
        column = cheapest(frame, untried)
        slot, mark = _mark(frame, column)
        if exchange(load(workspace, BUSY), slot, mark) != mark or insist:
            return column
        untried ^= 1 << column
    return cheapest(frame, moves)


@inlined
def release_move(workspace: int, frame: int, column: int) -> None:
    store(load(workspace, BUSY), _mark(frame, column)[0], 0)
