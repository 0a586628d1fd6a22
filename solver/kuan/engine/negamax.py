"""The search: does the mover's score reach a target?"""

from solver.intrinsics import inlined, load, prefetch, store
from solver.jit import kernel
from solver.kuan.engine.frames import new_frame, read, write
from solver.kuan.engine.layout import (
    ALL_STONES,
    COLUMN_BITS,
    NODE_LIMIT,
    NODES,
    RANK,
    STOPPED,
    WON,
)
from solver.kuan.engine.moves import best_rank, child_at, expand, replies_at, surely_survives
from solver.kuan.engine.sharing import claim, is_shared, release
from solver.kuan.engine.table import bucket_of, key_of, known_bounds, record, stone_count

COLUMN = (1 << COLUMN_BITS) - 1
PUT_OFF = 1 << COLUMN_BITS
#: From this many plies before the horizon, all of a position's children are looked up first.
LOOK_AHEAD_PLIES = 5


@kernel("int64(int64, int64)", forceinline=True)
def plies_left(stones: int, target: int) -> int:
    """How many plies decide the question. Odd: the mover must win in them. Even: survive them."""
    if target > 0:
        return 2 * ((ALL_STONES + 1 - stones) // 2 - target) + 1
    return 2 * ((ALL_STONES - stones) // 2 + target)


@inlined
def _consult_table(workspace: int, frame: int, size: int, target: int, best: int) -> int:
    """Strike out the moves known to fall short. Gives the best bound among the known moves."""
    keys = new_frame()
    for column in range(size):
        if read(frame, RANK, column):
            key = key_of(workspace, child_at(frame, column))
            store(keys, column, key)
            prefetch(bucket_of(workspace, key))
    for column in range(size):
        if read(frame, RANK, column):
            lower, upper = known_bounds(workspace, load(keys, column))
            if -upper >= target:
                return -upper
            if -lower < target:
                write(frame, RANK, column, 0)
                best = max(best, -lower)
    return best


@inlined
def _next_column(workspace: int, frame: int, size: int, shared: bool, tried: bool) -> int:
    """Take the best move left, or -1. One that another thread is searching is put off, once.

    The first move mostly settles the question, so all threads go into that one together.
    """
    while True:
        rank = best_rank(frame, size)
        if not rank:
            return -1
        column = rank & COLUMN
        is_free = not shared or claim(workspace, child_at(frame, column))
        if is_free or not tried or rank <= PUT_OFF | COLUMN:
            write(frame, RANK, column, 0)
            return column
        write(frame, RANK, column, PUT_OFF | column)


@kernel("int64(int64, int64, int64, int64)")
def bound(workspace: int, position: int, moves: int, target: int) -> int:
    """A lower bound on the score that reaches the target, or an upper bound that falls short.

    `moves` may leave out moves that lose at once. Gives `STOPPED` at the node limit.
    """
    stones = stone_count(position)
    soonest_win, soonest_loss = (ALL_STONES + 1 - stones) // 2, -((ALL_STONES - stones) // 2)
    plies = plies_left(stones, target)
    if plies <= 0 or not moves:
        return soonest_win if target > soonest_win else soonest_loss
    nodes_before = load(workspace, NODES)
    if nodes_before >= load(workspace, NODE_LIMIT):
        return STOPPED
    store(workspace, NODES, nodes_before + 1)

    frame = new_frame()
    if plies == 2 and surely_survives(frame, position, moves):
        return target
    key = key_of(workspace, position)
    lower, upper = known_bounds(workspace, key)
    if lower >= target or upper < target:
        return lower if lower >= target else upper
    size = expand(workspace, frame, position, moves, plies)
    if size == WON:
        return soonest_win
    if plies == 1:
        return target - 1

    best = soonest_loss
    if plies >= LOOK_AHEAD_PLIES:
        best = _consult_table(workspace, frame, size, target, best)
    shared, tried = is_shared(workspace, plies), False
    while best < target:
        column = _next_column(workspace, frame, size, shared, tried)
        if column < 0:
            break
        child = child_at(frame, column)
        reply = bound(workspace, child, replies_at(frame, column), 1 - target)
        if reply == STOPPED:
            return STOPPED
        best, tried = max(best, -reply), True
        if shared:
            release(workspace, child)
            # Another thread may have found a good move meanwhile.
            best = max(best, known_bounds(workspace, key)[0])

    lower, upper = (best, upper) if best >= target else (lower, best)
    record(workspace, key, lower, upper, load(workspace, NODES) - nodes_before)
    return best
