"""Fit, stars and bridge: deal a hand for a small board, then tighten it to one solution.

A hole goes where the chosen solution leaves a cell free, and a star where it covers one, so that
solution survives while its rivals go.
"""

from collections.abc import Iterator
from random import Random

from generator.trigon.draft import (
    Draft,
    Laid,
    areas_by_colour,
    fair_grade,
    has_giveaway,
    meets_standards,
    some_solutions,
)
from generator.trigon.outlines import inland, random_outline
from puzzles.record import Difficulty
from puzzles.trigon.pieces import SHAPES, Colour, Piece
from puzzles.trigon.record import Kind
from solver.trigon.deduction.areas import (
    Area,
    cell_numbers,
    members,
    parts,
    places_within,
    with_corners,
    with_sides,
)
from solver.trigon.deduction.table import Setting, Table

#: For each grade, the choices of how many pieces of each colour are in hand.
_HANDS = {
    Difficulty.EASY: ((3,), (2, 1), (2, 2), (3, 1)),
    Difficulty.MEDIUM: ((3,), (4,), (2, 2), (3, 1), (3, 2), (2, 2, 1)),
    Difficulty.HARD: ((4,), (2, 2), (3, 2), (2, 2, 1), (2, 2, 2)),
    Difficulty.EXPERT: ((5,), (3, 2), (3, 3), (2, 2, 2), (3, 2, 2)),
}
#: Cells of board for each cell of the pieces, by the number of colours: one colour needs gaps.
_ROOM = {1: 1.65, 2: 1.35, 3: 1.22}
_HAND_SHAPES = [shape for shape, cells in SHAPES.items() if len(cells) >= 4]
_PIER_SHAPES = [shape for shape, cells in SHAPES.items() if len(cells) <= 4]
_DEALS = 60
_RIVALS = 24
_MOST_STARS = 5


def drafts(kind: Kind, difficulty: Difficulty, random: Random) -> Iterator[Draft]:
    for _ in range(_DEALS):
        hand = _deal(random.choice(_HANDS[difficulty]), random)
        cells = sum(piece.size for piece in hand) + (6 if kind is Kind.BRIDGE else 0)
        room = _ROOM[len({piece.colour for piece in hand})] + (0 if kind is Kind.FIT else 0.1)
        outline = random_outline(random, round(cells * room))
        given = _piers(outline, hand, random) if kind is Kind.BRIDGE else ()
        if given is None:
            continue
        draft = _Tightening(kind, outline, hand, given, random).draft(difficulty)
        if draft and meets_standards(draft.setting(), difficulty):
            yield draft


def _deal(counts: tuple[int, ...], random: Random) -> tuple[Piece, ...]:
    colours = [colour for colour, count in zip(Colour, counts, strict=False) for _ in range(count)]
    return tuple(map(Piece, colours, random.sample(_HAND_SHAPES, len(colours))))


def _piers(outline: Area, hand: tuple[Piece, ...], random: Random) -> tuple[Laid, ...] | None:
    """Two small pieces on the shore, well apart, in the colour that has most pieces in hand."""
    colour, shore = hand[0].colour, outline & ~inland(outline)
    shapes = [shape for shape in _PIER_SHAPES if Piece(colour, shape) not in hand]
    piers, room = [], outline
    for shape in random.sample(shapes, 2):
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


class _Tightening:
    def __init__(
        self,
        kind: Kind,
        outline: Area,
        hand: tuple[Piece, ...],
        given: tuple[Laid, ...],
        random: Random,
    ) -> None:
        self._kind, self._outline, self._given, self._random = kind, outline, given, random
        self._table = Table(Setting(outline, hand, areas_by_colour(given)))
        self._holes = self._stars = self._used = 0

    def draft(self, difficulty: Difficulty) -> Draft | None:
        table = self._table
        if not (solutions := some_solutions(table, table.start(), _RIVALS)):
            return None
        chosen = self._random.choice(solutions)
        self._used = self._cells_used(chosen)
        while True:
            position = table.start(self._holes, self._stars)
            if difficulty is not Difficulty.EASY and has_giveaway(table, position):
                return None
            found = some_solutions(table, position, _RIVALS)
            rivals = [self._cells_used(rival) for rival in found if set(rival) != set(chosen)]
            if self._used in rivals:
                return None
            if not rivals and self._has_its_marks() and fair_grade(table, position, difficulty):
                solution = tuple(Laid(table.piece(n), table.areas[n]) for n in chosen)
                draft = Draft(self._outline ^ self._holes, self._given, solution, self._stars)
                return draft if self._stars_matter() else None
            if not self._add_star(rivals) and not self._add_hole(rivals, position.options):
                return None

    def _cells_used(self, solution: tuple[int, ...]) -> Area:
        return sum(self._table.areas[option] for option in solution)

    def _has_its_marks(self) -> bool:
        if self._kind is Kind.STARS:
            return self._stars.bit_count() >= 2
        return self._kind is Kind.BRIDGE or self._holes != 0

    def _stars_matter(self) -> bool:
        starless = self._table.start(self._holes)
        return not self._stars or len(some_solutions(self._table, starless, 2)) == 2

    def _add_star(self, rivals: list[Area]) -> bool:
        """On the cell that fewest rivals cover, and then that fewest placements do."""
        room = self._used & ~with_corners(self._stars)
        if self._kind is not Kind.STARS or self._stars.bit_count() == _MOST_STARS or not room:
            return False

        def weakness(cell: int) -> tuple[int, int]:
            covering = self._table.covering[cell].bit_count()
            return sum(rival >> cell & 1 for rival in rivals), covering

        cell = min(members(room), key=weakness)
        if self._has_its_marks() and weakness(cell)[0] == len(rivals):
            return False
        self._stars |= 1 << cell
        return True

    def _add_hole(self, rivals: list[Area], options: int) -> bool:
        """On the cell that most rivals use, and then that most placements do."""
        free = self._table.setting.free ^ self._holes
        room = inland(self._outline) & free & ~self._used
        cells = [cell for cell in members(room) if len(parts(free ^ 1 << cell)) == 1]
        if not cells or 8 * self._holes.bit_count() >= self._outline.bit_count():
            return False

        def strength(cell: int) -> tuple[int, int]:
            covering = (self._table.covering[cell] & options).bit_count()
            return sum(rival >> cell & 1 for rival in rivals), covering

        self._holes |= 1 << max(cells, key=strength)
        return True
