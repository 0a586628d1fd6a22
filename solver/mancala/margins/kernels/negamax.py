"""The search: does the mover's share reach a need?

Each position comes with the network's forecast of its `odds` and `effort`. The forecast decides
how much care the position gets, and never what the answer is.
"""

from solver.intrinsics import bit_length, inlined, load, store
from solver.jit import kernel
from solver.mancala.margins.kernels.endgames import endgame_bounds, place_of
from solver.mancala.margins.kernels.layout import (
    BUSY,
    ENDGAME_SEEDS,
    LOG,
    LOG_COLUMNS,
    LOG_ROOM,
    LOGGED,
    LOOKS_LEFT,
    NODE_LIMIT,
    NODES,
    RECENT_BITS,
    STOPPED,
    UNIT,
)
from solver.mancala.margins.kernels.machine import new_frame
from solver.mancala.margins.kernels.moves import (
    cheapest,
    consult_endgames,
    consult_table,
    list_moves,
    next_forecast,
    next_question,
    price_moves,
    share_through,
)
from solver.mancala.margins.kernels.outlook import likely_share, outlook
from solver.mancala.margins.kernels.recent import recent_bounds, remember
from solver.mancala.margins.kernels.sharing import claim_move, release_move
from solver.mancala.margins.kernels.sowing import LAST_PIT_SHIFT, ending_in_store, plain_bounds, sow
from solver.mancala.margins.kernels.table import key_of, known_bounds, record

#: Below these odds every move will have to be searched, so their order is not worth finding.
HOPELESS = -4 * UNIT
#: Below this effort, a sowing that ends in the store is tried before the others are even listed.
HASTY_EFFORT = 11 * UNIT // 4
#: From this effort, a position is looked up in the shared table.
TABLE_EFFORT = 4 * UNIT
#: From this effort, so are its moves. They are priced a sowing ahead, and one more for each step.
OUTLOOK_EFFORT, OUTLOOK_STEP, DEEPEST_OUTLOOK = 5 * UNIT, 2 * UNIT, 6
#: From this effort, threads take different moves.
SHARED_EFFORT = 6 * UNIT
#: A search of fewer nodes is not recorded in the shared table.
TABLE_NODES = 20
#: Forecasts can be far out for odd positions. So a question looks ahead from at most this many
#: positions more than it has searched, and after so many nodes the table is used regardless.
FREE_LOOKS, COSTLY_NODES = 100_000, 200


@inlined
def _uses_table(workspace: int) -> bool:
    """A lone thread's first nodes fit in its own table, so the shared one would only be slow."""
    return load(workspace, NODES) >= 1 << RECENT_BITS - 2 or load(workspace, BUSY) != 0


@inlined
def _log(workspace: int, mine: int, theirs: int, need: int, answer: int, nodes: int) -> None:
    logged = load(workspace, LOGGED)
    if logged < load(workspace, LOG_ROOM):
        line = load(workspace, LOG) + 8 * LOG_COLUMNS * logged
        store(line, 0, mine)
        store(line, 1, theirs)
        store(line, 2, need)
        store(line, 3, answer)
        store(line, 4, nodes)
        store(workspace, LOGGED, logged + 1)


@inlined
def _hasty_row(workspace: int, mine: int, odds: int, effort: int) -> int:
    """The mover's row after an extra sowing that is likely to be best, or 0 if there is none."""
    pits = ending_in_store(mine)
    limit = TABLE_EFFORT if pits >> LAST_PIT_SHIFT else HASTY_EFFORT
    if pits and effort < limit and odds > -UNIT:
        return sow(workspace, mine, 0, bit_length(pits) - 1 >> 3)[0]
    return 0


@inlined
def _tightened(
    workspace: int, mine: int, theirs: int, lower: int, upper: int, effort: int
) -> tuple[int, int]:
    low, high = recent_bounds(workspace, mine, theirs)
    if effort >= TABLE_EFFORT and _uses_table(workspace):
        lower, upper = max(lower, low), min(upper, high)
        low, high = known_bounds(workspace, key_of(workspace, mine, theirs))
    return max(lower, low), min(upper, high)


