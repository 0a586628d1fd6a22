"""Sharing the time between searches and proofs.

They take turns by the work that they have done, so the clock decides only where the inquiry stops.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache

from puzzles.trigon.judging import is_solution, layout_faults, still_in_hand
from puzzles.trigon.pieces import Placement
from puzzles.trigon.record import Solution, TrigonProblem
from puzzles.trigon.rules import Position
from solver.deadline import Deadline
from solver.trigon.coach.deciding import prove_crowding, search_for_finish, solve_exactly
from solver.trigon.coach.findings import Findings
from solver.trigon.coach.lifting import lift_fewer
from solver.trigon.coach.opening import lengthen_opening
from solver.trigon.crowding.proof import crowding_proofs, load_kernels
from solver.trigon.local_search.snug_search import SnugSearch
from solver.trigon.obstacles import obstacle, reachable_places
from solver.trigon.solitaire import rest_of_game

_STEPS_FOR_A_QUICK_MEND = 1_000
_STEPS_FOR_BONUS = 4_000


@dataclass
class _Task:
    #: Yields the work that it has done, counted in steps of the local search.
    work: Iterator[int]
    share: int
    spent: int = 0


@cache
def load_engines() -> None:
    """Load the kernels, which the first time means compiling them. Do so before the clock runs."""
    SnugSearch(rest_of_game(Position()), 0).run(1)
    load_kernels()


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
    """The problem must have a solution. One is always found, even if that is after the deadline."""
    found = Findings(problem, laid)
    plan = [placement for placement in plan if placement not in problem.given]
    for layout in (tuple(plan), known or ()):
        if len(layout) == len(problem.hand) and is_solution(problem, layout):
            found.add(layout)
    if found.is_finishable:
        return found
    # This needs no table of places, which takes longer to make than an easy position to finish.
    if (quick := SnugSearch(problem, seed, laid, plan).run(_STEPS_FOR_A_QUICK_MEND)) is not None:
        found.add(quick)
    else:
        lifting = lift_fewer(found, seed)
        tasks = [*_deciding(found, plan, seed, deadline), _Task(lifting, share=6)]
        if has_order:
            tasks.append(_Task(lengthen_opening(found, seed), share=3))
        _take_turns(found, tasks, deadline)
        while found.layout is None:
            next(lifting)
    _try_for_bonus(found, seed)
    return found


def _deciding(
    found: Findings, plan: Sequence[Placement], seed: int | str, deadline: Deadline
) -> list[_Task]:
    problem, laid = found.problem, found.laid
    hand = tuple(still_in_hand(problem, laid))
    rest = problem.model_copy(update={"given": (*problem.given, *laid), "hand": hand})
    places = reachable_places(rest)
    found.reason = obstacle(rest, places) if hand else layout_faults(problem, laid)[0].message
    if found.reason:
        return []
    return [
        _Task(search_for_finish(found, seed, plan), share=8),
        *(
            _Task(prove_crowding(found, proof, places), share=4)
            for proof in crowding_proofs(rest, places)
        ),
        _Task(solve_exactly(found, rest, places, deadline), share=4),
    ]


def _take_turns(found: Findings, tasks: list[_Task], deadline: Deadline) -> None:
    while tasks and not found.is_finishable and deadline.seconds_left:
        task = min(tasks, key=lambda task: task.spent / task.share)
        if (steps := next(task.work, None)) is None:
            tasks.remove(task)
        else:
            task.spent += steps
    if found.is_finishable and found.reason:
        raise RuntimeError("a position that was proved hopeless has been finished")


def _try_for_bonus(found: Findings, seed: int | str) -> None:
    """Mend the solution, if that is quick, so that each single triangle can be laid last."""
    kept = found.keeping.pieces(found.kept)
    search = SnugSearch(found.problem, seed, kept, found.layout or (), singles_last=True)
    if (layout := search.run(_STEPS_FOR_BONUS)) is not None:
        found.layout = layout
        found.add(layout)
