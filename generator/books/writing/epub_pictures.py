"""An e-book's diagrams as PNG, since Kindle takes few SVG images and none with text."""

import io
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import partial

from PIL import Image

from generator.books.context import BuildContext
from generator.books.drawings import Figure
from generator.books.layout.manuscript import Manuscript
from generator.books.paper import Style
from generator.books.writing.typesetting import Typesetter, typesetter_with
from puzzles.svg import MONOCHROME

DOTS_PER_INCH = 200

_BATCH = 8
_THREADS = 2
#: Stores charge for delivery by the megabyte, so a picture has few colours.
_COLOURS = 64
_FILLS = [*MONOCHROME.fills.values(), MONOCHROME.pale(MONOCHROME.grid)]
#: Sixteen: those of the pieces exactly, and others for the edges of lines and letters.
_GREYS = sorted(
    {*(int(fill[1:3], 16) for fill in _FILLS), *(255 * step // 10 for step in range(11))}
)
_NEAREST = [_GREYS.index(min(_GREYS, key=lambda grey: abs(grey - level))) for level in range(256)]


def as_pngs(
    figures: Sequence[Figure], manuscript: Manuscript, context: BuildContext
) -> list[bytes]:
    batches = [figures[start : start + _BATCH] for start in range(0, len(figures), _BATCH)]
    pictures: list[bytes] = []
    with (
        typesetter_with((), len(figures)) as typesetter,
        ThreadPoolExecutor(_THREADS) as threads,
        context.progress("Drawing", len(figures)) as show,
    ):
        for drawn in threads.map(partial(_drawn, typesetter, manuscript.style, context), batches):
            pictures += drawn
            show(len(pictures))
    return pictures


def _drawn(
    typesetter: Typesetter, style: Style, context: BuildContext, figures: Sequence[Figure]
) -> list[bytes]:
    context.deadline.check()
    fields = [figure.fields(style.palette) for figure in figures]
    pages = typesetter.pictures("plate", fields, style, DOTS_PER_INCH)
    return [_compressed(page, style.colour) for page in pages]


def _compressed(png: bytes, in_colour: bool) -> bytes:
    picture, stream = Image.open(io.BytesIO(png)), io.BytesIO()
    if in_colour:
        picture.convert("RGB").quantize(_COLOURS, Image.Quantize.FASTOCTREE).save(stream, "PNG")
        return stream.getvalue()
    greys = picture.getchannel("G").point(_NEAREST)
    greys.putpalette([grey for grey in _GREYS for _ in "RGB"])
    greys.save(stream, "PNG", bits=4)
    return stream.getvalue()
