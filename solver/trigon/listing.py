"""Listing the solutions of any problem as they are found, by whichever engine gets on with it."""

from collections.abc import Generator, Iterable, Iterator
from contextlib import suppress
from typing import NamedTuple

from puzzles.errors import UndecidedError
from puzzles.trigon.pieces import Placement
from puzzles.trigon.record import TrigonProblem
from solver.deadline import Deadline
from solver.trigon.answers import MOST_PLACES_FOR_PROOF, SMALL_HAND, solve_problem
from solver.trigon.area_problem import AreaProblem
from solver.trigon.backtracking import Layout, backtrack
from solver.trigon.deduction.areas import area_of, cells_of
from solver.trigon.obstacles import obstacle, reachable_places

#: Backtracking gives way after so many positions without a solution. The number keeps doubling.
_FIRST_PATIENCE = 20_000
#: So many positions take about as long as one of CP-SAT's deterministic seconds.
_POSITIONS_AN_EFFORT = 40_000
_SOLUTIONS_A_TURN = 200
#: Local search knows nothing of stars, but its crowded layouts cover a few by chance.
_LOCAL_TRIES, _MOST_STARS_BY_CHANCE = 8, 12


def every_layout(problem: TrigonProblem, deadline: Deadline) -> Iterator[Layout]:
    """Each solution once, in an order that the clock has no part in. Raises `UndecidedError`."""
    seen: set[Layout] = set()
    for layout in _layouts(problem, seen, deadline):
        if layout not in seen:
            seen.add(layout)
            yield layout


class Listed(NamedTuple):
    layouts: list[Layout]
    #: Whether there are no others.
    is_all: bool


def some_layouts(problem: TrigonProblem, most: int, patience: int, deadline: Deadline) -> Listed:
    """A quick look, which ends after `patience` positions without a solution."""
    found: list[Layout] = []
    turn = _turn(backtrack(AreaProblem.of(problem)), patience, deadline)
    deadline.check()
    try:
        while len(found) < most:
            found.append(next(turn))
    except StopIteration as end:
        return Listed(found, end.value)
    return Listed(found, False)


def placements_of(problem: TrigonProblem, layout: Layout) -> list[Placement]:
    laid = zip(problem.hand, layout, strict=True)
    return [Placement(piece.colour, cells_of(area)) for piece, area in laid]


def _layouts(problem: TrigonProblem, seen: set[Layout], deadline: Deadline) -> Iterator[Layout]:
    deadline.check()
    places = reachable_places(problem)
    if obstacle(problem, places):
        return
    is_vast = sum(map(len, places.values())) > MOST_PLACES_FOR_PROOF
    stars = problem.cover & problem.free
    is_long = len(problem.hand) > SMALL_HAND and len(stars) <= _MOST_STARS_BY_CHANCE
    search, patience = backtrack(AreaProblem.of(problem)), _FIRST_PATIENCE
    if not (is_vast and is_long) and (yield from _turn(search, patience, deadline)):
        return
    if is_long and (yield from _around_one(problem, next(iter(seen), None), deadline)):
        return
    while is_vast or not (yield from _turn_of_cpsat(problem, seen, patience, deadline)):
        patience *= 2
        if (yield from _turn(search, patience, deadline)):
            return


def _turn(
    search: Iterator[Layout | None], patience: int, deadline: Deadline
) -> Generator[Layout, None, bool]:
    """Returns whether the search came to its end."""
    idle = 0
    for layout in search:
        deadline.check()
        if layout is not None:
            idle = 0
            yield layout
        elif (idle := idle + 1) == patience:
            return False
    return True


def _turn_of_cpsat(
    problem: TrigonProblem, seen: set[Layout], patience: int, deadline: Deadline
) -> Generator[Layout, None, bool]:
    """Returns whether there are no more."""
    from solver.trigon.cpsat_model import SolutionModel, further_solutions

    model = SolutionModel(problem, deadline)
    for layout in seen:
        deadline.check()
        model.forbid(placements_of(problem, layout))
    with suppress(UndecidedError):
        while True:
            known, effort = len(seen), patience / _POSITIONS_AN_EFFORT
            for solution in further_solutions(model, _SOLUTIONS_A_TURN, deadline, effort):
                yield _layout_of(problem, solution)
            if len(seen) - known < _SOLUTIONS_A_TURN:
                return True
    return False


def _around_one(
    problem: TrigonProblem, layout: Layout | None, deadline: Deadline
) -> Generator[Layout, None, bool]:
    """Lift ever more of one solution, smallest pieces first. Returns whether there is none."""
    if layout is None:
        starless = problem.model_copy(update={"cover": frozenset()})
        stars = area_of(problem.cover & problem.free)
        for seed in range(_LOCAL_TRIES):
            if not (found := solve_problem(starless, seed=seed, deadline=deadline).solutions):
                return True
            if not stars & ~sum(layout := _layout_of(problem, found[0])):
                break
        else:
            return False
    assert layout
    yield layout
    laid = dict(zip(problem.hand, placements_of(problem, layout), strict=True))
    areas = dict(zip(problem.hand, layout, strict=True))
    by_size = sorted(problem.hand, key=lambda piece: piece.size)
    for count in range(2, len(by_size), 2):
        hand, given = tuple(by_size[:count]), map(laid.__getitem__, by_size[count:])
        part = problem.model_copy(update={"hand": hand, "given": (*problem.given, *given)})
        wholes = (
            lifted and tuple((areas | dict(zip(part.hand, lifted, strict=True))).values())
            for lifted in backtrack(AreaProblem.of(part))
        )
        if not (yield from _turn(wholes, _FIRST_PATIENCE, deadline)):
            break
    return False


def _layout_of(problem: TrigonProblem, solution: Iterable[Placement]) -> Layout:
    areas = {placement.piece: area_of(placement.cells) for placement in solution}
    return tuple(areas[piece] for piece in problem.hand)
