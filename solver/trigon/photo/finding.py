"""Finding a board by its lattice, so that neither its colour nor the table's matters."""

import math
from collections.abc import Iterator
from itertools import islice

import numpy as np

from solver.trigon.photo.edges import Flattener, pixels_a_row
from solver.trigon.photo.extent import Sighting, best_sighting
from solver.trigon.photo.fitting import fitted
from solver.trigon.photo.lattices import Array, Lattice, View, moved, project
from solver.trigon.photo.patches import Patch, lattice_patches

PIXELS_A_ROW = 12
#: The fit spreads from a patch in steps that are too short to slip by a row.
_REACHES = (3, 4, 6, 8, 11, 14)
#: Of each of the two groups of sizes.
_PATCHES_TRIED = 4
#: A board is found if its lines are this much plainer than any outside it, and is then sought no
#: further if they are this much.
LEAST_CLARITY, _SURE_CLARITY = 0.15, 0.33


def find_board(image: Array, lattice: Lattice) -> View | None:
    """The view in which the board is nearest upright."""
    best, best_merit = None, LEAST_CLARITY
    for patches in lattice_patches(image, lattice):
        for view in islice(_distinct(patches), _PATCHES_TRIED):
            sighting = _board_around(image, view, lattice)
            if sighting and (merit := sighting.clarity - max(0, sighting.overflow)) > best_merit:
                best, best_merit = _upright(sighting.view, lattice), merit
            if best_merit > _SURE_CLARITY:
                return best
    return best


def _distinct(patches: list[Patch]) -> Iterator[View]:
    """A patch beside one that has been tried, and of its size, would lead to the same place."""
    tried: list[View] = []
    for _, view in patches:
        if not any(_are_alike(view, other) for other in tried):
            tried.append(view)
            yield view


def _are_alike(view: View, other: View) -> bool:
    is_near = np.linalg.norm(view[:2, 2] - other[:2, 2]) < 5 * pixels_a_row(view)
    return bool(is_near and 0.8 < pixels_a_row(view) / pixels_a_row(other) < 1.25)


def _board_around(image: Array, view: View, lattice: Lattice) -> Sighting | None:
    flattener = Flattener(image, view, PIXELS_A_ROW)
    for reach in _REACHES:
        view = fitted(flattener, view, lattice, reach)
    for farthest in (lattice.radius, 3):
        view = best_sighting(flattener, view, lattice, farthest).view
        view = fitted_whole(flattener, view, lattice)
    sighting = best_sighting(flattener, view, lattice, 0)
    return sighting if is_plausible(sighting.view, lattice) else None


def fitted_whole(flattener: Flattener, view: View, lattice: Lattice) -> View:
    reach = math.ceil(abs(lattice.outline).max())
    for _ in range(2):
        view = fitted(flattener, view, lattice, reach, is_centred=True)
    return view


def is_plausible(view: View, lattice: Lattice) -> bool:
    """No camera that shows the board's cells has one corner four times as far as another."""
    depths = lattice.outline @ view[2, :2] + view[2, 2]
    return bool(0 < depths.max() < 4 * depths.min() and np.linalg.det(view) > 0)


def _upright(view: View, lattice: Lattice) -> View:
    def levelness(turned: View) -> float:
        left, right = project(turned, np.array([(-1, 0), (1, 0)]))
        return float((right - left)[0] / np.linalg.norm(right - left))

    return max(turns_of(view, lattice), key=levelness)


def turns_of(view: View, lattice: Lattice) -> list[View]:
    """The same board, with each of its sides at the top."""
    corners = len(lattice.outline)
    return [view @ moved(turn=2 * math.pi * turns / corners) for turns in range(corners)]
