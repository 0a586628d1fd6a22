"""A Trigon board on a table, seen from straight above and evenly lit."""

from collections.abc import Sequence
from typing import NamedTuple

import cv2
import numpy as np
from numpy.random import Generator

from puzzles.trigon.board import STARTS
from puzzles.trigon.pieces import SHAPES, Colour, Placement
from solver.trigon.photo.lattices import TRIGON, Array, moved, on_board, project

SIZE, PIXELS_A_ROW = 1600, 44
#: From board coordinates to the scene's pixels.
TO_SCENE = moved((SIZE / 2, SIZE / 2), PIXELS_A_ROW)

_PLASTICS = {
    Colour.BLUE: ((35, 50, 175), (95, 100, 200), (20, 100, 200)),
    Colour.YELLOW: ((225, 190, 30), (200, 160, 25), (230, 215, 70)),
    Colour.RED: ((190, 30, 35), (150, 25, 35), (215, 65, 45)),
    Colour.GREEN: ((10, 135, 105), (30, 150, 60), (15, 100, 70)),
}
_WOODS = ((215, 175, 120), (195, 140, 95), (105, 65, 40))
_CLOTHS = ((235, 235, 230), (160, 160, 165), (30, 32, 38), (35, 105, 60), (150, 35, 40))
_FINE = 4


class Scene(NamedTuple):
    #: sRGB, in bytes.
    image: Array
    #: How much of a lamp each pixel reflects, from 0 to 255.
    gloss: Array


def lay_out(placements: Sequence[Placement], random: Generator) -> Scene:
    scene = Scene(_table(random), np.full((SIZE, SIZE), 50, np.uint8))
    rim = random.uniform(0.25, 0.9)
    _draw_board(scene, rim, random)
    plastics = {
        colour: random.dirichlet([0.5] * len(kinds)) @ np.array(kinds)
        for colour, kinds in _PLASTICS.items()
    }
    # The tops of the pieces stand above the board, so a camera sees them shifted.
    parallax = random.uniform(-0.07, 0.07, 2)
    for colour, cells in placements:
        triangles = np.array([on_board(cell.corners()) for cell in cells])
        play = random.normal(0, 0.015, 2)
        _draw_piece(scene, triangles + parallax + play, plastics[colour], random)
    for _ in range(random.integers(0, 16)):
        _draw_piece(scene, _loose_piece(rim, random), random.choice([*plastics.values()]), random)
    return scene


def smooth_noise(random: Generator, rows: int, columns: int, size: tuple[int, int]) -> Array:
    coarse = random.normal(0, 1, (rows, columns)).astype(np.float32)
    return cv2.resize(coarse, size, interpolation=cv2.INTER_CUBIC)


def _table(random: Generator) -> Array:
    kind = random.choice(["wood", "wood", "cloth", "cloth", "checks"])
    if kind == "wood":
        colour, shade = random.choice(_WOODS), 0.05 * smooth_noise(random, 400, 12, (SIZE, SIZE))
    else:
        colour, shade = random.choice(_CLOTHS), 0.03 * smooth_noise(random, 500, 500, (SIZE, SIZE))
    if kind == "checks":
        stripes = (np.arange(SIZE) // random.integers(20, 90) % 2).astype(np.float32)
        shade -= 0.2 * (stripes[:, None] + stripes)
    table = np.clip((1 + shade[..., None]) * colour.astype(np.float32), 0, 255).astype(np.uint8)
    turning = cv2.getRotationMatrix2D((SIZE / 2, SIZE / 2), random.uniform(0, 180), 1)
    return cv2.warpAffine(table, turning, (SIZE, SIZE), borderMode=cv2.BORDER_REFLECT)


def _draw_board(scene: Scene, rim: float, random: Generator) -> None:
    silver = random.uniform(140, 215) + random.uniform(-5, 5, 3)
    edge = TRIGON.outline * (1 + rim / 9)
    _fill(scene.image, edge + random.uniform(-0.15, 0.15, 2), 0.3 * silver)
    _fill(scene.image, edge, silver * random.uniform(0.92, 1.08))
    _fill(scene.image, TRIGON.outline, silver)
    _fill(scene.gloss, edge, np.array([140]))
    for cell in STARTS:
        _fill(scene.image, _shrunk(on_board(cell.corners()), 0.6), silver * 1.15)
    ridge = silver * (1 + random.choice([-1, -1, 1]) * random.uniform(0.06, 0.3))
    lines = list(_in_pixels(TRIGON.cells))
    cv2.polylines(scene.image, lines, True, ridge.tolist(), 2, cv2.LINE_AA, _FINE)


def _loose_piece(rim: float, random: Generator) -> Array:
    cells = SHAPES[random.choice(list(SHAPES))]
    triangles = np.array([on_board(cell.corners()) for cell in cells])
    triangles -= triangles.mean(axis=(0, 1))
    while True:
        lying = project(moved(random.uniform(-15, 15, 2), turn=random.uniform(0, 7)), triangles)
        if TRIGON.rows_outside(lying).min() > rim:
            return lying


def _draw_piece(scene: Scene, triangles: Array, colour: Array, random: Generator) -> None:
    """Each triangle has a dark seam, a raised border, and a hollow whose walls catch the light."""
    colour = colour * random.uniform(0.94, 1.06)
    for triangle in triangles:
        for share, shade, gloss in (
            (1, 0.72, 80),
            (0.9, 1, 190),
            (0.6, 0.82, 255),
            (0.45, 1.1, 220),
        ):
            _fill(scene.image, _shrunk(triangle, share), colour * shade)
            _fill(scene.gloss, _shrunk(triangle, share), np.array([gloss * random.uniform(0.7, 1)]))


def _shrunk(polygon: Array, share: float) -> Array:
    return np.asarray(share * polygon + (1 - share) * polygon.mean(axis=0))


def _in_pixels(points: Array) -> Array:
    return np.asarray((project(TO_SCENE, points) * 2**_FINE).round(), np.int32)


def _fill(image: Array, polygon: Array, colour: Array) -> None:
    cv2.fillConvexPoly(image, _in_pixels(polygon), colour.tolist(), cv2.LINE_AA, _FINE)
