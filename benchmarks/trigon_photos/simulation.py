"""Simulated photographs of a Trigon board: a scene, a lamp, and a phone held in the hand."""

import io
import math
from collections.abc import Sequence
from typing import NamedTuple

import cv2
import numpy as np
from numpy.random import Generator
from PIL import Image

from benchmarks.trigon_photos.scene import TO_SCENE, lay_out, smooth_noise
from puzzles.trigon.pieces import Placement
from solver.trigon.photo.lattices import TRIGON, Array, View, moved, project

_GAMMA = 2.2
_MOST_TILT = math.radians(40)


class Simulated(NamedTuple):
    image: Image.Image
    #: In pixels, clockwise from the left end of the layout's top row.
    corners: Array

    def saved(self, kind: str = "JPEG") -> bytes:
        stream = io.BytesIO()
        self.image.save(stream, kind, quality=80)
        return stream.getvalue()


def simulate(
    placements: Sequence[Placement],
    seed: int,
    *,
    turn: float | None = None,
    glare: float | None = None,
) -> Simulated:
    """`turn` is in degrees, and `glare` runs from 0 to 1, which whites pieces out altogether.

    The seed chooses whatever is not given.
    """
    random = np.random.default_rng(seed)
    scene = lay_out(placements, random)
    size = (1600, 1200) if random.random() < 0.5 else (1200, 1600)
    chosen_turn, chosen_glare = random.uniform(0, 360), max(0, random.uniform(-0.3, 0.7))
    view = _camera(size, math.radians(chosen_turn if turn is None else turn), random)

    def seen(layer: Array, border: int) -> Array:
        warp = view @ np.linalg.inv(TO_SCENE)
        return cv2.warpPerspective(layer, warp, size, borderMode=border).astype(np.float32) / 255

    # Beyond the scene, mirrored tables would show mirrored boards.
    light = seen(scene.image, cv2.BORDER_REPLICATE) ** _GAMMA * _lighting(size, random)
    lamp = _reflection(size, project(view, random.uniform(-7, 7, 2)), random)
    lamp *= (
        seen(scene.gloss, cv2.BORDER_REPLICATE) * (chosen_glare if glare is None else glare) ** 2
    )
    light += 2.5 * lamp[..., None]
    return Simulated(Image.fromarray(_developed(light, random)), project(view, TRIGON.outline))


def _camera(size: tuple[int, int], turn: float, random: Generator) -> View:
    tilt, distance = random.uniform(0, _MOST_TILT), random.uniform(24, 45)
    leaning = np.array([[1, 0, 0], [0, math.cos(tilt), 0], [0, -math.sin(tilt) / distance, 1]])
    roll = random.normal(0, 0.2)
    view = moved(turn=roll) @ leaning @ moved(turn=turn - roll)
    outline = project(view, TRIGON.outline)
    extent = np.ptp(outline, axis=0)
    scale = random.uniform(0.5, 0.97) * (size / extent).min()
    corner = random.uniform(0.2, 0.8, 2) * (size - scale * extent)
    return np.asarray(moved(corner - scale * outline.min(axis=0), scale) @ view)


def _lighting(size: tuple[int, int], random: Generator) -> Array:
    """Uneven light of some warmth, and a shadow in which cooler light remains."""
    warmth = random.uniform(-0.2, 0.45)
    cast = np.exp([warmth, random.normal(0, 0.04), -1.3 * warmth]) * random.uniform(0.45, 1.15)
    uneven = np.exp(0.18 * smooth_noise(random, 3, 3, size))
    sharpness = random.uniform(3, 25)
    shadow = np.clip(sharpness * (smooth_noise(random, 4, 4, size) - 0.5), 0, 1)
    depth = random.uniform(0, 0.75) * np.array([1.04, 1, 0.92], np.float32)
    return np.asarray(uneven[..., None] * (1 - shadow[..., None] * depth) * cast.astype(np.float32))


def _reflection(size: tuple[int, int], centre: Array, random: Generator) -> Array:
    across, down = (
        np.exp(-(((np.arange(length, dtype=np.float32) - middle) / random.uniform(50, 190)) ** 2))
        for length, middle in zip(size, centre.tolist(), strict=True)
    )
    return np.outer(down, across)


def _developed(light: Array, random: Generator) -> Array:
    blurred = cv2.GaussianBlur(light, (0, 0), random.uniform(0.6, 2.2))
    noise = random.standard_normal(light.shape, np.float32) * random.uniform(1, 6)
    return np.asarray(np.clip(255 * blurred ** (1 / _GAMMA) + noise, 0, 255).astype(np.uint8))
