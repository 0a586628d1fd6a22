"""Every place of every piece, as a list of the things that it claims.

A place claims its cells, and for its colour, each side of those cells. Two places that claim the
same thing overlap or share a side, so no solution claims anything twice. Contact is ignored.
"""

from collections.abc import Mapping
from functools import cache
from typing import Any, NamedTuple, TypeAlias

import numpy as np

from puzzles.trigon.board import BOARD
from puzzles.trigon.pieces import LARGEST_PIECE, Colour, Piece
from solver.trigon.deduction.areas import Area, area_of, members, with_sides

Array: TypeAlias = Any

#: Cells are numbered as in an `Area`, and side 2n or 2n + 1 is to the right of cell n or above it.
CELLS = 2 * area_of(BOARD).bit_length()
SIDES = 2 * CELLS
_MOST_SIDES = 2 * LARGEST_PIECE + 1
#: Outlines are drawn this far along, an even number, so that every cell has its neighbours.
_MARGIN = 80
_NONE = -(1 << 20)


class Claims(NamedTuple):
    """Place i is for piece `piece[i]`, and claims `claimed[first[i] : first[i + 1]]`."""

    piece: Array
    first: Array
    claimed: Array
    piece_count: int
    claim_count: int

    def with_more(self, holders: Array) -> "Claims":
        """With a new claim for each row of a table of which places make it."""
        places, claims = np.nonzero(holders.T)
        claimed = np.insert(self.claimed, self.first[places + 1], claims + self.claim_count)
        added = np.append(0, np.bincount(places, minlength=len(self.piece)).cumsum())
        count = self.claim_count + len(holders)
        return self._replace(first=self.first + added, claimed=claimed, claim_count=count)


class Places(NamedTuple):
    claims: Claims
    #: By place: its cells, and the sides between them. Both are padded with zeros.
    cells: Array
    inner_sides: Array


def tabulate(places: Mapping[Piece, list[Area]]) -> Places:
    piece = np.repeat(np.arange(len(places)), [len(options) for options in places.values()])
    colour = np.array([list(Colour).index(own.colour) for own in places])[piece]
    outlines: dict[Area, int] = {}
    shifts, kinds = [], []
    for options in places.values():
        for place in options:
            shift = (place & -place).bit_length() - 1 & ~1
            shifts.append(shift - _MARGIN)
            kinds.append(outlines.setdefault(place >> shift, len(outlines)))
    drawn, along = np.array([_outline(area) for area in outlines])[kinds], np.array(shifts)[:, None]
    cells = np.maximum(0, drawn[:, :LARGEST_PIECE] + along)
    sides = np.maximum(0, drawn[:, LARGEST_PIECE:] + 2 * along)
    sides, inner_sides = sides[:, :_MOST_SIDES], sides[:, _MOST_SIDES:]

    # A side says no more than a cell does, unless the colour can be on both sides of it.
    reach = np.zeros((len(Colour), CELLS), bool)
    reach[colour[:, None], cells] = cells > 0
    matters = np.logical_and(*(reach[colour[:, None], cell] for cell in cells_on(sides)))
    named = np.hstack([cells, (CELLS + colour[:, None] * SIDES + sides) * matters])
    is_used = np.bincount(named[named > 0]) > 0
    claimed = (is_used.cumsum() - 1)[named[named > 0]].astype(np.uint16)
    first = np.append(0, (named > 0).sum(axis=1).cumsum())
    return Places(
        Claims(piece, first, claimed, len(places), int(is_used.sum())), cells, inner_sides
    )


def cells_on(side: Array) -> tuple[Array, Array]:
    """The two cells that share a side, or each of an array of sides."""
    return side // 2, side // 2 + np.where(side % 2, _row_width(), 1)


@cache
def _row_width() -> int:
    return max(members(with_sides(1 << _MARGIN))) - _MARGIN


@cache
def _outline(area: Area) -> list[int]:
    """Its cells, all their sides, and the inner sides, each padded to a fixed length."""
    area <<= _MARGIN
    cells = list(members(area))
    sides = {
        2 * min(cell, other) + (abs(cell - other) > 1): area >> other & 1
        for cell in cells
        for other in members(with_sides(1 << cell) ^ 1 << cell)
    }
    inner = [side for side, is_inner in sides.items() if is_inner]
    parts = (cells, LARGEST_PIECE), (list(sides), _MOST_SIDES), (inner, LARGEST_PIECE)
    return [number for part, length in parts for number in part + [_NONE] * (length - len(part))]
