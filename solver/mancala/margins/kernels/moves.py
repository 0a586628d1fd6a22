"""The moves of one position, listed in a frame on the stack, then struck out or put in order.

A frame has a column for each move. A set of moves has a bit for each column.
"""

from solver.intrinsics import bit_length, inlined, load, lowest_bit, prefetch, store
from solver.mancala.margins.kernels.endgames import address_of, endgame_bounds, place_of
from solver.mancala.margins.kernels.forecast import forecast
from solver.mancala.margins.kernels.layout import ENDGAME_SEEDS, NOISE, PITS, UNIT
from solver.mancala.margins.kernels.outlook import outlook, price
from solver.mancala.margins.kernels.recent import mixed
from solver.mancala.margins.kernels.sowing import occupied, sow
from solver.mancala.margins.kernels.table import bucket_of, key_of, known_bounds

#: A frame's rows: the position after the move, the seeds that it stored, whether it earns another
#: sowing, its place in the database or its key, its price, and the next position's forecast.
MINE, THEIRS, STORED, AGAIN, PLACE, PRICE, ODDS, EFFORT = range(0, 8 * PITS, PITS)
#: A move this cheap is taken without a look at the rest.
BARGAIN = UNIT // 2
UNPRICED = 1 << 20


@inlined
def next_question(frame: int, column: int, seeds: int, need: int) -> tuple[int, int, int, int]:
    """The rows, seeds and need after a move. If the turn passes, the need is the opponent's."""
    stored = load(frame, STORED + column)
    need = need - stored if load(frame, AGAIN + column) else seeds - need + 1
    return load(frame, MINE + column), load(frame, THEIRS + column), seeds - stored, need


@inlined
def share_through(frame: int, column: int, seeds: int, later: int) -> int:
    """The mover's share, given the share of whoever is to move after the move."""
    return load(frame, STORED + column) + later if load(frame, AGAIN + column) else seeds - later


@inlined
def list_moves(
    workspace: int, frame: int, mine: int, theirs: int, seeds: int, need: int
) -> tuple[int, int, int]:
    """The best share that needs no search, the other moves, and those of them in the database."""
    best = column = endgames = 0
    into_endgames = seeds - load(workspace, ENDGAME_SEEDS)
    pits = occupied(mine)
    while pits:
        pit = lowest_bit(pits) >> 3
        pits &= pits - 1
        own, other, stored, again = sow(workspace, mine, theirs, pit)
        if not other or stored >= need:
            return stored if other else seeds, 0, 0
        if not own:
            best = stored
            continue
        first, second = (own, other) if again else (other, own)
        store(frame, MINE + column, first)
        store(frame, THEIRS + column, second)
        store(frame, STORED + column, stored)
        store(frame, AGAIN + column, again)
        # Until the network is asked: another sowing, then the most seeds, then from the right.
        store(frame, PRICE + column, UNPRICED - pit - 8 * stored - 1024 * again)
        if stored >= into_endgames:
            place = place_of(workspace, first, second)
            prefetch(address_of(workspace, place))
            store(frame, PLACE + column, place)
            endgames |= 1 << column
        column += 1
    return best, (1 << column) - 1, endgames


@inlined
def _share_bounds(frame: int, column: int, seeds: int, later: tuple[int, int]) -> tuple[int, int]:
    one = share_through(frame, column, seeds, later[0])
    other = share_through(frame, column, seeds, later[1])
    return min(one, other), max(one, other)


@inlined
def consult_endgames(
    workspace: int, frame: int, seeds: int, need: int, best: int, moves: int, endgames: int
) -> tuple[int, int]:
    """The best bound so far, and the moves that are still worth searching."""
    while endgames:
        column = lowest_bit(endgames)
        endgames &= endgames - 1
        left = seeds - load(frame, STORED + column)
        later = endgame_bounds(workspace, load(frame, PLACE + column), left)
        lower, upper = _share_bounds(frame, column, seeds, later)
        if lower >= need:
            return lower, 0
        if upper < need:
            best, moves = max(best, upper), moves ^ 1 << column
    return best, moves


@inlined
def consult_table(
    workspace: int, frame: int, seeds: int, need: int, best: int, moves: int
) -> tuple[int, int]:
    """The same from the shared table. All are fetched before any is read."""
    for column in range(PITS):
        if moves >> column & 1:
            key = key_of(workspace, load(frame, MINE + column), load(frame, THEIRS + column))
            prefetch(bucket_of(workspace, key))
            store(frame, PLACE + column, key)
    for column in range(PITS):
        if moves >> column & 1:
            later = known_bounds(workspace, load(frame, PLACE + column))
            lower, upper = _share_bounds(frame, column, seeds, later)
            if lower >= need:
                return lower, 0
            if upper < need:
                best, moves = max(best, upper), moves ^ 1 << column
    return best, moves


@inlined
def price_moves(workspace: int, frame: int, seeds: int, need: int, moves: int, depth: int) -> None:
    while moves:
        column = bit_length(moves) - 1
        moves ^= 1 << column
        mine, theirs, left, next_need = next_question(frame, column, seeds, need)
        if depth > 0:
            odds, yes, no = outlook(workspace, mine, theirs, left, next_need, depth)
        else:
            odds, yes, no = forecast(workspace, mine, theirs, left, next_need)
        store(frame, ODDS + column, odds)
        store(frame, EFFORT + column, yes if odds > 0 else no)
        odds, yes, no = (odds, yes, no) if load(frame, AGAIN + column) else (-odds, no, yes)
        cost = price(odds, yes, no)
        # Only fitting asks for noise, so that it also learns of moves that it thought worse.
        if load(workspace, NOISE):
            cost += mixed(mine, theirs) >> 40 & load(workspace, NOISE)
        store(frame, PRICE + column, cost)
        if cost < BARGAIN:
            return


@inlined
def cheapest(frame: int, moves: int) -> int:
    least = 1 << 62
    while moves:
        column = lowest_bit(moves)
        moves &= moves - 1
        least = min(least, load(frame, PRICE + column) << 3 | column)
    return least & 7


@inlined
def next_forecast(frame: int, column: int, odds: int, effort: int) -> tuple[int, int]:
    """The odds and effort after a move. If it was not priced, they follow from those before."""
    if load(frame, PRICE + column) < UNPRICED // 2:
        return load(frame, ODDS + column), load(frame, EFFORT + column)
    return odds if load(frame, AGAIN + column) else -odds, effort - UNIT // 2
