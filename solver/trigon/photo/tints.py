"""The pixels of each cell, and their colour apart from how brightly they are lit.

A *tint* is a complex number. Its angle is the hue, with red at 0, and its size is the saturation.
Shadow leaves a tint as it is, and glare only shrinks it.
"""

from typing import NamedTuple

import cv2
import numpy as np

from solver.trigon.photo.edges import Flattener
from solver.trigon.photo.lattices import Array, Lattice, View, project

_PIXELS_A_ROW = 28
#: Each ring of samples is the cell's outline, shrunk to this share. The cell's very edge may show
#: its neighbour, and its middle a start's mark.
_RINGS = (0.35, 0.55, 0.65, 0.72)
_SAMPLES_A_SIDE = 4
#: Added to each channel, so that the noise of a dark pixel makes no strong tint.
_BLACK = 12
_HUES = np.exp(2j * np.pi * np.arange(3) / 3)
#: Of a cell's pixels from the palest to the most colourful. Pale ones may be glare or lettering.
_TELLING = (0.45, 0.85)


class Samples(NamedTuple):
    #: By cell, sample and channel.
    pixels: Array
    #: By cell.
    is_in_picture: Array


def sample_cells(image: Array, view: View, lattice: Lattice) -> Samples:
    centres = lattice.centres[:, None]
    corners = lattice.cells - centres
    onward = np.roll(corners, 1, axis=1) - corners
    steps = np.arange(_SAMPLES_A_SIDE) / _SAMPLES_A_SIDE
    outlines = np.concatenate([corners + step * onward for step in steps], axis=1)
    points = centres + np.concatenate([ring * outlines for ring in _RINGS], axis=1)
    flattener, reach = Flattener(image, view, _PIXELS_A_ROW), int(lattice.radius) + 1
    flat = cv2.blur(flattener.flat(view, reach), (2, 2))
    places = project(flattener.to_flat(reach), points).astype(np.float32)
    pixels = cv2.remap(flat, places[..., 0], places[..., 1], cv2.INTER_LINEAR)
    seen_at = project(view, points)
    is_inside = ((seen_at >= 0) & (seen_at < image.shape[1::-1])).all(axis=-1)
    return Samples(pixels.astype(np.float64), is_inside.mean(axis=1) > 0.7)


def balanced(pixels: Array, white: Array) -> Array:
    """As they would be in a light that makes `white` grey. What was burnt out stays white."""
    gains = (white.max(axis=-1, keepdims=True) + _BLACK) / (white + _BLACK)
    return np.asarray(np.minimum((pixels + _BLACK) * gains, 255 + _BLACK))


def tints(pixels: Array) -> Array:
    return np.asarray(pixels @ _HUES / pixels.max(axis=-1))


def values(pixels: Array) -> Array:
    """The brightest channel in linear light, from 0 to 1."""
    return np.asarray((pixels.max(axis=-1) / 255) ** 2.2 + 1e-4)


def cell_colours(pixels: Array) -> Array:
    """One colour for each cell."""
    order = np.argsort(abs(pixels @ _HUES), axis=1)
    first, last = (round(share * pixels.shape[1]) for share in _TELLING)
    return np.asarray(np.take_along_axis(pixels, order[:, first:last, None], axis=1).mean(axis=1))
