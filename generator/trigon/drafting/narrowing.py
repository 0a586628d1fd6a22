"""The smallest sets of holes, stars and given pieces that spare just one of the listed solutions.

None of these changes makes a new solution, so each is a filter on the list. A plan for one
solution, the target, is a hitting set: every other solution must fall to one of its changes.
Solutions and changes are numbered, and a set of either is held as the bits of an integer.
"""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from functools import reduce
from itertools import count, islice
from operator import and_
from random import Random

from generator.trigon.drafting.changes import Change, Plan, Sort
from puzzles.trigon.record import TrigonProblem
from solver.deadline import Deadline
from solver.trigon.backtracking import Layout
from solver.trigon.deduction.areas import area_of, cell_numbers, cells_of, members

#: Sets of up to so many changes are searched to the end. Larger ones share a number of steps.
_ALWAYS_SEARCHED, _STEPS = 2, 150_000
#: How many plans of one size are gathered to choose from, and how many for one target.
_PLANS_A_SIZE, _PLANS_A_TARGET = 300, 60
_GREEDY_TARGETS = 40

#: A target, and the changes that spare it alone.
_Found = tuple[int, tuple[int, ...]]


class Narrowing:
    def __init__(
        self,
        problem: TrigonProblem,
        layouts: Sequence[Layout],
        sorts: set[Sort],
        deadline: Deadline,
    ) -> None:
        """`layouts` are all the problem's solutions, and there are several."""
        self._deadline, self._all = deadline, (1 << len(layouts)) - 1
        filters = {
            change: spared
            for change, spared in _filters(problem, layouts)
            if change.sort in sorts and 0 < spared < self._all
        }
        self._changes, self._spared = list(filters), list(filters.values())
        #: For each solution, the changes that spare it.
        self._sparing = _transposed(self._spared, len(layouts))
        self._givens = sum(
            1 << number for number, change in enumerate(filters) if change.sort is Sort.GIVEN_ADDED
        )
        self._most_given = len(problem.hand) - 1
        self._targets = Random(0).sample(range(len(layouts)), len(layouts))
        self._steps_left = _STEPS

    def plans(self) -> Iterator[Plan]:
        """Smallest first. No plan has a change that it could do without."""
        for size in count(1):
            found = list(islice(self._of_size(size), _PLANS_A_SIZE))
            if self._steps_left <= 0 or size > len(self._targets) - 1:
                break
            yield from self._varied(found)
        greedy = filter(None, map(self._greedy, self._targets[:_GREEDY_TARGETS]))
        found += [each for each in greedy if len(each[1]) >= size]
        for length in sorted({len(changes) for _, changes in found}):
            yield from self._varied([each for each in found if len(each[1]) == length])

    def _of_size(self, size: int) -> Iterator[_Found]:
        for target in self._targets:
            sets = self._hitting(self._all ^ 1 << target, self._sparing[target], (), size)
            lean = (each for each in sets if self._trimmed(target, each) == each)
            yield from ((target, each) for each in islice(lean, _PLANS_A_TARGET))

    def _hitting(
        self, rivals: int, allowed: int, chosen: tuple[int, ...], size: int
    ) -> Iterator[tuple[int, ...]]:
        if size > _ALWAYS_SEARCHED:
            self._steps_left -= 1
        if not rivals or self._steps_left <= 0:
            return
        allowed = self._without_the_last_piece(allowed, chosen)
        if len(chosen) == size - 1:
            for rival in members(rivals):
                if not (allowed := allowed & ~self._sparing[rival]):
                    return
            yield from ((*chosen, change) for change in members(allowed))
            return
        self._deadline.check()
        some = islice(members(rivals), 8)
        felling = min((allowed & ~self._sparing[rival] for rival in some), key=int.bit_count)
        for change in members(felling):
            allowed ^= 1 << change
            yield from self._hitting(
                rivals & self._spared[change], allowed, (*chosen, change), size
            )

    def _greedy(self, target: int) -> _Found | None:
        self._deadline.check()
        left, chosen = self._all, tuple[int, ...]()
        while left != 1 << target:
            allowed = members(self._without_the_last_piece(self._sparing[target], chosen))
            best = min(allowed, key=lambda n: (left & self._spared[n]).bit_count(), default=None)
            if best is None or left & self._spared[best] == left:
                return None
            left, chosen = left & self._spared[best], (*chosen, best)
        return target, self._trimmed(target, chosen)

    def _without_the_last_piece(self, allowed: int, chosen: tuple[int, ...]) -> int:
        given = sum(self._givens >> change & 1 for change in chosen)
        return allowed if given < self._most_given else allowed & ~self._givens

    def _trimmed(self, target: int, chosen: tuple[int, ...]) -> tuple[int, ...]:
        for change in chosen:
            others = tuple(other for other in chosen if other != change)
            if reduce(and_, map(self._spared.__getitem__, others), self._all) == 1 << target:
                chosen = others
        return chosen

    def _varied(self, found: list[_Found]) -> Iterator[Plan]:
        """Each next plan is the one whose sorts, and then whose target, have come up least."""
        waiting = {
            tuple(self._changes[change] for change in sorted(changes)): target
            for target, changes in found
        }
        used = Counter[object]()

        def sorts(plan: Plan) -> tuple[Sort, ...]:
            return tuple(change.sort for change in plan)

        def staleness(plan: Plan) -> tuple[int, ...]:
            # A given piece takes more from a puzzle than a hole or a star does.
            return used[sorts(plan)], sorts(plan).count(Sort.GIVEN_ADDED), used[waiting[plan]]

        while waiting:
            plan = min(waiting, key=staleness)
            used.update([sorts(plan), waiting.pop(plan)])
            yield plan


def _transposed(rows: list[int], width: int) -> list[int]:
    """Bit i of the nth result is bit n of the ith row. Text is quicker than a bit at a time."""
    digits = (format(row, f"0{width}b") for row in [0, *reversed(rows)])
    return [int("".join(column), 2) for column in zip(*digits, strict=True)][::-1]


def _filters(problem: TrigonProblem, layouts: Sequence[Layout]) -> Iterator[tuple[Change, int]]:
    """Each change that could matter, with the solutions that it spares."""
    laying: dict[tuple[int, int], int] = defaultdict(int)
    for number, layout in enumerate(layouts):
        for placement in enumerate(layout):
            laying[placement] |= 1 << number
    covering: dict[int, int] = defaultdict(int)
    for (_, area), solutions in laying.items():
        for cell in cell_numbers(area):
            covering[cell] |= solutions
    every, starts = (1 << len(layouts)) - 1, area_of(problem.starts)
    for cell, solutions in sorted(covering.items()):
        if not starts >> cell & 1:
            yield Change(Sort.HOLE_ADDED, cells_of(1 << cell)), every ^ solutions
    for cell, solutions in sorted(covering.items()):
        yield Change(Sort.STAR_ADDED, cells_of(1 << cell)), solutions
    for (piece, area), solutions in laying.items():
        yield Change(Sort.GIVEN_ADDED, cells_of(area), problem.hand[piece]), solutions
