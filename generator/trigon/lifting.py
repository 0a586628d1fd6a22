"""Lifting pieces from a full layout for as long as the deductions can put them all back.

The pieces that stay are the clues. Those lifted leave one gap, which gives away no piece's shape.
"""

from collections.abc import Iterator
from random import Random

from generator.trigon.fairness import fair_grade, fair_steps
from generator.trigon.sketch import Laid, Sketch, meets_standards
from puzzles.record import Difficulty
from solver.trigon.deduction.areas import Area, parts, with_sides
from solver.trigon.deduction.placement_index import PlacementIndex

#: How many lifts a walk may try, beyond one for each piece of the hand.
_LIFTS_A_GIVEN_PIECE, _MORE_FOR_AN_EXPERT = 8, 12
#: How many times likelier a piece is to be in hand for each cell that it has, each side fewer that
#: it shares with the gap, and each twin fewer in the hand. All three leave a cell fewer covers.
_PULL_OF_SIZE, _PULL_OF_A_NARROW_GAP, _PULL_OF_A_NEW_SHAPE = 6, 4, 8


def lifted(full: Sketch, in_hand: int, difficulty: Difficulty, random: Random) -> Iterator[Sketch]:
    """A walk that lifts pieces beside the gap, and puts one back whenever it can go no further."""
    walk = _Walk(full, difficulty, random)
    lifts = _LIFTS_A_GIVEN_PIECE + _MORE_FOR_AN_EXPERT * (difficulty is Difficulty.EXPERT)
    for _ in range(in_hand + lifts * (len(full.given) - in_hand)):
        while len(walk.sketch.solution) == in_hand or not (choices := walk.liftable()):
            if not walk.sketch.solution:
                return
            walk.put_one_back()
        placements = walk.lift_one_of(choices)
        is_ready = len(walk.sketch.solution) == in_hand and not walk.seeks_crux
        if placements and is_ready and meets_standards(placements, difficulty):
            yield walk.sketch


class _Walk:
    """A hand that grows and shrinks, and that fair steps can always lay.

    Few hands need an expert's step and are still fair. So the first such hand, of any size, is kept
    as the crux, and the rest is added to it with cheaper steps.
    """

    def __init__(self, full: Sketch, difficulty: Difficulty, random: Random) -> None:
        self.sketch, self._difficulty, self._random = full, difficulty, random
        self._tried: set[Area] = set()
        self._crux: Area = 0

    @property
    def seeks_crux(self) -> bool:
        return self._difficulty is Difficulty.EXPERT and not self._crux

    def liftable(self) -> list[Laid]:
        gap = self.sketch.gap
        shore = with_sides(gap) or self.sketch.board
        beside = (laid for laid in self.sketch.given if laid.area & shore)
        return [laid for laid in beside if gap | laid.area not in self._tried]

    def lift_one_of(self, choices: list[Laid]) -> PlacementIndex | None:
        """The new sketch's placements, or None if the piece had to stay."""
        (laid,) = self._random.choices(choices, list(map(self._pull, choices)))
        looser = self.sketch.lifting(laid)
        self._tried.add(looser.gap)
        placements = PlacementIndex(looser.problem())
        hardest = Difficulty.HARD if self._crux else self._difficulty
        if not (needed := _grades_to_find_last(placements, hardest)):
            return None
        self.sketch = looser
        if Difficulty.EXPERT in needed and (
            fair_grade(placements, placements.start(), hardest) is Difficulty.EXPERT
        ):
            self._crux = looser.gap
        return placements

    def put_one_back(self) -> None:
        gap = self.sketch.gap
        outer = [laid for laid in self.sketch.solution if len(parts(gap ^ laid.area)) <= 1]
        if not (spare := [laid for laid in outer if not laid.area & self._crux]):
            spare, self._crux = outer, 0
        (laid,) = self._random.choices(spare, [1 / self._pull(laid) for laid in spare])
        self.sketch = self.sketch.putting_back(laid)

    def _pull(self, laid: Laid) -> float:
        if self.seeks_crux:
            return 1
        piece, area = laid
        shared = (with_sides(area) & self.sketch.gap & ~area).bit_count()
        twins = sum(each.shape == piece.shape and each != piece for each, _ in self.sketch.solution)
        against = _PULL_OF_A_NARROW_GAP**shared * _PULL_OF_A_NEW_SHAPE**twins
        return float(_PULL_OF_SIZE**piece.size / against)


def _grades_to_find_last(placements: PlacementIndex, hardest: Difficulty) -> set[Difficulty]:
    """Those of the steps that lay the piece lifted last, or none if no fair steps do.

    Once that piece is back, what is left is a part of a puzzle that was already solved.
    """
    last, grades = len(placements.problem.hand) - 1, set()
    for step in fair_steps(placements, placements.start(), hardest):
        grades.add(step.grade)
        if placements.owners[step.option] == last:
            return grades
    return set()
