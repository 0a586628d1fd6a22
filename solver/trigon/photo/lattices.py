"""The geometry of a board, which is all that finding and reading one need to know of a game.

Board coordinates have their origin at the board's centre and y downwards. Their unit is a *row*:
the distance between two neighbouring parallel lines of the lattice.
"""

import math
from dataclasses import dataclass
from functools import cached_property
from itertools import chain, product
from typing import Any, TypeAlias

import cv2
import numpy as np
from numpy.typing import NDArray

from puzzles.trigon.board import Point
from puzzles.trigon.formats.grid import board_rows
from puzzles.trigon.variants import FOUR_PLAYER

Array: TypeAlias = NDArray[Any]
#: A 3 × 3 homography from board coordinates to a picture's pixels.
View: TypeAlias = Array


@dataclass(frozen=True, eq=False)
class Lattice:
    #: A unit normal for each family of parallel lines. Three add up to nothing.
    normals: Array
    #: The corners of each cell, row by row from the top.
    cells: Array
    #: The corners of the board, clockwise from the left end of the top row.
    outline: Array

    @cached_property
    def centres(self) -> Array:
        return np.asarray(self.cells.mean(axis=1))

    @cached_property
    def radius(self) -> float:
        return float(np.linalg.norm(self.outline, axis=1).max())

    @cached_property
    def half_width(self) -> float:
        return float(abs(self.outline @ self.normals[0]).max())

    @cached_property
    def sides(self) -> list[Array]:
        """For each family of lines, the middles of the cells' sides that lie on them."""
        ends = np.roll(self.cells, 1, axis=1)
        middles = ((self.cells + ends) / 2).reshape(-1, 2)
        along = (self.cells - ends).reshape(-1, 2)
        return [
            np.unique(middles[abs(along @ normal) < 0.01].round(4) + 0.0, axis=0)
            for normal in self.normals
        ]

    def rows_outside(self, points: Array) -> Array:
        """How far points lie beyond the board's edge. It is negative on the board."""
        return np.asarray(abs(points @ self.normals.T).max(axis=-1) - self.half_width)

    def grid_points(self, reach: float) -> Array:
        """Those within a distance of the centre. A shift by one maps the lattice onto itself."""
        numbers = range(-math.ceil(reach), math.ceil(reach) + 1)
        points = np.array(list(product(numbers, numbers))) @ np.linalg.inv(self.normals[:2]).T
        return np.asarray(points[np.linalg.norm(points, axis=1) <= reach])


def project(view: View, points: Array) -> Array:
    flat = cv2.perspectiveTransform(points.reshape(-1, 1, 2).astype(np.float64), view)
    return flat.reshape(points.shape)


def moved(shift: Array | tuple[float, float] = (0, 0), scale: float = 1, turn: float = 0) -> View:
    """The map that turns points clockwise, scales them, and then shifts them."""
    cos, sin = scale * math.cos(turn), scale * math.sin(turn)
    return np.array([[cos, -sin, shift[0]], [sin, cos, shift[1]], [0, 0, 1]])


def on_board(points: list[Point] | tuple[Point, ...]) -> Array:
    """Trigon's grid points in board coordinates."""
    return np.array([((x - 18) / math.sqrt(3), 9 - y) for x, y in points])


#: The cells of `TRIGON`, in its order.
TRIGON_CELLS = tuple(chain.from_iterable(board_rows(FOUR_PLAYER)))
TRIGON = Lattice(
    normals=np.array([(0, 1), (math.sqrt(3) / 2, -0.5), (-math.sqrt(3) / 2, -0.5)]),
    cells=np.array([on_board(cell.corners()) for cell in TRIGON_CELLS]),
    outline=on_board([(9, 18), (27, 18), (36, 9), (27, 0), (9, 0), (0, 9)]),
)

_UNIT_SQUARE = np.array([(0.0, 0.0), (1, 0), (1, 1), (0, 1)])
#: The board of the original Blokus.
SQUARE = Lattice(
    normals=np.array([(0.0, 1.0), (1, 0)]),
    cells=np.array([np.add(_UNIT_SQUARE, (x, y)) for y, x in product(range(-10, 10), repeat=2)]),
    outline=20 * _UNIT_SQUARE - 10,
)
