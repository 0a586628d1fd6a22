"""Bringing a rough view into step with the lattice's lines in the picture."""

import math
from collections.abc import Iterable

import cv2
import numpy as np

from solver.trigon.photo.edges import Flattener, across, edges_of
from solver.trigon.photo.lattices import Array, Lattice, View

#: The lines' offset is measured in tiles of this many rows each way.
_TILE = 2
_ROUNDS = 3
#: An offset that differs from the fit by this much of a row is probably no line of the lattice.
_OUTLIER = 0.12
#: How firmly each entry of the homography is held where the picture says little.
_STIFFNESS = np.diag([0.3, 0.3, 0.003, 0.3, 0.3, 0.003, 100, 100])


def spread(flattener: Flattener, view: View, lattice: Lattice, reaches: Iterable[int]) -> View:
    """Fit the lines in ever wider circles. The view must be nearly right in the first."""
    for reach in reaches:
        view = _fitted(flattener, view, lattice, reach, is_centred=False)
    return view


def fitted_whole(flattener: Flattener, view: View, lattice: Lattice) -> View:
    """Fit the lines of the board around the view's origin, from the middle outwards."""
    view = spread(flattener, view, lattice, (3, 5, 7))
    for _ in range(2):
        view = _fitted(flattener, view, lattice, math.ceil(abs(lattice.outline).max()), True)
    return view


def _fitted(
    flattener: Flattener, view: View, lattice: Lattice, reach: int, is_centred: bool
) -> View:
    """Fit the lines within `reach` rows of the origin, or with `is_centred` those on the board."""
    edges = edges_of(flattener.flat(view, reach), 2 * flattener.scale)
    tiles = 2 * reach // _TILE
    steps = _TILE * (np.arange(tiles) + 0.5) - reach
    centres = np.stack(np.meshgrid(steps, steps), axis=-1).reshape(-1, 2)
    counts = (
        lattice.rows_outside(centres) < -0.5
        if is_centred
        else np.linalg.norm(centres, axis=1) <= reach
    )
    waves = np.concatenate(
        [_waves(edges, normal, reach, tiles)[counts] for normal in lattice.normals]
    )
    effects = np.concatenate([_effects(centres[counts], normal) for normal in lattice.normals])
    change = _robust_fit(effects, np.angle(waves) / (2 * np.pi), abs(waves) ** 2)
    return np.asarray(view @ (np.eye(3) + np.append(change, 0).reshape(3, 3)))


def _waves(edges: Array, normal: Array, reach: int, tiles: int) -> Array:
    """For each tile, how strongly its edges repeat once a row, and how far off the lines."""
    rows = (np.arange(len(edges)) + 0.5) * 2 * reach / len(edges) - reach
    along_x, along_y = (np.exp(2j * np.pi * part * rows).astype(np.complex64) for part in normal)
    lines = across(edges, normal)
    lines -= cv2.blur(lines, (len(edges) // tiles,) * 2)
    products = (lines * np.outer(along_y, along_x))[..., None].view(np.float32)
    means = cv2.resize(products, (tiles, tiles), interpolation=cv2.INTER_AREA)
    return np.asarray(means.view(np.complex64).ravel())


def _effects(points: Array, normal: Array) -> Array:
    """How far a change to each of a homography's eight entries moves points along a normal."""
    whole = np.column_stack([points, np.ones(len(points))])
    return np.column_stack(
        [normal[0] * whole, normal[1] * whole, -(points @ normal)[:, None] * points]
    )


def _robust_fit(effects: Array, offsets: Array, strengths: Array) -> Array:
    strengths = strengths / (strengths.mean() + 1e-9)
    change = np.zeros(8)
    for round_ in range(_ROUNDS + 1):
        # An offset is known only up to whole rows.
        misses = (offsets - effects @ change + 0.5) % 1 - 0.5
        tolerance = _OUTLIER * (2 if round_ == 0 else 1)
        weighted = effects.T * (strengths / (1 + (misses / tolerance) ** 2) ** 2)
        change += np.linalg.solve(weighted @ effects + _STIFFNESS, weighted @ misses)
    return change
