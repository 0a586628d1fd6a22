"""The null-window search."""

from solver.jit import kernel
from solver.kuan.engine.bitboard import BOARD, pincer_cells, play, stock_of, stones_of, wins_at_once
from solver.kuan.engine.intrinsics import count, load, scratch, store
from solver.kuan.workspace import BUCKETS, NODE_LIMIT, NODES, STOPPED, TABLE


@kernel()
def promise(child: int) -> int:
    red, blue = stones_of(child, 0), stones_of(child, 1)
    reds, blues = stock_of(child, 0), stock_of(child, 1)
    scarce = min(10 - count(red) - reds, 10 - count(blue) - blues) - min(reds, blues)
    pincers = count(pincer_cells(red, blue)) * (reds > 0)
    pincers += count(pincer_cells(blue, red)) * (blues > 0)
    return 1000 - 16 * (reds + blues) + 2 * scarce - 6 * pincers


@kernel("int64(int64, int64, int64)")
def bound(workspace: int, position: int, target: int) -> int:
    """A lower bound on the score if that reaches the target, and otherwise an upper bound."""
    if load(workspace, NODES) >= load(workspace, NODE_LIMIT):
        return STOPPED
    store(workspace, NODES, load(workspace, NODES) + 1)
    empty = ~(position | position >> 25) & BOARD
    stones = 25 - count(empty)
    if wins_at_once(position):
        return (21 - stones) // 2
    lower, upper = -((20 - stones) // 2), (19 - stones) // 2
    mixed = position * 0x1E3779B97F4A7C15 & (1 << 58) - 1
    slot = load(workspace, TABLE) + 8 * ((mixed >> 28) * load(workspace, BUCKETS) >> 27)
    entry, tag = load(slot, 0), mixed & (1 << 48) - 1
    if entry and entry >> 10 == tag:
        lower, upper = (entry & 31) - 16, (entry >> 5 & 31) - 16
    if lower >= target:
        return lower
    if upper < target:
        return upper
    children, ranks, size = scratch(0), scratch(0), 0
    best = -((20 - stones) // 2)
    for colour in range(2):
        cells = empty if stock_of(position, colour) else 0
        while cells:
            child = play(position, colour, cells & -cells)
            cells &= cells - 1
            if not wins_at_once(child):
                store(children, size, child)
                store(ranks, size, promise(child) << 6 | size)
                size += 1
    for _ in range(size):
        top = 0
        for index in range(size):
            top = max(top, load(ranks, index))
        store(ranks, top & 63, 0)
        reply = bound(workspace, load(children, top & 63), 1 - target)
        if reply == STOPPED:
            return STOPPED
        best = max(best, -reply)
        if best >= target:
            break
    lower, upper = (best, upper) if best >= target else (lower, best)
    store(slot, 0, tag << 10 | upper + 16 << 5 | lower + 16)
    return best
