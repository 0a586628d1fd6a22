"""Repairs of a draft: plans, smallest first, each of which is then proved like any puzzle."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from itertools import islice
from random import Random

from generator.games import Repair
from generator.trigon.drafting.changes import Plan, changed, in_telling_order, in_words
from generator.trigon.drafting.loosening import single_changes, stripped
from generator.trigon.drafting.tightening import MOST_IN_A_TRIAL, PATIENCE, narrowed, tightened
from generator.trigon.notes import cell_names
from generator.trigon.proving import kind_of
from puzzles.errors import UndecidedError
from puzzles.language import joined, phrase
from puzzles.trigon.record import GAME, TrigonProblem, TrigonPuzzle
from solver.deadline import NO_DEADLINE, Deadline
from solver.trigon.backtracking import Layout
from solver.trigon.listing import Listed, every_layout, some_layouts

#: With no more solutions than this, plans are worked out from all of them.
MOST_LISTED = 3000
#: How many plans are made by trial, to choose the smallest from.
_TRIES = 10
#: The most drafts with one change and several solutions that are then tightened.
_MOST_FOLLOWED_UP = 30


def repairs(
    draft: TrigonProblem,
    record_of: Callable[[TrigonProblem, Deadline], TrigonPuzzle],
    deadline: Deadline,
) -> Iterator[Repair]:
    ids, kind = set(), kind_of(draft)
    for plan in _plans(draft, deadline):
        problem = changed(draft, plan)
        if (identity := problem.computed_id()) in ids:
            continue
        ids.add(identity)
        puzzle, told = record_of(problem, deadline), in_telling_order(plan)
        text = in_words(told)
        if puzzle.kind is not kind:
            title = GAME.tags[puzzle.kind].title
            text = joined(text, phrase("The puzzle is then of the kind “{kind}”.", kind=title))
        cells = cell_names({cell for change in plan for cell in change.cells})
        yield Repair("+".join(change.sort for change in told), text, cells, puzzle)


def _plans(draft: TrigonProblem, deadline: Deadline) -> Iterator[Plan]:
    random = Random(0)
    known = _listed(draft, deadline)
    if not known.layouts:
        yield from _loosened(draft, random, deadline)
    elif not known.is_all:
        share = _share_of(deadline)
        tries = (tightened(draft, known, random, share) for _ in range(_TRIES))
        yield from _smallest_first(tries, least=1)
    elif len(known.layouts) > 1:
        yield from narrowed(draft, known.layouts, deadline)


def _listed(draft: TrigonProblem, deadline: Deadline) -> Listed:
    """If the solutions are slow to come, it leaves time to go on from those that it has."""
    if not draft.hand:
        return Listed([], True)
    found: list[Layout] = []
    with suppress(UndecidedError):
        for layout in islice(every_layout(draft, _share_of(deadline)), MOST_LISTED + 1):
            found.append(layout)  # noqa: PERF402 - what was found must outlast the error
        return Listed(found, len(found) <= MOST_LISTED)
    return Listed(found, False)


def _loosened(draft: TrigonProblem, random: Random, deadline: Deadline) -> Iterator[Plan]:
    loose: list[tuple[Plan, Listed]] = []
    share, is_cut_short = _share_of(deadline), False
    try:
        for change in single_changes(draft):
            trial = some_layouts(changed(draft, [change]), MOST_IN_A_TRIAL, PATIENCE, share)
            if trial.is_all and len(trial.layouts) == 1:
                yield (change,)
            elif trial.layouts:
                loose.append(((change,), trial))
    except UndecidedError:
        is_cut_short = True
    loose.sort(key=lambda each: (not each[1].is_all, len(each[1].layouts)))
    tries = _followed_up(draft, loose[:_MOST_FOLLOWED_UP], random, _share_of(deadline))
    yield from _smallest_first(tries, least=2)
    if is_cut_short:
        share.check()


def _followed_up(
    draft: TrigonProblem, loose: list[tuple[Plan, Listed]], random: Random, deadline: Deadline
) -> Iterator[Plan | None]:
    def whole(plan: Plan, known: Listed) -> Plan | None:
        rest = tightened(changed(draft, plan), known, random, deadline) if known.layouts else None
        return None if rest is None else plan + rest

    yield from (whole(*each) for each in loose)
    for _ in range(_TRIES):
        if plan := stripped(draft, random, deadline):
            known = some_layouts(changed(draft, plan), MOST_IN_A_TRIAL, PATIENCE, deadline)
            yield whole(plan, known)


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
    return (
        deadline
        if deadline == NO_DEADLINE
        else Deadline(deadline.moment - deadline.seconds_left / 2)
    )
