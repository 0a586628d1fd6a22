"""Plans for a draft that has several solutions, whether or not they can all be listed."""

import sys
from collections.abc import Iterator
from random import Random

from generator.trigon.drafting.changes import Change, Plan, Sort, changed, is_tiling
from generator.trigon.drafting.narrowing import Narrowing
from generator.trigon.proving import kind_lacks
from puzzles.trigon.judging import covered_by
from puzzles.trigon.record import Kind, TrigonProblem
from solver.deadline import Deadline
from solver.trigon.answers import SMALL_HAND
from solver.trigon.backtracking import Layout
from solver.trigon.deduction.areas import area_of, cells_of, parts, with_corners
from solver.trigon.listing import Listed, some_layouts

#: A trial lists so many solutions at most, and gives up after so many positions without one.
MOST_IN_A_TRIAL, PATIENCE = 300, 1500
_MOST_IN_A_SLOW_TRIAL = 20
#: A board with more cells to spare than this is roomy.
_MOST_SPARE = 100


def narrowed(problem: TrigonProblem, layouts: list[Layout], deadline: Deadline) -> Iterator[Plan]:
    """Given all the problem's solutions. One alone needs no change."""
    if len(layouts) == 1:
        return iter([()])
    sorts = {Sort.HOLE_ADDED, Sort.GIVEN_ADDED}
    # A finish's task says nothing of stars.
    if kind_lacks(problem, Kind.FINISH):
        sorts.add(Sort.STAR_ADDED)
    return Narrowing(problem, layouts, sorts, deadline).plans()


def tightened(
    problem: TrigonProblem, known: Listed, random: Random, deadline: Deadline
) -> Plan | None:
    """One small plan for a problem that has a solution."""
    if known.is_all:
        return next(narrowed(problem, known.layouts, deadline), None)
    plan, layouts = _until_listed(problem, random.choice(known.layouts), random, deadline)
    rest = next(narrowed(changed(problem, plan), layouts, deadline), None)
    return None if rest is None else _trimmed(problem, plan + rest, deadline)


def _until_listed(
    problem: TrigonProblem, layout: Layout, random: Random, deadline: Deadline
) -> tuple[Plan, list[Layout]]:
    """Give all of one solution but a piece, then lift as many as leave few enough solutions."""
    laid = zip(problem.hand, layout, strict=True)
    given = [Change(Sort.GIVEN_ADDED, cells_of(area), piece) for piece, area in laid]
    # Large pieces have the fewest other places.
    given.sort(key=lambda change: -len(change.cells) * random.uniform(1, 2))
    plan = tuple(given[1:])
    # One piece has a few thousand places at most.
    layouts, _ = some_layouts(changed(problem, plan), sys.maxsize, PATIENCE, deadline)
    most = _MOST_IN_A_SLOW_TRIAL if _is_slow(problem) else MOST_IN_A_TRIAL
    for change in plan:
        if trial := _listed_without(problem, plan, change, most, deadline):
            plan, layouts = _without(plan, change), trial
    return plan, layouts


def _trimmed(problem: TrigonProblem, plan: Plan, deadline: Deadline) -> Plan:
    for change in plan:
        if _listed_without(problem, plan, change, 2, deadline):
            plan = _without(plan, change)
    return plan


def _listed_without(
    problem: TrigonProblem, plan: Plan, change: Change, most: int, deadline: Deadline
) -> list[Layout]:
    """All the solutions if that change is not made, or none if they are not quickly listed."""
    looser = changed(problem, _without(plan, change))
    if change.old and _is_slow(problem) and not is_tiling(problem):
        # Many groups to join, with room to spare, would be slow to search and slower to prove.
        own = area_of(covered_by(laid for laid in looser.given if laid.colour is change.old.colour))
        whole = own | area_of(change.cells)
        if len(parts(own, with_corners)) > len(parts(whole, with_corners)):
            return []
    trial = some_layouts(looser, most, PATIENCE, deadline)
    return trial.layouts if trial.is_all else []


def _is_slow(problem: TrigonProblem) -> bool:
    """A long hand takes many trials, and a roomy board makes each of them long."""
    spare = len(problem.free) - sum(piece.size for piece in problem.hand)
    return len(problem.hand) > (SMALL_HAND // 2 if spare > _MOST_SPARE else SMALL_HAND)


def _without(plan: Plan, change: Change) -> Plan:
    return tuple(other for other in plan if other != change)
