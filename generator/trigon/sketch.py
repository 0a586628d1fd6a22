"""A puzzle in the making, and the standards that it must meet."""

from collections.abc import Iterable
from typing import NamedTuple

from generator.trigon.fairness import fair_grade
from generator.trigon.search import Search, has_one_solution
from puzzles.record import Difficulty
from puzzles.trigon.pieces import Colour, Piece, Placement
from puzzles.trigon.record import Kind, TrigonPuzzle
from puzzles.trigon.symmetry import SYMMETRIES
from solver.trigon.area_problem import AreaProblem, areas_by_colour
from solver.trigon.deduction.areas import Area, area_of, cells_of, members
from solver.trigon.deduction.placement_index import AreaPosition, PlacementIndex


class Laid(NamedTuple):
    piece: Piece
    area: Area


class Sketch(NamedTuple):
    board: Area
    given: tuple[Laid, ...]
    solution: tuple[Laid, ...]
    cover: Area = 0
    starts: Area = 0

    @property
    def gap(self) -> Area:
        """The cells that the hand covers."""
        return sum(laid.area for laid in self.solution)

    def lifting(self, laid: Laid) -> "Sketch":
        given = tuple(other for other in self.given if other is not laid)
        return self._replace(given=given, solution=(*self.solution, laid))

    def putting_back(self, laid: Laid) -> "Sketch":
        solution = tuple(other for other in self.solution if other is not laid)
        return self._replace(given=(*self.given, laid), solution=solution)

    def problem(self) -> AreaProblem:
        hand = tuple(laid.piece for laid in self.solution)
        return AreaProblem(self.board, hand, covered_areas(self.given), self.cover, self.starts)

    def is_symmetric(self) -> bool:
        """Some turning or mirroring keeps the board, its stars and its given cells in place."""
        given = sum(laid.area for laid in self.given)
        layers = [cells_of(area) for area in (self.board, self.cover, given)]
        views = set()
        for symmetry in SYMMETRIES:
            turned = [area_of(symmetry.cells(cells)) for cells in layers]
            first = next(members(turned[0]))
            views.add((first % 2, *(area >> first for area in turned)))
        return len(views) < len(SYMMETRIES)

    def puzzle(self, kind: Kind, difficulty: Difficulty) -> TrigonPuzzle:
        return TrigonPuzzle(
            kind=kind,
            difficulty=difficulty,
            board=cells_of(self.board),
            starts=cells_of(self.starts),
            cover=cells_of(self.cover),
            given=_placements(self.given),
            hand=self.problem().hand,
            solution=_placements(self.solution),
        )


def covered_areas(layout: Iterable[Laid]) -> dict[Colour, Area]:
    return areas_by_colour((piece.colour, area) for piece, area in layout)


def has_giveaway(placements: PlacementIndex, position: AreaPosition) -> bool:
    """Some piece has only one place from the start."""
    return any((position.options & places).bit_count() < 2 for places in placements.of_piece)


def colours_matter(problem: AreaProblem) -> bool:
    """By shape alone the cells can be divided in another way: not just twin pieces swapped."""
    placements = PlacementIndex(problem, colour_rules=False)
    divisions = set()
    for solution in Search(placements, placements.start()):
        divisions.add(frozenset(placements.areas[option] for option in members(solution)))
        if len(divisions) > 1:
            return True
    return False


def meets_standards(placements: PlacementIndex, difficulty: Difficulty) -> bool:
    start = placements.start()
    if difficulty is not Difficulty.EASY and has_giveaway(placements, start):
        return False
    # Searching for a second solution costs less than following what-ifs in vain.
    if difficulty.rank >= Difficulty.HARD.rank and not has_one_solution(placements):
        return False
    return fair_grade(placements, start, difficulty) is difficulty and colours_matter(
        placements.problem
    )


def _placements(layout: Iterable[Laid]) -> tuple[Placement, ...]:
    return tuple(Placement(piece.colour, cells_of(area)) for piece, area in layout)
