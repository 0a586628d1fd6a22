"""Repairs of a draft: plans, smallest first, each of which is then proved like any puzzle."""

from collections.abc import Callable, Iterator
from itertools import chain, islice
from random import Random

from generator.findings import Repair
from generator.trigon.drafting.changes import Plan, changed, in_telling_order, in_words
from generator.trigon.drafting.loosening import pairs_of_changes, single_changes, stripped
from generator.trigon.drafting.tightening import MOST_IN_A_TRIAL, PATIENCE, narrowed, tightened
from generator.trigon.notes import cell_names
from generator.trigon.proving import kind_of
from puzzles.errors import UndecidedError
from puzzles.language import joined, phrase
from puzzles.trigon.record import GAME, TrigonProblem, TrigonPuzzle
from solver.deadline import Deadline
from solver.trigon.backtracking import Layout
from solver.trigon.listing import Listed, every_layout, some_layouts

#: With no more solutions than this, plans are worked out from all of them.
MOST_LISTED = 3000
#: How many plans are made by trial, to choose the smallest from.
_TRIES = 10
#: So many single changes, and so many pairs, that give the draft solutions are followed up.
_MOST_FOLLOWED_UP = 30

#: Changes, and the solutions that the draft has after them.
_Trial = tuple[Plan, Listed]


def repairs(
    draft: TrigonProblem,
    record_of: Callable[[TrigonProblem, Deadline], TrigonPuzzle],
    deadline: Deadline,
) -> Iterator[Repair]:
    made: dict[str, Plan] = {}
    for plan in _plans(draft, deadline):
        # Beside a small repair, a much larger one is of no use.
        if any(len(plan) > 2 * len(earlier) + 1 for earlier in made.values()):
            return
        problem = changed(draft, plan)
        is_needless = any(set(earlier) <= set(plan) for earlier in made.values())
        if not is_needless and (identity := problem.computed_id()) not in made:
            made[identity] = plan
            yield _repair(draft, in_telling_order(plan), record_of(problem, deadline))


def _repair(draft: TrigonProblem, plan: Plan, puzzle: TrigonPuzzle) -> Repair:
    text = in_words(plan)
    if puzzle.kind is not kind_of(draft):
        title = GAME.tags[puzzle.kind].title
        text = joined(text, phrase("The puzzle is then of the kind “{kind}”.", kind=title))
    cells = cell_names({cell for change in plan for cell in change.cells})
    return Repair("+".join(change.sort for change in plan), text, cells, puzzle)


def _plans(draft: TrigonProblem, deadline: Deadline) -> Iterator[Plan]:
    found: list[Layout] = []
    layouts = every_layout(draft, _share_of(deadline)) if draft.hand else ()
    try:
        for layout in islice(layouts, MOST_LISTED + 1):
            found.append(layout)  # noqa: PERF402 - what was found must outlast the error
    except UndecidedError:
        yield from _plans_from(draft, Listed(found, False), deadline)
        raise
    yield from _plans_from(draft, Listed(found, len(found) <= MOST_LISTED), deadline)


def _plans_from(draft: TrigonProblem, known: Listed, deadline: Deadline) -> Iterator[Plan]:
    random = Random(0)
    if not known.layouts:
        return _loosened(draft, random, deadline)
    if known.is_all:
        return filter(None, narrowed(draft, known.layouts, deadline))
    share = _share_of(deadline)
    return _smallest_first((tightened(draft, known, random, share) for _ in range(_TRIES)), 1)


def _loosened(draft: TrigonProblem, random: Random, deadline: Deadline) -> Iterator[Plan]:
    """Every single change is tried, if its share of the time allows, before any larger plan."""
    loose: list[_Trial] = []
    singles = ((change,) for change in single_changes(draft))
    share, late = _share_of(deadline), None
    try:
        for plan, known in _solvable(draft, singles, share):
            if known.is_all and len(known.layouts) == 1:
                yield plan
            else:
                loose.append((plan, known))
    except UndecidedError as error:
        late = error
    loose.sort(key=lambda trial: len(trial[1].layouts))
    share = _share_of(deadline)
    strippings = filter(None, (stripped(draft, random, share) for _ in range(_TRIES)))
    trials = chain(
        loose[:_MOST_FOLLOWED_UP],
        _solvable(draft, strippings, share),
        islice(_solvable(draft, pairs_of_changes(draft, random), share), _MOST_FOLLOWED_UP),
    )
    yield from _smallest_first((_finished(draft, *each, random, share) for each in trials), 2)
    if late:
        raise late


def _solvable(draft: TrigonProblem, plans: Iterator[Plan], deadline: Deadline) -> Iterator[_Trial]:
    for plan in plans:
        if (problem := changed(draft, plan)).hand:
            known = some_layouts(problem, MOST_IN_A_TRIAL, PATIENCE, deadline)
            if known.layouts:
                yield plan, known


def _finished(
    draft: TrigonProblem, plan: Plan, known: Listed, random: Random, deadline: Deadline
) -> Plan | None:
    rest = tightened(changed(draft, plan), known, random, deadline)
    return None if rest is None else plan + rest


def _smallest_first(plans: Iterator[Plan | None], least: int) -> Iterator[Plan]:
    """Larger plans wait until the search ends, or its time does."""
    waiting: list[Plan] = []
    try:
        for plan in filter(None, plans):
            if len(plan) == least:
                yield plan
            elif len(plan) > least:
                waiting.append(plan)
    except UndecidedError:
        yield from sorted(waiting, key=len)
        raise
    yield from sorted(waiting, key=len)


def _share_of(deadline: Deadline) -> Deadline:
    """For one stage, so that time is left for those after it and for the proofs."""
    return Deadline.after(deadline.seconds_left / 2)
