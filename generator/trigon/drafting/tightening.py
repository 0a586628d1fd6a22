"""Plans for a draft that has several solutions, whether or not they can all be listed."""

import sys
from collections.abc import Iterator
from random import Random

from generator.trigon.drafting.changes import Change, Plan, Sort, changed
from generator.trigon.drafting.narrowing import Narrowing
from generator.trigon.proving import kind_lacks
from puzzles.trigon.record import Kind, TrigonProblem
from solver.deadline import Deadline
from solver.trigon.backtracking import Layout
from solver.trigon.deduction.areas import cells_of
from solver.trigon.listing import Listed, some_layouts

#: A trial lists so many solutions at most, and gives up after so many positions without one.
MOST_IN_A_TRIAL, PATIENCE = 300, 1500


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
    for change in plan:
        fewer = _without(plan, change)
        trial = some_layouts(changed(problem, fewer), MOST_IN_A_TRIAL, PATIENCE, deadline)
        if trial.is_all:
            plan, layouts = fewer, trial.layouts
    return plan, layouts


def _trimmed(problem: TrigonProblem, plan: Plan, deadline: Deadline) -> Plan:
    for change in plan:
        fewer = _without(plan, change)
        if some_layouts(changed(problem, fewer), 2, PATIENCE, deadline).is_all:
            plan = fewer
    return plan


def _without(plan: Plan, change: Change) -> Plan:
    return tuple(other for other in plan if other != change)
