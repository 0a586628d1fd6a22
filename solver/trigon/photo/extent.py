"""Where a fitted lattice ends: the place for the board at which most of its lines are seen."""

import math
from typing import NamedTuple

import cv2
import numpy as np

from solver.trigon.photo.edges import Flattener, across, edges_of
from solver.trigon.photo.lattices import Array, Lattice, View, project

#: No one side counts for more than this, so that a few bold edges cannot outvote many faint ones.
_CLEAR_SIDE = 0.25
#: The widths, in rows, that the board's rim may have, and how many sides a clear rim is worth.
_RIMS, _RIM_WORTH = np.arange(0, 1.35, 0.1), 90
_ORIGIN = np.zeros((1, 2))


class Sighting(NamedTuple):
    """How plainly a board shows at one place. Each figure is at most 1, and about 0 for nothing."""

    #: Of its lines, in the family that shows least.
    clarity: float
    #: The same just outside it, where there should be none.
    overflow: float
    #: Along the least plain of its edges that are in the picture: lines, or else a rim.
    border: float

    @property
    def merit(self) -> float:
        return max(0, self.clarity - 2 * max(0, self.overflow)) * self.border


class Evidence:
    """The lattice's lines as they show around a view's origin."""

    def __init__(self, flattener: Flattener, view: View, lattice: Lattice, reach: float) -> None:
        rows = math.ceil(reach)
        flat = flattener.flat(view, rows)
        edges = edges_of(flat, 2 * flattener.scale)
        self._lattice, self._to_flat = lattice, flattener.to_flat(rows)
        self._is_in_picture = np.asarray(flat.any(axis=-1), np.float32)
        crossing = [across(edges, normal) for normal in lattice.normals]
        self._lines = [
            cv2.filter2D(each, -1, _side_filter(normal, flattener.scale))
            for each, normal in zip(crossing, lattice.normals, strict=True)
        ]
        self._rims = [cv2.blur(each, (3, 3)) / 2 for each in crossing]

    def best_centre(self, farthest: float) -> Array:
        """Of the grid points within so many rows of the origin."""
        lattice = self._lattice
        centres = lattice.grid_points(farthest)
        # Inner sides count a little more, which centres the board on a smaller lattice.
        totals = sum(
            self._seen(lines, sides, centres) @ np.minimum(1.5, 1 - lattice.rows_outside(sides) / 4)
            for lines, sides in zip(self._lines, lattice.sides, strict=True)
        )
        # A board that is off by a row still has its rim right along a few edges.
        faintest = np.sort(self._rims_seen(centres)[..., _RIMS > 0.15], axis=0)[:3]
        rims = faintest.mean(axis=0).max(axis=-1)
        return np.asarray(centres[np.argmax(totals + _RIM_WORTH * rims)])

    def clarity_within(self, rows: float) -> float:
        near = [sides[np.linalg.norm(sides, axis=1) < rows] for sides in self._lattice.sides]
        return self._clarity(near)

    def sighting(self) -> Sighting:
        """Of a board whose centre is the origin."""
        lattice = self._lattice
        beyond = [_sides_beyond(sides, lattice) for sides in lattice.sides]
        rims = self._rims_seen(_ORIGIN)[:, 0].max(axis=-1)
        borders = [
            max(rim, self._lines_along(outward))
            for rim, outward in zip(rims, _outwards(lattice), strict=True)
            if self._seen(self._is_in_picture, _rim_points(outward, lattice), _ORIGIN).mean() > 0.7
        ]
        return Sighting(
            self._clarity(lattice.sides), self._clarity(beyond), min(borders, default=1)
        )

    def _clarity(self, sides: list[Array]) -> float:
        pairs = zip(self._lines, sides, strict=True)
        return min(float(self._seen(lines, each, _ORIGIN).mean()) for lines, each in pairs)

    def _lines_along(self, outward: Array) -> float:
        """In the board's two outermost rows on one side."""
        inner = self._lattice.half_width - 2
        return self._clarity([sides[sides @ outward > inner] for sides in self._lattice.sides])

    def _rims_seen(self, centres: Array) -> Array:
        """By the board's edge, its centre and the rim's width."""
        pairs = zip(self._rims * 2, _outwards(self._lattice), strict=True)
        seen = [self._seen(rim, _rim_points(way, self._lattice), centres) for rim, way in pairs]
        return np.asarray(np.mean(seen, axis=-1))

    def _seen(self, evidence: Array, points: Array, centres: Array) -> Array:
        """By centre and point."""
        x, y = project(self._to_flat, centres[:, None] + points.reshape(-1, 2)).astype(np.float32).T
        sampled = cv2.remap(evidence, x, y, cv2.INTER_LINEAR).T / _CLEAR_SIDE
        return np.asarray(np.clip(sampled, -1, 1).reshape(len(centres), *points.shape[:-1]))


def _outwards(lattice: Lattice) -> Array:
    return np.concatenate([lattice.normals, -lattice.normals])


def _sides_beyond(sides: Array, lattice: Lattice) -> Array:
    """Those of the same family that lie between one and two rows off the board."""
    further = (sides[:, None] + lattice.grid_points(2.4)).reshape(-1, 2)
    beyond = further[abs(lattice.rows_outside(further) - 1.55) < 0.5]
    return np.unique(beyond.round(2), axis=0)


def _rim_points(outward: Array, lattice: Lattice) -> Array:
    """For each width of rim, points along its outer edge on one side of the board."""
    half_side = np.linalg.norm(lattice.outline[1] - lattice.outline[0]) / 2
    along = np.outer(np.linspace(-half_side, half_side, 16), (outward[1], -outward[0]))
    return np.asarray(np.outer(lattice.half_width + _RIMS, outward)[:, None] + along)


def _side_filter(normal: Array, scale: int) -> Array:
    """Answers to a line along the middle of a cell's side, with none just beside it."""
    steps = np.arange(-scale // 2, scale // 2 + 1) / scale
    x, y = np.meshgrid(steps, steps)
    off, along = abs(x * normal[0] + y * normal[1]), abs(x * normal[1] - y * normal[0])
    on_line = np.exp(-((off / 0.13) ** 2)) * (along < 0.36)
    beside = np.exp(-(((off - 0.36) / 0.1) ** 2)) * (along < 0.25)
    return np.asarray(on_line / on_line.sum() - beside / beside.sum(), np.float32)
