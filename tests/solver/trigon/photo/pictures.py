"""Pictures of boards whose contents are known."""

import io
from functools import cache

from PIL import Image
from pillow_heif import register_heif_opener

from benchmarks.trigon_photos.simulation import simulate
from tests.puzzles.trigon.games import GRID, SOLITAIRE

ROWS = tuple(GRID.split())

register_heif_opener(thumbnails=False, depth_images=False, aux_images=False)


@cache
def solved_board():
    """Upright, in perspective and without glare."""
    return simulate(SOLITAIRE, seed=1, turn=0, glare=0)


def saved(image, kind="JPEG", **options):
    stream = io.BytesIO()
    image.save(stream, kind, **options)
    return stream.getvalue()


def blank():
    return saved(Image.new("RGB", (640, 480), "tan"))
