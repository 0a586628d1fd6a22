"""Fit, stars and bridge: deal a hand for a small board, then tighten it to one solution.

A hole goes where the chosen solution leaves a cell free, and a star where it covers one, so that
solution survives while its rivals go.
"""

from collections.abc import Iterator
from random import Random
from typing import NamedTuple

from generator.trigon.fairness import fair_grade
from generator.trigon.outlines import inland, random_outline
from generator.trigon.resting import resting_shapes
from generator.trigon.search import Search
from generator.trigon.sketch import (
    Laid,
    Sketch,
    covered_areas,
    has_giveaway,
    meets_standards,
)
from puzzles.record import Difficulty
from puzzles.trigon.pieces import SHAPES, Colour, Piece
from puzzles.trigon.record import Kind
from solver.trigon.area_problem import AreaProblem
from solver.trigon.deduction.areas import (
    Area,
    members,
    parts,
    places_within,
    with_corners,
)
from solver.trigon.deduction.placement_index import Options, PlacementIndex

#: For each grade, the choices of how many pieces of each colour are in hand.
_HANDS = {
    Difficulty.EASY: ((3,), (2, 1), (2, 2), (3, 1)),
    Difficulty.MEDIUM: ((4,), (2, 2), (3, 1), (3, 2)),
    Difficulty.HARD: ((4,), (2, 2), (5,), (3, 2), (4, 1), (2, 2, 1)),
    Difficulty.EXPERT: ((4,), (2, 2), (3, 2), (4, 1), (2, 2, 1), (3, 3)),
}
#: Cells of board for each cell of the pieces, by the number of colours: one colour needs gaps.
_ROOM = {1: 1.65, 2: 1.35, 3: 1.22}
#: Stars tighten a board by themselves, and a fit has little but its shore to do so.
_MORE_ROOM = {Kind.STARS: 0.1, Kind.BRIDGE: 0.0, Kind.FIT: -0.1}
#: The choices of how many pieces are given. One that the hand must join leaves it fewer places.
_PIERS = {Kind.STARS: (0,), Kind.BRIDGE: (2,), Kind.FIT: (0, 1)}
_CELLS_A_PIER = 3.5
_HAND_SHAPES = [shape for shape, cells in SHAPES.items() if len(cells) >= 4]
_PIER_SHAPES = [shape for shape, cells in SHAPES.items() if 2 <= len(cells) <= 4]
#: How many deals one try may make, by the size of the hand: large hands are slow to search.
_DEALS = {3: 200, 4: 200, 5: 120, 6: 40}
_MOST_SOLUTIONS = 150
_SOLUTIONS_TRIED = 4
_MOST_STARS = 5
_CELLS_A_HOLE = 9


class _Deal(NamedTuple):
    placements: PlacementIndex
    given: tuple[Laid, ...]
    holes: Area
    #: Every solution, with the cells that it covers.
    solutions: dict[Options, Area]


def sketches(kind: Kind, difficulty: Difficulty, random: Random) -> Iterator[Sketch]:
    counts, resting = random.choice(_HANDS[difficulty]), resting_shapes(random)
    shapes = [shape for shape in _HAND_SHAPES if shape not in resting]
    for _ in range(_DEALS[sum(counts)]):
        if not (deal := _deal(kind, _hand(counts, shapes, random), random)):
            continue
        tried = min(_SOLUTIONS_TRIED, len(deal.solutions))
        for chosen in random.sample(list(deal.solutions), tried):
            sketch = _Tightening(deal, kind, chosen).sketch(difficulty)
            if sketch and meets_standards(PlacementIndex(sketch.problem()), difficulty):
                yield sketch


def _hand(counts: tuple[int, ...], shapes: list[str], random: Random) -> tuple[Piece, ...]:
    colours = [colour for colour, count in zip(Colour, counts, strict=False) for _ in range(count)]
    return tuple(map(Piece, colours, random.sample(shapes, len(colours))))


