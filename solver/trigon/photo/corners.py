"""A board's place from corners that someone has marked, which are never quite right."""

import cv2
import numpy as np

from puzzles.errors import InputError
from puzzles.language import phrase
from solver.trigon.photo.edges import Flattener, pixels_a_row
from solver.trigon.photo.extent import Evidence
from solver.trigon.photo.finding import PIXELS_A_ROW, is_plausible
from solver.trigon.photo.fitting import fitted_whole
from solver.trigon.photo.lattices import Array, Lattice, View, project

#: How far, in rows, snapping may move a corner. People also mark the corners of the board's rim.
_MOST_SNAP = 1.6
_CLEAR = 0.15
_FEWEST_PIXELS_A_ROW = 3


def view_from_corners(image: Array, corners: Array, lattice: Lattice) -> tuple[View, bool]:
    """The view, and whether the lattice's lines bear it out.

    The first corner is the left end of the top row. The others may come in any order.
    """
    marked = _view_of(_clockwise(corners), lattice)
    flattener = Flattener(image, marked, PIXELS_A_ROW)
    for view in (fitted_whole(flattener, marked, lattice), marked):
        is_near = _farthest_move(project(view, lattice.outline), marked, lattice) < _MOST_SNAP
        evidence = Evidence(flattener, view, lattice, lattice.radius)
        if is_near and evidence.clarity_within(lattice.radius) > _CLEAR:
            return view, True
    return marked, False


def _clockwise(corners: Array) -> Array:
    x, y = (corners - corners.mean(axis=0)).T
    angles = np.arctan2(y, x)
    return np.asarray(corners[np.argsort((angles - angles[0]) % (2 * np.pi))])


def _view_of(corners: Array, lattice: Lattice) -> View:
    view, _ = cv2.findHomography(lattice.outline, corners)
    if (
        view is None
        or not is_plausible(view, lattice)
        or _farthest_move(corners, view, lattice) > 3
    ):
        raise InputError(phrase("these corners do not make the outline of a board"))
    if pixels_a_row(view) < _FEWEST_PIXELS_A_ROW:
        raise InputError(phrase("the corners are too close together: give them in pixels"))
    return view


def _farthest_move(corners: Array, view: View, lattice: Lattice) -> float:
    """In rows, from the view's own corners."""
    on_board = project(np.linalg.inv(view), corners)
    return float(np.linalg.norm(on_board - lattice.outline, axis=1).max())
