"""The step-by-step solver. It needs no knowledge of the solution.

Every step has the same form. Look at one piece, or at one cell that must be covered; list the
placements left for it; rule out all but one; lay that one. What it takes to rule out the rivals
is the step's grade, and the hardest step that a puzzle needs is the puzzle's.
"""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from puzzles.record import Difficulty
from puzzles.trigon.pieces import Piece
from solver.deadline import NO_DEADLINE, Deadline
from solver.trigon.deduction.areas import members
from solver.trigon.deduction.flaws import Flaw, flaw_of
from solver.trigon.deduction.placement_index import AreaPosition, Options, PlacementIndex


class WhatIfLimits(NamedTuple):
    """How far what-ifs may go."""

    #: How many rivals one step may follow up.
    what_ifs: int
    #: How many forced pieces one what-if may lay.
    length: int
    #: Within a what-if, how many placements may be weighed to see that a piece is forced.
    breadth: int


WHAT_IF_LIMITS = {Difficulty.HARD: WhatIfLimits(2, 2, 4), Difficulty.EXPERT: WhatIfLimits(4, 5, 10)}

#: Nobody lists more placements than this for one piece or cell.
WIDEST_FOCUS = 40


class Focus(NamedTuple):
    """A piece in hand or a bare cell (by its number), with the placements left for it."""

    subject: Piece | int
    options: Options


class WhatIf(NamedTuple):
    option: int
    forced: tuple[int, ...]
    #: Where it ends: in a flaw, or with a piece or cell whose every placement has one.
    end: Flaw | Focus


class Step(NamedTuple):
    position: AreaPosition
    grade: Difficulty
    focus: Focus
    #: The placement that is laid.
    option: int
    #: The rivals that fail at a glance.
    flaws: dict[int, Flaw]
    what_ifs: tuple[WhatIf, ...] = ()

    @property
    def is_deduced(self) -> bool:
        return self.focus.options.bit_count() == 1 + len(self.flaws) + len(self.what_ifs)


def steps(
    placements: PlacementIndex,
    position: AreaPosition,
    hardest: Difficulty = Difficulty.EXPERT,
    deadline: Deadline = NO_DEADLINE,
) -> Iterator[Step]:
    """The easiest step, again and again, until the hand is empty or no step is allowed."""
    while position.hand and (
        step := _Deducer(placements, position, deadline).easiest_step(hardest)
    ):
        yield step
        position = placements.lay(position, step.option)


def steps_to(
    solution: Options,
    placements: PlacementIndex,
    position: AreaPosition,
    deadline: Deadline = NO_DEADLINE,
) -> Iterator[Step]:
    """Steps all the way to a known solution, which is consulted only where deduction fails."""
    while position.hand:
        step = next(steps(placements, position, deadline=deadline), None)
        if not step:
            focus = focuses(placements, position)[0]
            option = next(members(focus.options & solution))
            step = Step(position, Difficulty.EXPERT, focus, option, {})
        yield step
        position = placements.lay(position, step.option)


def hardest_grade(taken: Iterable[Step]) -> Difficulty:
    grades = (step.grade for step in taken)
    return max(grades, key=lambda grade: grade.rank, default=Difficulty.EASY)


def focuses(placements: PlacementIndex, position: AreaPosition) -> list[Focus]:
    """What there is to look at, narrowest first. Among equals, cells come before pieces."""
    options, hand = position.options, placements.problem.hand
    cells = [Focus(cell, options & placements.covering[cell]) for cell in members(position.bare)]
    pieces = [Focus(hand[index], options & placements.of_piece[index]) for index in position.hand]
    found = pieces if len(pieces) == 1 else cells + pieces
    return sorted(found, key=lambda focus: focus.options.bit_count())


class _Deducer:
    """What can be deduced in one position."""

    def __init__(
        self, placements: PlacementIndex, position: AreaPosition, deadline: Deadline
    ) -> None:
        deadline.check()
        self._placements, self._position, self._deadline = placements, position, deadline
        self._focuses = focuses(placements, position)
        self._flaws: dict[int, Flaw | None] = {}

    def easiest_step(self, hardest: Difficulty) -> Step | None:
        narrowest = self._focuses[0]
        if narrowest.options.bit_count() == 1:
            only = narrowest.options.bit_length() - 1
            return Step(self._position, Difficulty.EASY, narrowest, only, {})
        if hardest is Difficulty.EASY:
            return None
        for focus, survivors in self._narrowed(WIDEST_FOCUS, most=1):
            return self._step(Difficulty.MEDIUM, focus, survivors[0]) if survivors else None
        for grade, limits in WHAT_IF_LIMITS.items():
            if grade.rank <= hardest.rank and (step := self._step_by_what_if(grade, limits)):
                return step
        return None

    def _step(self, grade: Difficulty, focus: Focus, option: int, *what_ifs: WhatIf) -> Step:
        flaws = {rival: flaw for rival in members(focus.options) if (flaw := self._flaw(rival))}
        return Step(self._position, grade, focus, option, flaws, what_ifs)

    def _step_by_what_if(self, grade: Difficulty, limits: WhatIfLimits) -> Step | None:
        followed: dict[int, WhatIf | None] = {}
        narrowed = self._narrowed(WIDEST_FOCUS, most=limits.what_ifs + 1)
        for focus, survivors in sorted(narrowed, key=lambda pair: len(pair[1])):
            standing: list[int] = []
            refuted = []
            for option in survivors:
                if option not in followed:
                    followed[option] = self._what_if(option, limits)
                if what_if := followed[option]:
                    refuted.append(what_if)
                else:
                    standing.append(option)
                if len(standing) > 1:
                    break
            if len(standing) == 1:
                return self._step(grade, focus, standing[0], *refuted)
        return None

    def _what_if(self, option: int, limits: WhatIfLimits) -> WhatIf | None:
        """Suppose a placement and lay what it forces. None if that leads to no dead end."""
        position = self._placements.lay(self._position, option)
        forced: list[int] = []
        while position.hand:
            deducer = _Deducer(self._placements, position, self._deadline)
            if not (found := next(deducer._narrowed(limits.breadth, most=1), None)):
                break
            focus, survivors = found
            if not survivors and focus.options.bit_count() > 1:
                return WhatIf(option, tuple(forced), focus)
            if len(forced) == limits.length:
                break
            forced.append(survivors[0] if survivors else focus.options.bit_length() - 1)
            if flaw := deducer._flaw(forced[-1]):
                return WhatIf(option, tuple(forced), flaw)
            position = self._placements.lay(position, forced[-1])
        return None

    def _narrowed(self, widest: int, most: int) -> Iterator[tuple[Focus, list[int]]]:
        """Each focus of which at most so many placements have no flaw, with those placements."""
        for focus in self._focuses:
            if focus.options.bit_count() > widest:
                return
            survivors = []
            for option in members(focus.options):
                if not self._flaw(option):
                    survivors.append(option)
                    if len(survivors) > most:
                        break
            else:
                yield focus, survivors

    def _flaw(self, option: int) -> Flaw | None:
        if option not in self._flaws:
            self._flaws[option] = flaw_of(
                self._placements, self._placements.lay(self._position, option)
            )
        return self._flaws[option]
