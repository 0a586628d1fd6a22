"""The wrap-around cover, and its front alone for an e-book or a preview."""

import base64
import io
import math
from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from generator.books.drawings import INCH, Figure, Room
from generator.books.fonts import Font
from generator.books.interior import title_fields
from generator.books.kdp import spine_width
from generator.books.manuscript import Manuscript
from generator.books.paper import BLEED, DIAGRAM_FONT, PAGES_FOR_SPINE_TEXT
from generator.books.passages import breakable
from generator.books.spec import Spec
from generator.books.spine import SMALLEST_TYPE, spine_text
from generator.books.typesetting import typeset
from generator.books.workshop import QUIET, Workshop
from puzzles.errors import InputError
from puzzles.svg import COLOUR, element

DOTS_PER_INCH = 300

#: The share of the front's height, from the bottom, that the picture takes.
_PICTURE_SHARE = 0.6
_EBOOK_PIXELS_HIGH = 1600
_PALETTE = replace(COLOUR, font=DIAGRAM_FONT)


def make_cover(
    manuscript: Manuscript,
    pages: int,
    fonts: Sequence[Font] = (),
    workshop: Workshop = QUIET,
    *,
    dots_per_inch: int | None = None,
) -> bytes:
    spec = manuscript.spec
    width, text = spine_width(spec, pages), None
    if pages >= PAGES_FOR_SPINE_TEXT and not (text := spine_text(manuscript, width, fonts)):
        workshop.tell(
            f"The spine is left blank: with {pages} pages, the title in {SMALLEST_TYPE} pt type "
            "would come too near its folds or its ends."
        )
    data = cover_fields(manuscript) | {"spine": width, "spine-text": text and text._asdict()}
    return typeset("cover", data, spec.style, fonts, dots_per_inch=dots_per_inch)


def front_as_png(manuscript: Manuscript, fonts: Sequence[Font]) -> bytes:
    style = manuscript.spec.style
    dots = round(_EBOOK_PIXELS_HIGH * INCH / style.trim.height)
    data = cover_fields(manuscript) | {"spine": None}
    return typeset("cover", data, style, fonts, dots_per_inch=dots)


def cover_fields(manuscript: Manuscript) -> dict[str, Any]:
    spec, trim = manuscript.spec, manuscript.spec.style.trim
    # The most intricate picture leads, and one more stands before it.
    emblems = sorted(manuscript.emblems, key=lambda emblem: -len(emblem.draw(_PALETTE)))[:2]
    heights = (0.51 * trim.height, 0.26 * trim.height) if emblems[1:] else (0.44 * trim.height,)
    figures = [
        Figure(emblem, height / emblem.height).fields(_PALETTE)
        for emblem, height in zip(emblems, heights, strict=True)
    ]
    return title_fields(manuscript) | {
        "count": f"{len(manuscript.puzzles):,}",
        "noun": "puzzles" if manuscript.puzzles[1:] else "puzzle",
        "large-print": spec.large_print,
        "blurb": list(map(breakable, manuscript.back_cover)),
        "isbn": spec.isbn,
        "colour": spec.cover_colour,
        "bleed": BLEED,
        "picture-share": _PICTURE_SHARE,
        "emblems": figures,
        "samples": [
            Figure(each, 0.17 * trim.height / each.height).fields(_PALETTE) for each in emblems
        ],
        "photograph": photograph(spec),
    }


def photograph(spec: Spec) -> str | None:
    """The spec's cover image, cut to its place and free of transparency, wrapped in SVG."""
    if not spec.cover_image:
        return None
    from generator.books.photographs import read_photograph

    trim = spec.style.trim
    place = Room(trim.width + BLEED, _PICTURE_SHARE * trim.height + BLEED)
    width, height = (math.ceil(length / INCH * DOTS_PER_INCH) for length in place)
    try:
        image, had = read_photograph(spec.cover_image, (width, height), spec.cover_colour)
    except InputError as error:
        raise InputError(f"cover_image: {error}") from error
    if spec.print and (had[0] < width or had[1] < height):
        raise InputError(
            f"cover_image: {spec.cover_image} is {had[0]} × {had[1]} pixels, and "
            f"{DOTS_PER_INCH} dpi needs at least {width} × {height}"
        )
    jpeg = io.BytesIO()
    image.save(jpeg, "JPEG", quality=92)
    address = f"data:image/jpeg;base64,{base64.b64encode(jpeg.getvalue()).decode()}"
    picture = element("image", href=address, width=width, height=height)
    return element(
        "svg", picture, xmlns="http://www.w3.org/2000/svg", viewBox=f"0 0 {width} {height}"
    )
