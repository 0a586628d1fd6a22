"""Deciding the position as it stands: a search for a finish, and proofs that there is none."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from itertools import count

from puzzles.errors import UndecidedError
from puzzles.trigon.pieces import Piece, Placement
from puzzles.trigon.record import TrigonProblem
from solver.deadline import Deadline
from solver.trigon.answers import NO_WAY
from solver.trigon.coach.findings import Findings
from solver.trigon.crowding.proof import CrowdingProof
from solver.trigon.crowding.reasons import crowding_reason
from solver.trigon.deduction.areas import Area
from solver.trigon.engines import EngineName, exact_solutions
from solver.trigon.local_search.snug_search import SnugSearch

_STEPS_A_RUN = 2_000
#: The search that starts from a plan has this long to itself. Then it starts afresh.
_RUNS_TO_MEND = 15
_RUNS_TO_A_RESTART = 100
#: With more trouble than this a search seldom ends well, and it is charged more and more for a run.
_HOPEFUL_TROUBLE = 11.0
#: An advance of a proof takes about as long as a step of a search for every so many places.
_PLACES_A_STEP = 8
#: A proof that looks longer than this is charged more, and so gets less of the time.
_HOPEFUL_ADVANCES = 3_000
_MOST_PLACES_FOR_MODEL = 1_000
_FIRST_EFFORT, _STEPS_AN_EFFORT = 0.1, 400_000
#: Loading CP-SAT and building its model cannot be interrupted.
_SECONDS_FOR_MODEL = 0.8


def search_for_finish(found: Findings, seed: int | str, plan: Sequence[Placement]) -> Iterator[int]:
    """Yields the steps that it is charged."""
    for attempt in count():
        search = SnugSearch(found.problem, f"{seed} finish {attempt}", found.laid, plan)
        for _ in range(_RUNS_TO_MEND if plan else _RUNS_TO_A_RESTART):
            if (layout := search.run(_STEPS_A_RUN)) is not None:
                found.add(layout)
            if layout is not None or search.is_hopeless or found.reason:
                return
            surcharge = max(1, search.trouble / _HOPEFUL_TROUBLE) ** 4
            yield 0 if plan and surcharge < 2 else round(_STEPS_A_RUN * surcharge)
        plan = ()


def prove_crowding(
    found: Findings, proof: CrowdingProof, places: Mapping[Piece, list[Area]]
) -> Iterator[int]:
    steps = proof.place_count // _PLACES_A_STEP + 100
    while not found.reason and not proof.is_over:
        if proof.advance():
            found.reason = crowding_reason(places, proof.linked_in)
        yield round(steps * max(1, proof.likely_advances / _HOPEFUL_ADVANCES) ** 0.5)


def solve_exactly(
    found: Findings, rest: TrigonProblem, places: Mapping[Piece, list[Area]], deadline: Deadline
) -> Iterator[int]:
    """CP-SAT settles a small position either way, but is slow to load. So it waits at first."""
    effort = _FIRST_EFFORT
    if sum(map(len, places.values())) > _MOST_PLACES_FOR_MODEL:
        return
    yield 20 * _STEPS_A_RUN
    while not found.reason and deadline.seconds_left > _SECONDS_FOR_MODEL:
        with suppress(UndecidedError):
            if solutions := exact_solutions(EngineName.CPSAT, rest, 1, deadline, effort):
                found.add((*found.laid, *solutions[0]))
            else:
                found.reason = NO_WAY
        yield round(effort * _STEPS_AN_EFFORT)
        effort *= 3
