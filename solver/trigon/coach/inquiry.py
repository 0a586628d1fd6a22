"""Sharing the time between searches and proofs."""

from collections.abc import Sequence
from typing import NamedTuple

from puzzles.language import Phrase
from puzzles.trigon.judging import is_solution
from puzzles.trigon.pieces import Placement
from puzzles.trigon.record import TrigonProblem
from solver.deadline import NO_DEADLINE, Deadline
from solver.trigon.coach.advice import Opening
from solver.trigon.engines import EngineName, Solution, searcher
from solver.trigon.obstacles import obstacle, reachable_places


class Findings(NamedTuple):
    layout: Solution
    kept: Solution
    reason: Phrase | None = None
    opening: Opening | None = None


def inquire(
    problem: TrigonProblem,
    laid: Sequence[Placement],
    deadline: Deadline,
    *,
    plan: Sequence[Placement],
    seed: int | str,
    has_order: bool,
    known: Solution | None = None,
) -> Findings:
    plan = [placement for placement in plan if placement not in problem.given]
    if set(laid) <= set(plan) and is_solution(problem, plan):
        return Findings(tuple(plan), tuple(laid))
    reason, moves = None, len(laid)
    while True:
        kept = tuple(laid[:moves])
        used = {placement.piece for placement in kept}
        hand = tuple(piece for piece in problem.hand if piece not in used)
        rest = problem.model_copy(update={"given": (*problem.given, *kept), "hand": hand})
        why = obstacle(rest, reachable_places(rest))
        reason = why if moves == len(laid) else reason
        found = None if why else searcher(EngineName.LOCAL, rest, seed, False).advance(NO_DEADLINE)
        if found is None and not moves and known:
            found = list(known)
        if found is not None:
            layout = (*kept, *found)
            is_cut = has_order and moves < len(laid)
            return Findings(layout, kept, reason, Opening(moves, layout) if is_cut else None)
        moves, seed = max(0, moves - 8 if deadline.seconds_left else 0), f"{seed}."
