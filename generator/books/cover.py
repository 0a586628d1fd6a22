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
from generator.books.manuscript import Manuscript
from generator.books.paper import BLEED, DIAGRAM_FONT, PAGES_FOR_SPINE_TEXT, SHEET_THICKNESS
from generator.books.passages import breakable
from generator.books.spec import Spec
from generator.books.typesetting import typeset
from puzzles.errors import InputError
from puzzles.files import reading
from puzzles.svg import COLOUR, element

DOTS_PER_INCH = 300

#: The share of the front's height, from the bottom, that the picture takes.
_PICTURE_SHARE = 0.6
_EBOOK_PIXELS_HIGH = 1600
_PALETTE = replace(COLOUR, font=DIAGRAM_FONT)


def make_cover(manuscript: Manuscript, pages: int, fonts: Sequence[Font] = ()) -> bytes:
    spec = manuscript.spec
    data = cover_fields(manuscript) | {
        "spine": pages * SHEET_THICKNESS[spec.paper],
        "spine-text": pages >= PAGES_FOR_SPINE_TEXT,
    }
    return typeset("cover", data, spec.style, fonts)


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
    from PIL import Image, ImageOps

    trim = spec.style.trim
    place = Room(trim.width + BLEED, _PICTURE_SHARE * trim.height + BLEED)
    width, height = (math.ceil(length / INCH * DOTS_PER_INCH) for length in place)
    with reading(spec.cover_image) as stream:
        try:
            image = ImageOps.exif_transpose(Image.open(stream, formats=("PNG", "JPEG")))
            image = image.convert("RGBA")
        except (OSError, ValueError, SyntaxError, Image.DecompressionBombError) as error:
            raise InputError(
                f"cover_image: {spec.cover_image} is not a usable PNG or JPEG picture"
            ) from error
    if spec.print and (image.width < width or image.height < height):
        raise InputError(
            f"cover_image: {spec.cover_image} is {image.width} × {image.height} pixels, and "
            f"{DOTS_PER_INCH} dpi needs at least {width} × {height}"
        )
    flat = Image.new("RGBA", (width, height), spec.cover_colour)
    flat.alpha_composite(ImageOps.fit(image, flat.size, Image.Resampling.LANCZOS))
    jpeg = io.BytesIO()
    flat.convert("RGB").save(jpeg, "JPEG", quality=92)
    address = f"data:image/jpeg;base64,{base64.b64encode(jpeg.getvalue()).decode()}"
    picture = element("image", href=address, width=width, height=height)
    return element(
        "svg", picture, xmlns="http://www.w3.org/2000/svg", viewBox=f"0 0 {width} {height}"
    )
