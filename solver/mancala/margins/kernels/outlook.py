"""Forecasts made sharper by looking a few sowings ahead. They prove nothing.

A forecast is the `odds` that the mover reaches the need, and the efforts of proving `yes` and `no`.
All three are natural logs, times `UNIT`.
"""

from solver.intrinsics import inlined, load, lowest_bit, store
from solver.jit import kernel
from solver.mancala.margins.kernels.endgames import endgame_bounds, place_of
from solver.mancala.margins.kernels.forecast import forecast
from solver.mancala.margins.kernels.layout import ENDGAME_SEEDS, LOOKS_LEFT, UNIT
from solver.mancala.margins.kernels.sowing import occupied, sow

CERTAIN = 12 * UNIT
#: Beyond these odds, looking ahead changes too little to pay.
SURE_ENOUGH = 6 * UNIT


@inlined
def _log_sum(first: int, second: int) -> int:
    """Nearly the log of the sum of two numbers, from their logs."""
    nearness = max(0, 3 * UNIT - abs(first - second))
    return max(first, second) + (5 * nearness * nearness >> 14)


@inlined
def price(odds: int, yes: int, no: int) -> int:
    """The effort spent on such a move for each time that it succeeds. The cheapest goes first."""
    return _log_sum(yes, no + UNIT // 2 - (3 * odds >> 2)) - (odds >> 6)


@inlined
def _blended(deep: int, own: int) -> int:
    """Their errors differ, so a mixture is better than either."""
    return deep + (3 * (own - deep) >> 3)


@kernel("UniTuple(int64, 3)(int64, int64, int64, int64, int64, int64)", no_cfunc_wrapper=True)
def outlook(
    workspace: int, mine: int, theirs: int, seeds: int, need: int, depth: int
) -> tuple[int, int, int]:
    if seeds <= load(workspace, ENDGAME_SEEDS):
        lower, upper = endgame_bounds(workspace, place_of(workspace, mine, theirs), seeds)
        if lower >= need or upper < need:
            return CERTAIN if lower >= need else -CERTAIN, -UNIT, -UNIT
    own_odds, own_yes, own_no = forecast(workspace, mine, theirs, seeds, need)
    if depth <= 0 or abs(own_odds) > SURE_ENOUGH:
        return own_odds, own_yes, own_no
    store(workspace, LOOKS_LEFT, load(workspace, LOOKS_LEFT) - 1)
    best_odds, best_yes, total_no, cheapest = -CERTAIN, 0, 0, 1 << 30
    pits = occupied(mine)
    while pits:
        own, other, stored, again = sow(workspace, mine, theirs, lowest_bit(pits) >> 3)
        pits &= pits - 1
        if not other or stored >= need:
            return CERTAIN, 0, 0
        if not own:
            continue
        left = seeds - stored
        if again:
            odds, yes, no = outlook(workspace, own, other, left, need - stored, depth - 1)
        else:
            odds, no, yes = outlook(workspace, other, own, left, seeds - need + 1, depth - 1)
            odds = -odds
        best_odds, total_no = max(best_odds, odds), _log_sum(total_no, no)
        if price(odds, yes, no) < cheapest:
            cheapest, best_yes = price(odds, yes, no), _log_sum(yes, 0)
    return _blended(best_odds, own_odds), _blended(best_yes, own_yes), _blended(total_no, own_no)


@kernel("int64(int64, int64, int64, int64, int64)", no_cfunc_wrapper=True)
def likely_share(workspace: int, mine: int, theirs: int, seeds: int, depth: int) -> int:
    """The share to expect, times `UNIT`. Its whole part is the most that the odds favour."""
    likely, unlikely = 0, seeds + 1
    while unlikely - likely > 1:
        need = likely + unlikely >> 1
        if outlook(workspace, mine, theirs, seeds, need, 0)[0] > 0:
            likely = need
        else:
            unlikely = need
    odds_for = odds_against = 0
    while not odds_for or not odds_against:
        need = likely + 1 if odds_for else likely
        odds = CERTAIN if need <= 0 else -CERTAIN
        if 0 < need <= seeds:
            odds = outlook(workspace, mine, theirs, seeds, need, depth)[0]
        if odds > 0:
            likely, odds_for = need, odds
        else:
            likely, odds_against = need - 1, 1 - odds
    return likely * UNIT + odds_for * UNIT // (odds_for + odds_against)
