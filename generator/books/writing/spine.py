"""The words on a spine: as large as they can be with all their ink clear of the folds."""

import io
from typing import NamedTuple

from generator.books.drawings import INCH
from generator.books.layout.manuscript import Manuscript
from generator.books.writing.typesetting import typeset

#: Folds wander by this much.
CLEARANCE = 0.0625 * INCH
SMALLEST_TYPE = 7

_LARGEST_TYPE = 15
_END_MARGIN = 0.5 * INCH
#: The words are measured on a picture with this many pixels to the em, and ems to each side.
_EM, _EMS_AROUND = 100, 3


class SpineText(NamedTuple):
    """Lengths are points."""

    words: str
    size: float
    #: From the middle of the spine to the baseline, towards the descenders.
    baseline: float


def spine_text(manuscript: Manuscript, width: float) -> SpineText | None:
    """As much as fits of the series, the title and the author, or nothing."""
    longest = manuscript.style.trim.height - 2 * _END_MARGIN
    for words in _wordings(manuscript):
        if ink := _ink(words, manuscript):
            length, top, bottom = ink
            size = min((width - 2 * CLEARANCE) / (bottom - top), longest / length, _LARGEST_TYPE)
            if size >= SMALLEST_TYPE:
                return SpineText(words, size, -size * (top + bottom) / 2)
    return None


def _wordings(manuscript: Manuscript) -> list[str]:
    """The fullest first. The author is left off, then the series' name, and last its number."""
    title, own = manuscript.title, manuscript.author_text
    volume = str(own.volume or "")
    series = f"{own.series} {volume}".strip() if own.series else manuscript.series
    choices = ((series, title, own.author), (series, title), (title, volume), (title,))
    between = "\N{IDEOGRAPHIC SPACE}" if manuscript.style.customs.is_japanese else "   ·   "
    return list(dict.fromkeys(between.join(filter(None, parts)) for parts in choices))


def _ink(words: str, manuscript: Manuscript) -> tuple[float, float, float] | None:
    """Its length, and its top and bottom below the baseline, in ems.

    A font's own figures miss stacked accents and the letters that another font supplies.
    """
    from PIL import Image, ImageChops

    data = {"words": words, "size": _EM, "margin": _EMS_AROUND * _EM}
    fonts = manuscript.plan.design.fonts
    png = typeset("spine-proof", data, manuscript.style, fonts, dots_per_inch=round(INCH))
    box = ImageChops.invert(Image.open(io.BytesIO(png)).convert("L")).getbbox()
    if box is None:
        return None
    left, top, right, bottom = (edge / _EM - _EMS_AROUND for edge in box)
    # A tip may be too faint to tint its last pixel.
    return right - left, top - 0.5 / _EM, bottom + 0.5 / _EM
