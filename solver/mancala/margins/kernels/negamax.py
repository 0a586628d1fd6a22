"""The search: does the mover's share reach a need?"""

from solver.intrinsics import load, lowest_bit, prefetch, store
from solver.jit import kernel
from solver.mancala.margins.kernels.endgames import address_of, endgame_bounds, place_of
from solver.mancala.margins.kernels.layout import (
    ENDGAME_SEEDS,
    LOG,
    LOG_ROOM,
    LOGGED,
    NODE_LIMIT,
    NODES,
    ONES,
    STOPPED,
)
from solver.mancala.margins.kernels.machine import new_frame
from solver.mancala.margins.kernels.sowing import sow
from solver.mancala.margins.kernels.table import bucket_of, key_of, known_bounds, record

MINE, THEIRS, STORED, AGAIN, KEY, RANK = range(0, 48, 8)


@kernel("int64(int64, int64, int64, int64, int64)")
def bound(workspace: int, mine: int, theirs: int, seeds: int, need: int) -> int:
    nodes_before = load(workspace, NODES)
    if nodes_before >= load(workspace, NODE_LIMIT):
        return STOPPED
    store(workspace, NODES, nodes_before + 1)
    key = key_of(workspace, mine, theirs)
    lower, upper = known_bounds(workspace, key)
    if lower >= need or upper < need:
        return lower if lower >= need else upper
    frame = new_frame()
    size = best = 0
    edge = load(workspace, ENDGAME_SEEDS)
    pits = mine + 127 * ONES & 128 * ONES
    while pits:
        pit = lowest_bit(pits) >> 3
        pits &= pits - 1
        own, other, stored, again = sow(workspace, mine, theirs, pit)
        if not other:
            return seeds
        if stored >= need:
            return stored
        if not own:
            best = max(best, stored)
            continue
        first, second = (own, other) if again else (other, own)
        store(frame, MINE + size, first)
        store(frame, THEIRS + size, second)
        store(frame, STORED + size, stored)
        store(frame, AGAIN + size, again)
        store(frame, RANK + size, (1000 + pit if again else 10 + 8 * stored + pit) << 3 | size)
        if seeds - stored <= edge:
            place = place_of(workspace, first, second)
            prefetch(address_of(workspace, place))
        else:
            place = key_of(workspace, first, second)
            prefetch(bucket_of(workspace, place))
        store(frame, KEY + size, place)
        size += 1
    for column in range(size):
        stored, again = load(frame, STORED + column), load(frame, AGAIN + column)
        if seeds - stored <= edge:
            lower, upper = endgame_bounds(workspace, load(frame, KEY + column), seeds - stored)
        else:
            lower, upper = known_bounds(workspace, load(frame, KEY + column))
        lower, upper = (stored + lower, stored + upper) if again else (seeds - upper, seeds - lower)
        if lower >= need:
            best = lower
            break
        if upper < need:
            best = max(best, upper)
            store(frame, RANK + column, 0)
    while best < need:
        rank = 0
        for column in range(size):
            rank = max(rank, load(frame, RANK + column))
        if not rank:
            break
        column = rank & 7
        store(frame, RANK + column, 0)
        stored, again = load(frame, STORED + column), load(frame, AGAIN + column)
        reply = bound(
            workspace,
            load(frame, MINE + column),
            load(frame, THEIRS + column),
            seeds - stored,
            need - stored if again else seeds - need + 1,
        )
        if reply == STOPPED:
            return STOPPED
        best = max(best, stored + reply if again else seeds - reply)
    nodes = load(workspace, NODES) - nodes_before
    record(workspace, key, best if best >= need else 0, seeds if best >= need else best, nodes)
    logged = load(workspace, LOGGED)
    if logged < load(workspace, LOG_ROOM):
        line = load(workspace, LOG) + 40 * logged
        store(line, 0, mine)
        store(line, 1, theirs)
        store(line, 2, need)
        store(line, 3, best)
        store(line, 4, nodes)
        store(workspace, LOGGED, logged + 1)
    return best
