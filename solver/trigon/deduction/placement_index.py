"""Every placement that a problem allows, numbered once, so that a set of them is an integer."""

from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

from puzzles.trigon.pieces import Colour, Piece, Placement
from solver.trigon.area_problem import AreaProblem
from solver.trigon.deduction.areas import (
    Area,
    cell_numbers,
    cells_of,
    members,
    parts,
    places_within,
    with_corners,
    with_sides,
)

#: A set of the index's placements: bit n stands for placement n.
Options = int

#: A long search of an open board meets more areas than it should keep.
_REMEMBERED, _REMEMBERED_BITS = 8192, 1 << 26


class AreaPosition(NamedTuple):
    """A puzzle part of the way to its solution."""

    #: The placements that the board accepts: they overlap nothing, nor lie beside their colour.
    fitting: Options
    #: Those of them that also do what a last piece must.
    options: Options
    #: The pieces in hand, by their index in the problem's hand.
    hand: tuple[int, ...]
    free: Area
    #: The cells that must still be covered.
    bare: Area
    #: For each colour, its groups on the board.
    groups: dict[Colour, tuple[Area, ...]]


class PlacementIndex:
    """Colours with no piece in hand are taken to be in order, as they are in any sound puzzle.

    With `colour_rules` off, pieces need only fit: that shows whether the colours matter.
    """

    def __init__(self, problem: AreaProblem, colour_rules: bool = True) -> None:
        self.problem, self.colour_rules = problem, colour_rules
        self.areas: list[Area] = []
        self.owners: list[int] = []
        self.of_piece: list[Options] = []
        self.of_colour = dict.fromkeys(Colour, 0)
        self._free = problem.free
        self.covering: dict[int, Options] = dict.fromkeys(cell_numbers(self._free), 0)
        for index, (colour, shape) in enumerate(problem.hand):
            barred = with_sides(problem.given[colour]) if colour_rules else 0
            places = places_within(shape, problem.free & ~barred)
            self.of_piece.append((1 << len(places)) - 1 << len(self.areas))
            self.of_colour[colour] |= self.of_piece[index]
            self.areas += places
            self.owners += [index] * len(places)
        for option, area in enumerate(self.areas):
            bit = 1 << option
            for cell in cell_numbers(area):
                self.covering[cell] |= bit
        # A search asks about the same few areas again and again.
        remembered = lru_cache(min(_REMEMBERED, _REMEMBERED_BITS // (len(self.areas) + 1)))
        self.meeting, self.touching = remembered(self._meeting), remembered(self._touching)
        self.clashing = remembered(self._clashing)

    def start(self, holes: Area = 0, stars: Area = 0) -> AreaPosition:
        """The opening position, or what it would be with more holes and stars."""
        problem = self.problem
        groups = {colour: tuple(parts(problem.given[colour], with_corners)) for colour in Colour}
        fitting = sum(self.of_piece) & ~self.meeting(holes)
        position = AreaPosition(
            fitting=fitting,
            options=fitting,
            hand=tuple(range(len(problem.hand))),
            free=problem.free & ~holes,
            bare=(problem.cover | stars) & problem.free,
            groups=groups,
        )
        return self._with_last_pieces_bound(position, Colour)

    def lay(self, position: AreaPosition, option: int) -> AreaPosition:
        area, owner = self.areas[option], self.owners[option]
        colour = self.problem.hand[owner].colour
        joined, apart = area, []
        for group in position.groups[colour]:
            if self.touching(group) >> option & 1:
                joined |= group
            else:
                apart.append(group)
        clear = ~self.clashing(option)
        after = AreaPosition(
            position.fitting & clear,
            position.options & clear,
            tuple(piece for piece in position.hand if piece != owner),
            position.free & ~area,
            position.bare & ~area,
            position.groups | {colour: (joined, *apart)},
        )
        return self._with_last_pieces_bound(after, (colour,))

    def _clashing(self, option: int) -> Options:
        """The placements that cannot stand with this one, itself included."""
        area, owner = self.areas[option], self.owners[option]
        clashing = self.of_piece[owner] | self.meeting(area)
        if self.colour_rules:
            own = self.of_colour[self.problem.hand[owner].colour]
            clashing |= own & self.meeting(with_sides(area))
        return clashing

    def _meeting(self, area: Area) -> Options:
        """The placements that cover some cell of the area."""
        options = 0
        for cell in cell_numbers(area & self._free):
            options |= self.covering[cell]
        return options

    def _touching(self, area: Area) -> Options:
        """The placements that share a grid point with the area."""
        return self.meeting(with_corners(area))

    def in_hand(self, position: AreaPosition, colour: Colour) -> list[int]:
        hand = self.problem.hand
        return [piece for piece in position.hand if hand[piece].colour is colour]

    def piece(self, option: int) -> Piece:
        return self.problem.hand[self.owners[option]]

    def placement(self, option: int) -> Placement:
        return Placement(self.piece(option).colour, cells_of(self.areas[option]))

    def option(self, colour: Colour, area: Area) -> int:
        """The number of a placement that the index holds."""
        return next(n for n in members(self.of_colour[colour]) if self.areas[n] == area)

    def _with_last_pieces_bound(
        self, position: AreaPosition, colours: Iterable[Colour]
    ) -> AreaPosition:
        """A colour's last piece must complete its group, and the very last must leave none bare."""
        options = position.options
        for colour in colours if self.colour_rules else ():
            if len(last := self.in_hand(position, colour)) == 1:
                completing = self.completing(position.groups[colour])
                options &= completing | ~self.of_piece[last[0]]
        if len(position.hand) == 1:
            options &= self.covering_all(position.bare)
        return position if options == position.options else position._replace(options=options)

    def completing(self, groups: tuple[Area, ...]) -> Options:
        """The placements that would make these groups one, on a start if there are starts."""
        options = self.meeting(self.problem.starts) if self.lacks_start(groups) else -1
        for group in groups:
            options &= self.touching(group)
        return options

    def lacks_start(self, groups: tuple[Area, ...]) -> bool:
        return bool(self.problem.starts) and not self.problem.starts & sum(groups)

    def covering_all(self, area: Area) -> Options:
        options = -1
        for cell in members(area):
            options &= self.covering[cell]
        return options
