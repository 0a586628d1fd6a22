"""Finding a board by its lattice, so that neither its colour nor the table's matters."""

import math
from collections.abc import Iterator
from itertools import islice

import numpy as np

from solver.trigon.photo.edges import Flattener, pixels_a_row
from solver.trigon.photo.extent import Evidence, Sighting
from solver.trigon.photo.fitting import fitted_whole, spread
from solver.trigon.photo.lattices import Array, Lattice, View, moved, project
from solver.trigon.photo.patches import Patch, lattice_patches

PIXELS_A_ROW = 12
#: The fit spreads from a patch in steps that are too short to slip by a row.
_FIRST_REACHES, _LATER_REACHES = (3, 4), (6, 8, 11)
#: Of each group of sizes, so many patches are looked at, and so many of those are followed up.
_PATCHES_TRIED, _PATCHES_FOLLOWED = 8, 2
_CLEAR_PATCH = 0.25
#: The least merit of a board, and that at which the search ends.
_LEAST_MERIT, _SURE_MERIT = 0.09, 0.25


def find_board(image: Array, lattice: Lattice) -> View | None:
    """The view in which the board is nearest upright."""
    best, best_merit = None, _LEAST_MERIT
    for patches in lattice_patches(image, lattice):
        for patch in islice(_clear_patches(image, patches, lattice), _PATCHES_FOLLOWED):
            view, sighting = _board_around(image, patch, lattice)
            if sighting.merit > best_merit and is_plausible(view, lattice):
                best, best_merit = _upright(view, lattice), sighting.merit
            if best_merit > _SURE_MERIT:
                return best
    return best


def _clear_patches(image: Array, patches: list[Patch], lattice: Lattice) -> Iterator[View]:
    """Those that really show the lattice, fitted to it."""
    for rough in islice(_distinct(patches), _PATCHES_TRIED):
        flattener = Flattener(image, rough, PIXELS_A_ROW)
        view = spread(flattener, rough, lattice, _FIRST_REACHES)
        if Evidence(flattener, view, lattice, 5).clarity_within(4) > _CLEAR_PATCH:
            yield view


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


def _board_around(image: Array, view: View, lattice: Lattice) -> tuple[View, Sighting]:
    flattener = Flattener(image, view, PIXELS_A_ROW)
    view = spread(flattener, view, lattice, _LATER_REACHES)
    # Far from the patch the fit is rough, so the first centre may be only near the true one.
    for round_, farthest in enumerate((lattice.radius, 5, 3, 0)):
        evidence = Evidence(flattener, view, lattice, farthest + lattice.radius + 2)
        centre = evidence.best_centre(farthest)
        if round_ and not centre.any():
            break
        view = fitted_whole(flattener, view @ moved(centre), lattice)
    return view, evidence.sighting()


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
