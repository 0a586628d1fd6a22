"""A cover as data for its templates."""

import math
from collections.abc import Sequence
from typing import Any, NamedTuple

from generator.books.drawings import Drawing, Figure, Room
from generator.books.layout import usual_text
from generator.books.layout.interior import title_fields
from generator.books.layout.manuscript import Manuscript
from generator.books.layout.typography import prose_fields
from generator.books.paper import BLEED, COVER_PICTURE_SHARE
from generator.books.prose import plain_text
from puzzles.language import plural
from puzzles.text_widths import ems


class _Place(NamedTuple):
    """An emblem's middle and its room, as shares of the front's width and height."""

    x: float
    y: float
    width: float
    height: float
    degrees: float


#: One emblem fills the front, and a second stands before it.
_FEW = {
    1: [_Place(0.54, 0.65, 0.8, 0.44, -7)],
    2: [_Place(0.67, 0.625, 0.92, 0.51, 9), _Place(0.29, 0.73, 0.48, 0.26, -9)],
}
#: Later volumes have pictures, which must be whole to be recognised.
_FEW_LATER = {
    1: [_Place(0.56, 0.67, 0.72, 0.4, -5)],
    2: [_Place(0.62, 0.6, 0.62, 0.37, 5), _Place(0.25, 0.765, 0.36, 0.2, -9)],
}
#: More stand in two rows, each given by its left, right and middle. The upper clears the badge.
_ROWS = ((0.3, 0.95, 0.51), (0.05, 0.95, 0.765))
_ROW_HEIGHT = 0.225
_TILT = 6
#: What the samples on the back share.
_SAMPLES_WIDTH, _SAMPLES_HEIGHT = 0.68, 0.17


def cover_fields(manuscript: Manuscript) -> dict[str, Any]:
    style, design = manuscript.style, manuscript.plan.cover
    trim, palette = style.trim, style.cover_palette

    def fitted(emblem: Drawing, width: float, height: float) -> dict[str, Any]:
        room = Room(width * trim.width, height * trim.height)
        return Figure(emblem, emblem.scale_to_fill(room)).fields(palette)

    # The most intricate picture leads.
    emblems = sorted(manuscript.emblems, key=lambda emblem: -len(emblem.draw(palette)))
    badge = plural("{count}\npuzzle", "{count}\npuzzles", len(manuscript.puzzles))
    count, _, noun = manuscript.say(badge).partition("\n")
    return title_fields(manuscript) | {
        "count": count,
        "noun": noun,
        "large-print": style.large_print,
        "blurb": prose_fields(manuscript.back_cover),
        # In Latin letters, or as many as would take its room.
        "blurb-length": ems(plain_text(manuscript.back_cover), 1, wide=2.5),
        "isbn": manuscript.say(usual_text.isbn(manuscript.author_text) or ""),
        "colour": design.colour,
        "accent": design.accent,
        "volume": manuscript.author_text.volume or 1,
        "bleed": BLEED,
        "picture-share": COVER_PICTURE_SHARE,
        "emblems": [
            {"figure": fitted(emblem, width, height), "x": x, "y": y, "degrees": degrees}
            for emblem, (x, y, width, height, degrees) in zip(
                emblems, _places(len(emblems), manuscript.author_text.volume or 1), strict=True
            )
        ],
        "samples": [
            fitted(each, _SAMPLES_WIDTH / len(emblems), _SAMPLES_HEIGHT) for each in emblems
        ],
        "photograph": design.photograph,
    }


def _places(count: int, volume: int) -> Sequence[_Place]:
    """The roomiest first."""
    if count in _FEW:
        return _FEW[count] if volume == 1 else _FEW_LATER[count]
    places: list[_Place] = []
    for (left, right, y), abreast in zip(_ROWS, (count // 2, math.ceil(count / 2)), strict=True):
        step = (right - left) / abreast
        for index in range(abreast):
            degrees = -_TILT if len(places) % 2 else _TILT
            places.append(_Place(left + (index + 0.5) * step, y, 0.86 * step, _ROW_HEIGHT, degrees))
    return sorted(places, key=lambda place: -place.width)
