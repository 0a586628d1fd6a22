"""What a colour's need to hold together adds to a proof. A set of places has a bit for each."""

from collections.abc import Mapping
from functools import reduce
from operator import or_

import numpy as np

from puzzles.trigon.pieces import Colour, Piece
from solver.trigon.area_problem import AreaProblem
from solver.trigon.crowding.claims import Array
from solver.trigon.deduction.areas import Area, cell_numbers, members, with_corners

#: A place that has less of its piece than this is not yet in use.
_IN_USE = 0.05
#: A colour needs no forcing through its gates if they have this much share.
_ENOUGH_SHARE = 1.5


class Links:
    """Which places touch which. It needs the places of every piece, as any may be a link."""

    def __init__(
        self, problem: AreaProblem, places: Mapping[Piece, list[Area]], clashes: Array
    ) -> None:
        listed = [(piece, area) for piece, areas in places.items() for area in areas]
        self._count = len(listed)
        self._clashes = [int.from_bytes(row.tobytes(), "little") for row in clashes]
        covering: dict[Colour, dict[int, int]] = {colour: {} for colour in Colour}
        self._of_colour = dict.fromkeys(Colour, 0)
        #: Places that may be their colour's next, with no other piece of the hand laid.
        self._first = 0
        anchors = {
            colour: with_corners(own) or problem.starts or problem.board
            for colour, own in problem.given.items()
        }
        for index, ((colour, _), area) in enumerate(listed):
            self._of_colour[colour] |= 1 << index
            self._first |= bool(area & anchors[colour]) << index
            for cell in cell_numbers(area):
                covering[colour][cell] = covering[colour].get(cell, 0) | 1 << index
        self._touching = []
        for index, ((colour, _), area) in enumerate(listed):
            around = (covering[colour].get(cell, 0) for cell in members(with_corners(area) ^ area))
            self._touching.append(reduce(or_, around) & ~self._clashes[index])

    def joinable(self, allowed: Array) -> Array:
        """Those of the places that a chain of them could join to their colour."""
        within = self._as_set(allowed)
        return self._as_array(self._spread(self._first & within, within))

    def gate(self, allowed: Array, shares: Array, most: int) -> int | None:
        """A place through which a colour must pass to use its shares further off, and does not.

        It is of the colour with the fewest such gates, and `most` at most. Any place would do for
        splitting a case, so only the speed of a proof rests on this choice.
        """
        within, share_of = (
            self._as_set(allowed),
            dict(zip(allowed.tolist(), shares.tolist(), strict=True)),
        )
        sure = (
            place for place in allowed[shares > 0.99].tolist() if not self._clashes[place] & within
        )
        settled = sum(1 << place for place in sure)
        laid = self._spread(self._first & settled, settled)
        next_to = (self._first | self._beside(laid)) & within & ~laid
        beyond = within & ~next_to & ~laid
        in_use = self._as_set(allowed[shares > _IN_USE])
        fewest: list[int] = []
        for own in self._of_colour.values():
            far = self._spread(in_use & beyond & own, beyond)
            gates = list(members(self._beside(far) & next_to))
            if 0 < len(gates) <= most and sum(map(share_of.__getitem__, gates)) < _ENOUGH_SHARE:
                fewest, most = gates, len(gates)
        return max(fewest, key=share_of.__getitem__, default=None)

    def with_and_without(self, place: int, allowed: Array) -> tuple[Array, Array]:
        """What is left of the places if this one is used, and if it is not."""
        return self._as_array(self._as_set(allowed) & ~self._clashes[place]), allowed[
            allowed != place
        ]

    def _beside(self, places: int) -> int:
        return reduce(or_, map(self._touching.__getitem__, self._as_array(places).tolist()), 0)

    def _spread(self, reached: int, within: int) -> int:
        frontier = reached
        while frontier:
            frontier = self._beside(frontier) & within & ~reached
            reached |= frontier
        return reached

    def _as_set(self, places: Array) -> int:
        flags = np.zeros(self._count, bool)
        flags[places] = True
        return int.from_bytes(np.packbits(flags, bitorder="little").tobytes(), "little")

    def _as_array(self, places: int) -> Array:
        packed = np.frombuffer(places.to_bytes(self._count // 8 + 1, "little"), np.uint8)
        return np.flatnonzero(np.unpackbits(packed, bitorder="little"))
