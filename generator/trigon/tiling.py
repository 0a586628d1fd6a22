"""Tilings: cut an outline into pieces, colour them by the rules, and leave a few in place."""

from collections.abc import Iterator
from itertools import islice
from random import Random

from generator.trigon.draft import Draft, Laid, areas_by_colour, meets_standards
from generator.trigon.outlines import inland, random_outline
from puzzles.record import Difficulty
from puzzles.trigon.pieces import SHAPES, Colour, Piece
from solver.trigon.deduction.areas import (
    Area,
    cell_numbers,
    parts,
    places_within,
    with_corners,
    with_sides,
)

Cut = tuple[str, Area]

#: For each grade, the choices of how many pieces are in hand and how many are given.
_PIECE_COUNTS = {
    Difficulty.EASY: ((5, 1), (5, 2), (6, 1), (6, 2)),
    Difficulty.MEDIUM: ((5, 0), (6, 0), (6, 1), (7, 1), (7, 2)),
    Difficulty.HARD: ((6, 0), (7, 0), (7, 1), (8, 1)),
    Difficulty.EXPERT: ((7, 0), (8, 0), (8, 1), (9, 0), (9, 1), (10, 0)),
}
_CELLS_A_PIECE = 5.2
_OUTLINES = 12
_CUTTINGS = 60
_LAYOUTS = 6


def drafts(difficulty: Difficulty, random: Random) -> Iterator[Draft]:
    for _ in range(_OUTLINES):
        in_hand, given = random.choice(_PIECE_COUNTS[difficulty])
        outline = _outline(random, in_hand + given, has_given=given > 0)
        for layout in islice(_layouts(outline, in_hand + given, random), _LAYOUTS):
            for _ in range(3 if given else 1):
                random.shuffle(layout)
                draft = Draft(outline, tuple(layout[:given]), tuple(layout[given:]), outline)
                if _is_worth_grading(draft) and meets_standards(draft.setting(), difficulty):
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
    return len(areas_by_colour(draft.solution)) > 1 and len(parts(free)) == 1


def _layouts(outline: Area, count: int, random: Random) -> Iterator[list[Laid]]:
    starting_at: dict[Area, list[Cut]] = {}
    for shape, cells in SHAPES.items():
        for area in places_within(shape, outline) if len(cells) > 2 else ():
            starting_at.setdefault(area & -area, []).append((shape, area))
    for _ in range(_CUTTINGS):
        for cuts in starting_at.values():
            random.shuffle(cuts)
        cutting = next(_cuttings(outline, count, starting_at, iter(range(300))), None)
        if cutting and (layout := _coloured(cutting, random)):
            yield layout


def _cuttings(
    free: Area, count: int, starting_at: dict[Area, list[Cut]], budget: Iterator[int]
) -> Iterator[list[Cut]]:
    """Ways to cut an area into so many pieces, until they or the budget run out."""
    if not 3 * count <= free.bit_count() <= 6 * count:
        return
    if not free:
        yield []
    fitting = (cut for cut in starting_at.get(free & -free, ()) if cut[1] & free == cut[1])
    for cut, _ in zip(fitting, budget, strict=False):
        for rest in _cuttings(free ^ cut[1], count - 1, starting_at, budget):
            yield [cut, *rest]


def _coloured(cutting: list[Cut], random: Random) -> list[Laid] | None:
    layouts = [
        layout
        for layout in _colourings(cutting, [])
        if all(len(parts(area, with_corners)) == 1 for area in areas_by_colour(layout).values())
    ]
    return random.choice(layouts) if layouts else None


def _colourings(cutting: list[Cut], done: list[Laid]) -> Iterator[list[Laid]]:
    """The colourings without side contact or a piece used twice, up to swapping colours."""
    if len(done) == len(cutting):
        yield done
        return
    shape, area = cutting[len(done)]
    sides = with_sides(area)
    barred = {piece.colour for piece, other in done if other & sides or piece.shape == shape}
    for colour in list(Colour)[: len({piece.colour for piece, _ in done}) + 1]:
        if colour not in barred:
            yield from _colourings(cutting, [*done, Laid(Piece(colour, shape), area)])
