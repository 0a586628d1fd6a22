"""The board as flat arrays, and the one record that holds a search.

Triangles that point down fill the first half of an array and those that point up the second, row
after row with a gap between rows. So sliding a piece adds one number, its anchor, to all its cells,
and the price of an orientation at every anchor is a sum of six slices, which vectorises.
"""

from collections.abc import Iterable
from functools import lru_cache
from typing import Any, TypeAlias

import numpy as np

from puzzles.trigon.board import BOARD, COLUMNS, Cell, cells_touching
from puzzles.trigon.pieces import (
    ALL_PIECES,
    ORIENTATIONS,
    SHAPES,
    Colour,
    Piece,
    Placement,
    orientation_of,
)

COLOURS = len(Colour)
SHAPE_COUNT = len(SHAPES)
#: Pieces are numbered by colour and then shape. A set of one colour's pieces has a bit a shape.
PIECES = COLOURS * SHAPE_COUNT
PIECE_NUMBERS = {piece: number for number, piece in enumerate(ALL_PIECES)}
LARGEST = 6
MOST_ORIENTATIONS = 12

_ROW_STRIDE = COLUMNS + 2
_HALF = 448
ANCHORS = 352
CELLS = 2 * _HALF + ANCHORS
#: The start of a slice in which every price is zero, to pad small pieces to six cells.
NOWHERE = 2 * _HALF
UNPLACED = -1
#: So many of a colour's groups are priced at every anchor at once.
GROUPS_SIFTED = 2


def cell_number(cell: Cell) -> int:
    place, points_up = divmod(cell.row * _ROW_STRIDE + cell.column, 2)
    return points_up * _HALF + place


def cell_numbers(cells: Iterable[Cell]) -> list[int]:
    return [cell_number(cell) for cell in cells]


CELL_NAMED = {cell_number(cell): cell for cell in BOARD}


def _cell_tables() -> tuple[Any, Any, Any]:
    neighbours, sides, corners = np.zeros((3, NOWHERE, 3), np.uint16)
    for number, cell in CELL_NAMED.items():
        neighbours[number] = cell_numbers(cell.neighbours())
        corners[number] = [y * _ROW_STRIDE + x for x, y in cell.corners()]
        for side, other in enumerate(cell.neighbours()):
            upward, downward = (cell, other) if cell.points_up else (other, cell)
            own_side = upward.neighbours().index(downward)
            sides[number, side] = 3 * (cell_number(upward) - _HALF) + own_side
    return neighbours, sides, corners


def _around() -> Any:
    around = np.zeros((NOWHERE, 13), np.uint16)
    for number, cell in CELL_NAMED.items():
        around[number] = cell_numbers([cell, *cells_touching([cell])])
    return around


def _offsets() -> Any:
    offsets = np.full((SHAPE_COUNT, MOST_ORIENTATIONS, LARGEST), NOWHERE, np.uint16)
    for shape, orientations in enumerate(ORIENTATIONS.values()):
        for index, cells in enumerate(orientations):
            offsets[shape, index, : len(cells)] = cell_numbers(cells)
    return offsets


#: By cell: the three cells beside it, the sides that it shares with them, and its grid points.
NEIGHBOURS, SIDES, CORNERS = _cell_tables()
#: By cell: itself, and the twelve cells that share a grid point with it.
AROUND = _around()
#: By shape and orientation: its cells at anchor 0.
OFFSETS = _offsets()
SIZES = np.array([len(cells) for cells in SHAPES.values()])
ORIENTATION_COUNTS = np.array([len(orientations) for orientations in ORIENTATIONS.values()])

STATE = np.dtype(
    [
        # The problem.
        ("barred", np.int16, (COLOURS, NOWHERE)),  # a prohibitive price where a colour may not go
        ("is_start", np.uint8, NOWHERE),
        ("needs_start", np.uint8, COLOURS),
        ("in_hand", np.int64, COLOURS),
        ("linking", np.int64, COLOURS),  # the pieces that may hold their colour together
        ("movable", np.int64, PIECES),
        ("movable_count", np.int64),
        # The layout.
        ("orientation", np.int64, PIECES),
        ("anchor", np.int64, PIECES),
        ("cells", np.uint16, (PIECES, LARGEST)),
        ("depth", np.int32, NOWHERE),  # how many pieces cover each cell
        ("on_cell", np.int32, (COLOURS, NOWHERE)),
        ("on_point", np.int32, (COLOURS, NOWHERE)),
        ("touching", np.int64, PIECES),
        ("on_board", np.int64, COLOURS),
        ("on_start", np.int64, COLOURS),
        ("loose", np.int64, COLOURS),
        # What it costs to break each rule, at each place where it can be broken.
        ("overlap_weight", np.int32, NOWHERE),
        ("side_weight", np.int32, 3 * _HALF),
        ("contact_weight", np.int32, PIECES),
        ("start_weight", np.int32, COLOURS),
        # What only the snug search keeps.
        ("open_sides", np.int32, NOWHERE),  # how many empty cells lie beside each cell
        ("own_sides", np.int32, (COLOURS, NOWHERE)),  # and how many of each colour
        ("near", np.int32, (COLOURS, NOWHERE)),  # the pieces that each cell touches
        ("demand", np.int32, NOWHERE),
        ("suspects", np.int64, COLOURS),  # every piece that clashes, and some that used to
        ("one_link_price", np.int64),  # for touching fewer than two pieces of the colour
        ("last_moved", np.int64),
        ("trouble", np.int64),
        # Working space for one step.
        ("cell_cost", np.int32, NOWHERE),
        ("cell_price", np.int16, CELLS),
        ("place_price", np.int16, (MOST_ORIENTATIONS, ANCHORS)),
        ("groups_near", np.int16, (GROUPS_SIFTED, CELLS)),  # a group's price, where it is touched
        ("group", np.int64, SHAPE_COUNT),
        ("group_weight", np.int64, SHAPE_COUNT),
        ("group_count", np.int64),
        ("random", np.uint64),
        ("steps", np.int64),
    ],
    align=True,
)

#: A record of `STATE`. Unlike a tuple of arrays, it needs no reference counting between kernels.
State: TypeAlias = Any


@lru_cache(maxsize=1024)
def place_of(placement: Placement) -> tuple[int, int, int]:
    """The number, orientation and anchor of a real piece on the board."""
    piece, cells = placement.piece, orientation_of(placement.cells)
    assert piece
    anchor = cell_number(min(placement.cells)) - cell_number(cells[0])
    return PIECE_NUMBERS[piece], ORIENTATIONS[piece.shape].index(cells), anchor


def placement_in(state: State, piece: Piece) -> Placement:
    numbers = state["cells"][PIECE_NUMBERS[piece]][: piece.size].tolist()
    return Placement(piece.colour, frozenset(CELL_NAMED[number] for number in numbers))
