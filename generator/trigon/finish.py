"""Finishes: lift pieces from a solved solitaire, one at a time, while one solution remains.

Pieces lifted far apart leave gaps of their own shape, which is no puzzle. So the walk favours
pieces beside a gap, and puts back first those that have nowhere else to go.
"""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from random import Random

from generator.trigon.resting import resting_shapes
from generator.trigon.search import has_one_solution
from generator.trigon.sketch import Laid, Sketch, covered_areas, meets_standards
from puzzles.record import Difficulty
from puzzles.trigon.board import BOARD, STARTS
from puzzles.trigon.pieces import Placement
from solver.trigon.deduction.areas import Area, area_of, parts, with_corners, with_sides
from solver.trigon.deduction.placement_index import PlacementIndex

_HAND_SIZES = {
    Difficulty.EASY: range(4, 9),
    Difficulty.MEDIUM: range(5, 10),
    Difficulty.HARD: range(6, 11),
    Difficulty.EXPERT: range(7, 13),
}
_BOARD, _STARTS = area_of(BOARD), area_of(STARTS)
_MOVES = 250
_PULL_OF_A_GAP = 12
_PULL_OF_A_GIVEAWAY = 30


def sketches(
    solitaire: Sequence[Placement], difficulty: Difficulty, random: Random
) -> Iterator[Sketch]:
    layout = tuple(Laid(laid.piece, area_of(laid.cells)) for laid in solitaire if laid.piece)
    sketch = Sketch(_BOARD, layout, (), starts=_STARTS)
    sizes = _HAND_SIZES[difficulty]
    aim, resting = random.choice(sizes), resting_shapes(random)
    is_sound: dict[frozenset[Laid], bool] = {}
    for _ in range(_MOVES):
        looser = _with_one_lifted(sketch, resting, random)
        hand = frozenset(looser.solution)
        if hand not in is_sound:
            placements = PlacementIndex(looser.problem())
            is_sound[hand] = has_one_solution(placements)
            ready = is_sound[hand] and sizes[0] <= len(hand) >= aim - 2
            if ready and meets_standards(placements, difficulty):
                yield looser
        if is_sound[hand]:
            sketch = looser
        if len(sketch.solution) >= aim or (sketch.solution and random.random() < 0.15):
            sketch = _with_one_put_back(sketch, random)


def _with_one_lifted(sketch: Sketch, resting: set[str], random: Random) -> Sketch:
    """The pieces that stay are still a legal position."""
    colours = covered_areas(sketch.given)
    loose = [laid for laid in sketch.given if _is_legal(colours[laid.piece.colour] ^ laid.area)]
    loose = [laid for laid in loose if laid.piece.shape not in resting] or loose
    gaps = sketch.gap
    shore = with_sides(gaps | with_sides(gaps) & sketch.problem().free)
    weights = [_PULL_OF_A_GAP if laid.area & shore else 1 for laid in loose]
    (lifted,) = random.choices(loose, weights)
    return sketch.lifting(lifted)


def _with_one_put_back(sketch: Sketch, random: Random) -> Sketch:
    placements = PlacementIndex(sketch.problem())
    options = placements.start().options
    weights = [
        _is_legal(placements.problem.given[piece.colour] | area)
        * (_PULL_OF_A_GIVEAWAY if (options & places).bit_count() == 1 else 1)
        for (piece, area), places in zip(sketch.solution, placements.of_piece, strict=True)
    ]
    (laid,) = random.choices(sketch.solution, weights)
    return sketch.putting_back(laid)


@lru_cache(maxsize=1 << 14)
def _is_legal(colour: Area) -> bool:
    return bool(colour & _STARTS) and len(parts(colour, with_corners)) == 1
