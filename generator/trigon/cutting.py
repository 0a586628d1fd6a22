"""Cutting an outline into coloured pieces that obey the rules.

Colouring a finished cutting seldom works beyond a dozen pieces. So each piece takes its colour as
it is cut, and must touch that colour at a point, as in a game.
"""

from collections.abc import Iterator
from functools import reduce
from operator import or_
from random import Random
from typing import NamedTuple

from generator.trigon.sketch import Laid
from puzzles.trigon.pieces import ORIENTATIONS, SHAPES, SINGLE_TRIANGLE, Colour, Piece
from solver.trigon.area_problem import AreaProblem
from solver.trigon.deduction.areas import Area, cell_numbers, members, with_corners, with_sides
from solver.trigon.deduction.placement_index import Options, PlacementIndex

_ONE_OF_EACH = tuple(Piece(Colour.BLUE, shape) for shape in SHAPES if shape != SINGLE_TRIANGLE)
#: How many pieces one attempt may cut, counting those that it takes back, and how many it may try
#: on one cell. An early mistake shows late, so starting again beats searching on.
_BUDGET, _TRIES_A_CELL = 150, 4
#: How many times likelier a cut is for each cell that it has, while there is room for large pieces
#: and when there is not, and for each side fewer that it shares with a free cell.
_PULL_OF_SIZE, _PULL_OF_SIZE_WHEN_CRAMPED, _PULL_OF_A_SNUG_FIT = 5, 1.5, 2


class _Cutting(NamedTuple):
    laid: tuple[Laid, ...]
    free: Area
    #: The cells to cover next: those that touch the pieces so far.
    edge: Area
    #: For each colour, the cuts that overlap nothing, and share no side or shape with it.
    allowed: dict[Colour, Options]
    #: For each colour in use, the cuts that touch it.
    touching: dict[Colour, Options]


class Cutter:
    """Random layouts of about so many pieces that fill one outline."""

    def __init__(self, outline: Area, pieces: int, random: Random) -> None:
        self._outline, self._pieces, self._random = outline, pieces, random
        bare = AreaProblem(outline, _ONE_OF_EACH, dict.fromkeys(Colour, 0))
        self._cuts = PlacementIndex(bare, colour_rules=False)
        self._budget = 0

    def layouts(self, attempts: int) -> Iterator[tuple[Laid, ...]]:
        allowed = dict.fromkeys(Colour, sum(self._cuts.of_piece))
        for _ in range(attempts):
            self._budget = _BUDGET
            first = 1 << self._random.choice(cell_numbers(self._outline))
            if layout := self._finished(_Cutting((), self._outline, first, allowed, {})):
                yield layout

    def _finished(self, cutting: _Cutting) -> tuple[Laid, ...] | None:
        if not cutting.free:
            return cutting.laid
        choices = sorted(self._choices(cutting), key=lambda choice: self._wait(cutting, choice[1]))
        for colour, cut in choices[:_TRIES_A_CELL]:
            if not self._budget:
                break
            self._budget -= 1
            if layout := self._finished(self._after(cutting, colour, cut)):
                return layout
        return None

    def _choices(self, cutting: _Cutting) -> list[tuple[Colour, int]]:
        """The ways to cover the tightest cell of the edge, or none if some cell is lost."""
        ready = {
            colour: cuts & cutting.allowed[colour] for colour, cuts in cutting.touching.items()
        }
        if unused := [colour for colour in Colour if colour not in ready]:
            ready[unused[0]] = cutting.allowed[unused[0]]
        now = reduce(or_, ready.values())
        ever = reduce(or_, (cutting.allowed[colour] for colour in ready if ready[colour]), 0)
        covering = [self._cuts.covering[cell] for cell in members(cutting.edge)]
        if not all(cuts & ever for cuts in covering):
            return []
        tightest = min(
            filter(None, (cuts & now for cuts in covering)), key=int.bit_count, default=0
        )
        return [(colour, cut) for colour in ready for cut in members(ready[colour] & tightest)]

    def _wait(self, cutting: _Cutting, cut: int) -> float:
        """A random number that tends to be lower for better cuts: sorting by it shuffles them."""
        area = self._cuts.areas[cut]
        is_cramped = cutting.free.bit_count() <= 5 * (self._pieces - len(cutting.laid))
        pull = _PULL_OF_SIZE_WHEN_CRAMPED if is_cramped else _PULL_OF_SIZE
        left = cutting.free ^ area
        exposed = sum((with_sides(1 << cell) & left).bit_count() for cell in cell_numbers(area))
        weight = pull ** area.bit_count() / _PULL_OF_A_SNUG_FIT**exposed
        # Otherwise the shapes that can lie in the most ways would be in most hands.
        ways = len(ORIENTATIONS[self._cuts.piece(cut).shape])
        return self._random.expovariate(weight / max(ways, 4))

    def _after(self, cutting: _Cutting, colour: Colour, cut: int) -> _Cutting:
        cuts, area = self._cuts, self._cuts.areas[cut]
        clear, free = ~cuts.meeting(area), cutting.free ^ area
        allowed = {each: options & clear for each, options in cutting.allowed.items()}
        allowed[colour] &= ~(cuts.of_piece[cuts.owners[cut]] | cuts.meeting(with_sides(area)))
        return _Cutting(
            (*cutting.laid, Laid(Piece(colour, cuts.piece(cut).shape), area)),
            free,
            (cutting.edge | with_corners(area)) & free,
            allowed,
            cutting.touching | {colour: cutting.touching.get(colour, 0) | cuts.touching(area)},
        )
