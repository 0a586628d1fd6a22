"""Where a fitted lattice ends: the place for the board at which most of its lines are seen."""

import math
from typing import NamedTuple

import cv2
import numpy as np

from solver.trigon.photo.edges import Flattener, across, edges_of
from solver.trigon.photo.lattices import Array, Lattice, View, moved, project

#: No one side counts for more than this, so that a few bold edges cannot outvote many faint ones.
_CLEAR_SIDE = 0.25


class Sighting(NamedTuple):
    #: Its origin is the board's centre.
    view: View
    #: The share of the board's lines that are seen, in the family that is seen least.
    clarity: float
    #: How many more sides are seen here than at the next best place.
    lead: float


def best_sighting(flattener: Flattener, view: View, lattice: Lattice, farthest: float) -> Sighting:
    """Try the board's centre on each grid point within `farthest` rows of the view's origin."""
    reach = math.ceil(farthest + lattice.radius) + 1
    edges = edges_of(flattener.flat(view, reach), 2 * flattener.scale)
    shifts = lattice.grid_points(farthest)
    seen = []
    for normal, sides in zip(lattice.normals, lattice.sides, strict=True):
        lines = cv2.filter2D(across(edges, normal), -1, _side_filter(normal, flattener.scale))
        x, y = project(flattener.to_flat(reach), shifts[:, None] + sides).astype(np.float32).T
        sampled = cv2.remap(lines, x, y, cv2.INTER_LINEAR)
        seen.append(np.clip(sampled / _CLEAR_SIDE, -1, 1).mean(axis=0))
    totals = np.sum(seen, axis=0) * len(lattice.sides[0])
    *others, best = np.argsort(totals)
    clarity = float(np.min(seen, axis=0)[best])
    return Sighting(
        view @ moved(shifts[best]), clarity, float(totals[best] - totals[others].max(initial=0))
    )


def _side_filter(normal: Array, scale: int) -> Array:
    """Answers to a line along the middle of a cell's side, with none just beside it."""
    steps = np.arange(-scale // 2, scale // 2 + 1) / scale
    x, y = np.meshgrid(steps, steps)
    off, along = abs(x * normal[0] + y * normal[1]), abs(x * normal[1] - y * normal[0])
    on_line = np.exp(-((off / 0.13) ** 2)) * (along < 0.36)
    beside = np.exp(-(((off - 0.36) / 0.1) ** 2)) * (along < 0.25)
    return np.asarray(on_line / on_line.sum() - beside / beside.sum(), np.float32)
