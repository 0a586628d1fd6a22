"""Solving any problem, with the engine that is named or the ones that suit its size."""

from collections.abc import Iterator
from contextlib import suppress
from itertools import count, islice
from typing import NamedTuple

from puzzles.errors import InputError, UndecidedError
from puzzles.language import (
    Phrase,
    phrase,
)
from puzzles.trigon.contact import in_laying_order
from puzzles.trigon.judging import is_solution
from puzzles.trigon.pieces import Piece, Placement
from puzzles.trigon.record import Solution, TrigonProblem
from solver.deadline import NO_DEADLINE, Deadline
from solver.trigon.bonus import singles_to_come_last
from solver.trigon.deduction.areas import Area
from solver.trigon.engines import EngineName, exact_solutions, searcher
from solver.trigon.obstacles import obstacle, reachable_places

#: With no more pieces than this, one CP-SAT model is the quickest way to any answer.
SMALL_HAND = 14
#: With more places than this, one model proves nothing in useful time, and takes much memory.
MOST_PLACES_FOR_PROOF = 15_000
_FIRST_EFFORT = 0.5
_PROOF_ADVANCES_AN_EFFORT = 1_000
#: The search for the best score has a head start of so many advances, and then half of them.
_HEAD_START = 3

NO_WAY = phrase("An exhaustive search shows that there is no way to lay the remaining pieces.")


class Answer(NamedTuple):
    #: Each in laying order. There are fewer than were asked for only if there are no more.
    solutions: list[Solution]
    #: Why there is none.
    reason: Phrase | None = None


def solve_problem(
    problem: TrigonProblem,
    limit: int = 1,
    *,
    seed: int | str = 0,
    deadline: Deadline = NO_DEADLINE,
    engine: EngineName | None = None,
) -> Answer:
    """Up to `limit` solutions, each passed by the plain judge. Raises `UndecidedError`."""
    if engine is EngineName.LOCAL and problem.cover:
        raise InputError("local search cannot cover chosen cells: use another engine")
    if engine is EngineName.CONSTRAINT:
        return _judged(problem, exact_solutions(engine, problem, limit, deadline))
    places = reachable_places(problem)
    if reason := obstacle(problem, places):
        return Answer([], reason)
    if not problem.hand:
        return _judged(problem, [()] if is_solution(problem, ()) else [])
    if problem.cover or (len(problem.hand) <= SMALL_HAND and engine is not EngineName.LOCAL):
        return _judged(problem, exact_solutions(EngineName.CPSAT, problem, limit, deadline))
    found = _search(problem, places, limit, seed, deadline, engine)
    return Answer([], found) if isinstance(found, Phrase) else _judged(problem, found)


def _search(
    problem: TrigonProblem,
    places: dict[Piece, list[Area]],
    limit: int,
    seed: int | str,
    deadline: Deadline,
    engine: EngineName | None,
) -> list[Solution] | Phrase:
    """Searching for solutions takes turns with attempts at a proof, and the turns keep doubling.

    A proof that can be put in words gives those, in place of no solutions.
    """
    is_provable = sum(map(len, places.values())) <= MOST_PLACES_FOR_PROOF
    found: dict[frozenset[Placement], Solution] = {}
    layouts = _layouts(problem, seed, deadline, engine or EngineName.LOCAL)
    # Windows are slow, so when they are the search the exact model has the first turn.
    advances, effort = (0 if engine is EngineName.CPSAT else 2), _FIRST_EFFORT
    crowding = _crowding(problem, places, deadline)
    while True:
        for layout in filter(None, islice(layouts, advances)):
            found[frozenset(layout)] = in_laying_order(layout, problem.given, problem.starts)
            if len(found) == limit:
                return list(found.values())
        if is_provable and engine is not EngineName.LOCAL:
            turn = islice(crowding, 0 if found else round(effort * _PROOF_ADVANCES_AN_EFFORT))
            if reason := next(filter(None, turn), None):
                return reason
            from solver.trigon.packing_model import is_proved_too_tight

            if not found and is_proved_too_tight(places, deadline, 2 * effort):
                return []
            with suppress(UndecidedError):
                return exact_solutions(EngineName.CPSAT, problem, limit, deadline, effort)
        deadline.check()
        advances, effort = 2 * advances or 1, 2 * effort


def _crowding(
    problem: TrigonProblem, places: dict[Piece, list[Area]], deadline: Deadline
) -> Iterator[Phrase | None]:
    """What each advance of the proofs gives: nothing, until one succeeds."""
    from solver.trigon.crowding.proof import crowding_proofs
    from solver.trigon.crowding.reasons import crowding_reason

    proofs = crowding_proofs(problem, places)
    while proofs := [proof for proof in proofs if not proof.is_over]:
        for proof in proofs:
            deadline.check()
            yield crowding_reason(places, proof.linked_in) if proof.advance() else None


def _layouts(
    problem: TrigonProblem, seed: int | str, deadline: Deadline, engine: EngineName
) -> Iterator[list[Placement] | None]:
    """What each advance of the search gives, without end. After a solution it starts afresh."""
    has_bonus = bool(singles_to_come_last(problem))
    for attempt in count():
        own_seed = f"{seed} {attempt}" if attempt else seed
        best = searcher(engine, problem, own_seed, singles_last=True)
        plain = searcher(engine, problem, own_seed, singles_last=False) if has_bonus else best
        for advances in count():
            search = plain if advances >= _HEAD_START and advances % 2 else best
            layout = search.advance(deadline)
            yield layout
            if layout is not None:
                break


def _judged(problem: TrigonProblem, solutions: list[Solution]) -> Answer:
    if not all(is_solution(problem, solution) for solution in solutions):
        raise RuntimeError("an engine's solution fails the plain judge")
    return Answer(solutions, None if solutions else NO_WAY)
