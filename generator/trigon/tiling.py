"""Tilings: cut an outline into pieces, colour them by the rules, and leave a few in place."""

from collections.abc import Iterator
from functools import cache, reduce
from itertools import islice
from operator import or_
from random import Random

from generator.trigon.draft import Draft, Laid, meets_standards
from generator.trigon.outlines import inland, random_outline
from puzzles.record import Difficulty
from puzzles.trigon.pieces import SHAPES, Colour, Piece
from solver.trigon.deduction.areas import (
    Area,
    cell_numbers,
    members,
    parts,
    places_within,
    with_corners,
    with_sides,
)
from solver.trigon.deduction.placement_index import PlacementIndex

Cut = tuple[str, Area]

#: For each grade, the choices of how many pieces are in hand and how many are given.
_PIECE_COUNTS = {
    Difficulty.EASY: ((5, 1), (5, 2), (6, 2)),
    Difficulty.MEDIUM: ((5, 0), (5, 1), (6, 1), (7, 1), (7, 2)),
    Difficulty.HARD: ((5, 0), (6, 0), (6, 1), (7, 1), (8, 1), (8, 2)),
    Difficulty.EXPERT: ((6, 0), (7, 0), (7, 1), (8, 1), (8, 2), (9, 1)),
}
_CELLS_A_PIECE = 5.2
_OUTLINES = 20
_CUTTINGS = 60
_LAYOUTS = 6


def drafts(difficulty: Difficulty, random: Random) -> Iterator[Draft]:
    in_hand, given = random.choice(_PIECE_COUNTS[difficulty])
    for _ in range(_OUTLINES):
        outline = _outline(random, in_hand + given, has_given=given > 0)
        for layout in islice(_layouts(outline, in_hand + given, random), _LAYOUTS):
            for _ in range(3 if given else 1):
                random.shuffle(layout)
                draft = Draft(outline, tuple(layout[:given]), tuple(layout[given:]), outline)
                if _is_worth_grading(draft) and meets_standards(
                    PlacementIndex(draft.problem()), difficulty
                ):
                    yield draft


def _outline(random: Random, pieces: int, has_given: bool) -> Area:
    """A symmetric outline needs a given piece or a hole, or its solution would have a twin."""
    lopsided = not has_given and random.random() < 0.5
    outline = random_outline(random, round(pieces * _CELLS_A_PIECE), lopsided)
    if has_given or lopsided:
        return outline
    return outline ^ 1 << random.choice(cell_numbers(inland(outline)))


def _is_worth_grading(draft: Draft) -> bool:
    free = sum(laid.area for laid in draft.solution)
    colours = {laid.piece.colour for laid in draft.solution}
    return len(colours) > 1 and len(parts(free)) == 1


def _layouts(outline: Area, count: int, random: Random) -> Iterator[list[Laid]]:
    starting_at: dict[Area, list[Cut]] = {}
    for shape, cells in SHAPES.items():
        for area in places_within(shape, outline) if len(cells) > 2 else ():
            starting_at.setdefault(area & -area, []).append((shape, area))
    for _ in range(_CUTTINGS):
        cutting = next(_cuttings(outline, count, starting_at, random, iter(range(300))), None)
        if cutting and (layout := _coloured(cutting, random)):
            yield layout


def _cuttings(
    free: Area,
    count: int,
    starting_at: dict[Area, list[Cut]],
    random: Random,
    budget: Iterator[int],
) -> Iterator[list[Cut]]:
    """Ways to cut an area into so many pieces, until they or the budget run out."""
    if not 3 * count <= free.bit_count() <= 6 * count:
        return
    if not free:
        yield []
    fitting = [cut for cut in starting_at.get(free & -free, ()) if cut[1] & free == cut[1]]
    random.shuffle(fitting)
    for cut, _ in zip(fitting, budget, strict=False):
        for rest in _cuttings(free ^ cut[1], count - 1, starting_at, random, budget):
            yield [cut, *rest]


def _coloured(cutting: list[Cut], random: Random) -> list[Laid] | None:
    """A random legal colouring. Here a set of cuts is an integer, with a bit for each."""
    barred, linked = [], []
    for shape, area in cutting:
        sides, corners = with_sides(area), with_corners(area)
        rivals = [twin == shape or other & sides != 0 for twin, other in cutting]
        barred.append(sum(rival << index for index, rival in enumerate(rivals)))
        linked.append(sum(1 << index for index, cut in enumerate(cutting) if cut[1] & corners))

    def with_links(cuts: int) -> int:
        return reduce(or_, (linked[index] & ~barred[index] for index in members(cuts)), cuts)

    if len(parts((1 << len(cutting)) - 1, with_links)) > len(Colour):
        return None
    is_joined = cache(lambda cuts: len(parts(cuts, with_links)) == 1)
    legal = [colours for colours in _colourings(barred) if all(map(is_joined, colours))]
    if not legal:
        return None
    return [
        Laid(Piece(colour, cutting[index][0]), cutting[index][1])
        for colour, cuts in zip(Colour, random.choice(legal), strict=False)
        for index in members(cuts)
    ]


def _colourings(barred: list[int]) -> list[tuple[int, ...]]:
    """The ways to share the cuts among the colours, keeping each from those that it bars."""
    colourings: list[tuple[int, ...]] = [()]
    for index, rivals in enumerate(barred):
        colourings = [
            (*colours[:slot], cuts | 1 << index, *colours[slot + 1 :])
            for colours in colourings
            for slot, cuts in enumerate((*colours, 0)[: len(Colour)])
            if not cuts & rivals
        ]
    return colourings