def _deal(kind: Kind, hand: tuple[Piece, ...], random: Random) -> _Deal | None:
    """A board with its first holes, if the hand has few enough solutions on it to list them."""
    piers = random.choice(_PIERS[kind])
    cells = sum(piece.size for piece in hand) + piers * _CELLS_A_PIER
    room = _ROOM[len({piece.colour for piece in hand})] + _MORE_ROOM[kind]
    outline = random_outline(random, round(cells * room))
    given = _piers(outline, hand, piers, random)
    if given is None:
        return None
    placements, holes = PlacementIndex(AreaProblem(outline, hand, covered_areas(given))), 0
    for _ in range(max(1, len(hand) - 3)):
        if not (places := _new_holes(outline, holes, 0, placements.problem.free)):
            return None
        holes |= 1 << random.choice(places)
    found = Search(placements, placements.start(holes)).every_solution(_MOST_SOLUTIONS)
    solutions = {each: sum(placements.areas[n] for n in members(each)) for each in found or ()}
    return _Deal(placements, given, holes, solutions)


def _piers(
    outline: Area, hand: tuple[Piece, ...], count: int, random: Random
) -> tuple[Laid, ...] | None:
    """Small pieces on the shore, well apart.

    Two take the colour that has most pieces in hand, and one alone the colour that has fewest.
    """
    colour, shore = hand[0 if count > 1 else -1].colour, outline & ~inland(outline)
    shapes = [shape for shape in _PIER_SHAPES if Piece(colour, shape) not in hand]
    piers, room = [], outline
    for shape in random.sample(shapes, count):
        places = [
            area
            for area in places_within(shape, room)
            if area & shore and len(parts(outline ^ area)) == 1
        ]
        if not places:
            return None
        piers.append(Laid(Piece(colour, shape), random.choice(places)))
        room &= ~with_corners(with_corners(with_corners(piers[-1].area)))
    return tuple(piers)


def _new_holes(outline: Area, holes: Area, taken: Area, free: Area) -> list[int]:
    """Where one more hole could go. Holes never meet at a mere point, nor cut the board in two."""
    if _CELLS_A_HOLE * holes.bit_count() >= outline.bit_count():
        return []
    return [
        cell
        for cell in members(inland(outline) & free & ~holes & ~taken)
        if parts(more := holes | 1 << cell) == parts(more, with_corners)
        and len(parts(free & ~more)) == 1
    ]


class _Tightening:
    """Marks added to one deal for the sake of one of its solutions."""

    def __init__(self, deal: _Deal, kind: Kind, chosen: Options) -> None:
        self._deal, self._placements, self._kind, self._chosen = deal, deal.placements, kind, chosen
        self._holes, self._stars = deal.holes, 0
        self._used = deal.solutions[chosen]
        self._rivals = [used for other, used in deal.solutions.items() if other != chosen]

    def sketch(self, hardest: Difficulty) -> Sketch | None:
        """The loosest form that is no harder than asked, if there is one."""
        placements = self._placements
        if self._used in self._rivals:
            return None
        while True:
            position = placements.start(self._holes, self._stars)
            if hardest is not Difficulty.EASY and has_giveaway(placements, position):
                return None
            wants_stars = self._kind is Kind.STARS and self._stars.bit_count() < 2
            if not self._rivals and not wants_stars and fair_grade(placements, position, hardest):
                break
            if not self._add_star(wants_stars) and not self._add_hole(position.options):
                return None
        if (
            self._stars
            and sum(not used & self._holes for used in self._deal.solutions.values()) < 2
        ):
            return None
        solution = tuple(
            Laid(placements.piece(n), placements.areas[n]) for n in members(self._chosen)
        )
        return Sketch(
            placements.problem.board ^ self._holes, self._deal.given, solution, self._stars
        )

    def _add_star(self, is_needed: bool) -> bool:
        """On the cell that fewest rivals cover, and then that fewest placements do."""
        room = self._used & ~with_corners(self._stars)
        if self._kind is not Kind.STARS or self._stars.bit_count() == _MOST_STARS or not room:
            return False
        star = 1 << min(members(room), key=self._popularity)
        left = [used for used in self._rivals if used & star]
        if self._rivals and left == self._rivals and not is_needed:
            return False
        self._stars |= star
        self._rivals = left
        return True

    def _add_hole(self, options: Options) -> bool:
        """On the cell that most rivals cover, and then that most placements do."""
        problem = self._placements.problem
        if not (cells := _new_holes(problem.board, self._holes, self._used, problem.free)):
            return False
        hole = 1 << max(cells, key=lambda cell: self._popularity(cell, options))
        self._holes |= hole
        self._rivals = [used for used in self._rivals if not used & hole]
        return True

    def _popularity(self, cell: int, options: Options = -1) -> tuple[int, int]:
        covering = self._placements.covering[cell] & options
        return sum(used >> cell & 1 for used in self._rivals), covering.bit_count()
