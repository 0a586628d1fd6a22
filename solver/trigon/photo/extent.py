"""Where a fitted lattice ends: the place for the board at which most of its lines are seen."""

import math
from typing import NamedTuple

import cv2
import numpy as np

from solver.trigon.photo.edges import Flattener, across, edges_of
from solver.trigon.photo.lattices import Array, Lattice, View, moved, project

#: No one side counts for more than this, so that a few bold edges cannot outvote many faint ones.
_CLEAR_SIDE = 0.25
#: The widths, in rows, that the board's rim may have, and how many sides a clear rim is worth.
_RIMS, _RIM_WORTH = np.arange(0.2, 1.35, 0.1), 90


class Sighting(NamedTuple):
    #: Its origin is the board's centre.
    view: View
    #: How plainly the lines show, from 0 to 1, in the family that shows least.
    clarity: float
    #: The same just outside the board, where there should be none.
    overflow: float


def best_sighting(flattener: Flattener, view: View, lattice: Lattice, farthest: float) -> Sighting:
    """Try the board's centre on each grid point within `farthest` rows of the view's origin."""
    reach = math.ceil(farthest + lattice.radius) + 2
    edges = edges_of(flattener.flat(view, reach), 2 * flattener.scale)
    shifts, to_flat = lattice.grid_points(farthest), flattener.to_flat(reach)

    def seen(evidence: Array, points: Array) -> Array:
        """By shift and point."""
        x, y = project(to_flat, shifts[:, None] + points.reshape(-1, 2)).astype(np.float32).T
        sampled = cv2.remap(evidence, x, y, cv2.INTER_LINEAR).T / _CLEAR_SIDE
        return np.asarray(np.clip(sampled, -1, 1).reshape(len(shifts), *points.shape[:-1]))

    inside, outside, rims, totals = [], [], [], np.zeros(len(shifts))
    for normal, sides in zip(lattice.normals, lattice.sides, strict=True):
        crossing = across(edges, normal)
        lines = cv2.filter2D(crossing, -1, _side_filter(normal, flattener.scale))
        on_board = seen(lines, sides)
        # Inner sides count a little more, which centres the board on a smaller lattice.
        totals += on_board @ np.minimum(1.5, 1 - lattice.rows_outside(sides) / 4)
        inside.append(on_board.mean(axis=1))
        outside.append(seen(lines, _sides_beyond(sides, lattice)).mean(axis=1))
        rim = seen(cv2.blur(crossing, (3, 3)) / 2, _rim_points(normal, lattice))
        rims.append(rim.mean(axis=-1))
    best = np.argmax(totals + _RIM_WORTH * np.mean(rims, axis=0).max(axis=1))
    clarity, overflow = (float(np.min(each, axis=0)[best]) for each in (inside, outside))
    return Sighting(view @ moved(shifts[best]), clarity, overflow)


def _sides_beyond(sides: Array, lattice: Lattice) -> Array:
    """Those of the same family that lie between one and two rows off the board."""
    further = (sides[:, None] + lattice.grid_points(2.4)).reshape(-1, 2)
    beyond = further[abs(lattice.rows_outside(further) - 1.55) < 0.5]
    return np.unique(beyond.round(2), axis=0)


def _rim_points(normal: Array, lattice: Lattice) -> Array:
    """For each width of rim, points along its two outer edges that lie across `normal`."""
    half_side = np.linalg.norm(lattice.outline[1] - lattice.outline[0]) / 2
    along = np.outer(np.linspace(-half_side, half_side, 16), (normal[1], -normal[0]))
    edge = np.outer(lattice.half_width + _RIMS, normal)[:, None] + along
    return np.concatenate([edge, -edge], axis=1)


def _side_filter(normal: Array, scale: int) -> Array:
    """Answers to a line along the middle of a cell's side, with none just beside it."""
    steps = np.arange(-scale // 2, scale // 2 + 1) / scale
    x, y = np.meshgrid(steps, steps)
    off, along = abs(x * normal[0] + y * normal[1]), abs(x * normal[1] - y * normal[0])
    on_line = np.exp(-((off / 0.13) ** 2)) * (along < 0.36)
    beside = np.exp(-(((off - 0.36) / 0.1) ** 2)) * (along < 0.25)
    return np.asarray(on_line / on_line.sum() - beside / beside.sum(), np.float32)