@inlined
def _open_moves(
    workspace: int,
    frame: int,
    mine: int,
    theirs: int,
    seeds: int,
    need: int,
    odds: int,
    effort: int,
) -> tuple[int, int]:
    """The best bound among the moves that need no search, and the rest, priced if that pays."""
    best, moves, endgames = list_moves(workspace, frame, mine, theirs, seeds, need)
    best, moves = consult_endgames(workspace, frame, seeds, need, best, moves, endgames)
    if effort >= OUTLOOK_EFFORT and _uses_table(workspace):
        best, moves = consult_table(workspace, frame, seeds, need, best, moves)
    if moves & moves - 1 and (odds > HOPELESS or effort >= OUTLOOK_EFFORT):
        depth = min(DEEPEST_OUTLOOK, (effort - OUTLOOK_EFFORT) // OUTLOOK_STEP + 1)
        may_look = odds > HOPELESS and load(workspace, LOOKS_LEFT) + load(workspace, NODES) > 0
        price_moves(workspace, frame, seeds, need, moves, depth if may_look else 0)
    return best, moves


@kernel(f"int64({', '.join(['int64'] * 7)})", no_cpython_wrapper=True, no_cfunc_wrapper=True)
def _bound(
    workspace: int, mine: int, theirs: int, seeds: int, need: int, odds: int, effort: int
) -> int:
    """A lower bound on the share that reaches the need, an upper bound short of it, or STOPPED."""
    lower, upper = plain_bounds(workspace, mine, theirs, seeds)
    if lower >= need or upper < need:
        return lower if lower >= need else upper
    nodes_before = load(workspace, NODES)
    own = _hasty_row(workspace, mine, odds, effort)
    if own:
        if seeds - 1 <= load(workspace, ENDGAME_SEEDS):
            later = endgame_bounds(workspace, place_of(workspace, own, theirs), seeds - 1)[0]
        else:
            later = _bound(workspace, own, theirs, seeds - 1, need - 1, odds, effort)
        if later + 1 >= need:
            _log(workspace, mine, theirs, need, later + 1, load(workspace, NODES) - nodes_before)
            return min(later + 1, STOPPED)
    lower, upper = _tightened(workspace, mine, theirs, lower, upper, effort)
    if lower >= need or upper < need:
        return lower if lower >= need else upper
    if load(workspace, NODES) >= load(workspace, NODE_LIMIT):
        return STOPPED
    store(workspace, NODES, load(workspace, NODES) + 1)

    frame = new_frame()
    best, moves = _open_moves(workspace, frame, mine, theirs, seeds, need, odds, effort)
    shared = effort >= SHARED_EFFORT and load(workspace, BUSY) != 0
    # A promising first move mostly settles the question, so all threads go into it together.
    together = odds > -UNIT
    while moves and best < need:
        column = claim_move(workspace, frame, moves, together) if shared else cheapest(frame, moves)
        moves, together = moves ^ 1 << column, odds > UNIT
        first, second, left, next_need = next_question(frame, column, seeds, need)
        next_odds, next_effort = next_forecast(frame, column, odds, effort)
        if load(workspace, NODES) - nodes_before >= COSTLY_NODES:
            next_effort = max(next_effort, TABLE_EFFORT)
        later = _bound(workspace, first, second, left, next_need, next_odds, next_effort)
        if later == STOPPED:
            return STOPPED
        best = max(best, share_through(frame, column, seeds, later))
        if shared:
            release_move(workspace, frame, column)
            # Another thread may have found a good move meanwhile.
            best = max(best, known_bounds(workspace, key_of(workspace, mine, theirs))[0])

    lower, upper = (best, upper) if best >= need else (lower, best)
    nodes = load(workspace, NODES) - nodes_before
    remember(workspace, mine, theirs, lower, upper)
    if (nodes >= TABLE_NODES and _uses_table(workspace)) or shared:
        record(workspace, key_of(workspace, mine, theirs), lower, upper, nodes)
    _log(workspace, mine, theirs, need, best, nodes)
    return best


@kernel("int64(int64, int64, int64, int64, int64, int64)", no_cfunc_wrapper=True)
def share_between(workspace: int, mine: int, theirs: int, seeds: int, low: int, high: int) -> int:
    """The mover's share, or whichever of `low` and `high` it lies beyond, or `STOPPED`.

    The two must lie within 0 and the seeds in play. Questions start from the likely share.
    """
    store(workspace, LOOKS_LEFT, FREE_LOOKS - load(workspace, NODES))
    found = low
    if high - low > 1:
        found = likely_share(workspace, mine, theirs, seeds, 0) // UNIT
        _, yes, no = outlook(workspace, mine, theirs, seeds, max(found, 1), 0)
        depth = min(DEEPEST_OUTLOOK + 1, 2 * (max(yes, no) - HASTY_EFFORT) // (3 * UNIT))
        # The likely share must be proved and the next refuted. The less certain goes first.
        found = (likely_share(workspace, mine, theirs, seeds, depth) + UNIT // 2) // UNIT
    while low < high:
        need = min(max(found, low + 1), high)
        odds, yes, no = outlook(workspace, mine, theirs, seeds, need, 0)
        found = _bound(workspace, mine, theirs, seeds, need, odds, max(yes, no, TABLE_EFFORT))
        if found == STOPPED:
            return STOPPED
        low, high = (min(found, high), high) if found >= need else (low, max(found, low))
    return low
