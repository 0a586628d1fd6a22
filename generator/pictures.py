"""A drawing as a PNG file, by way of the books' typesetter."""

from generator.books.drawings import INCH, Room
from generator.books.paper import Style
from generator.books.writing.typesetting import typeset
from puzzles.svg import COLOUR, for_notebook, size_of

#: Of the longer side.
PIXELS = 1600


def as_png(svg: str, *caption: str) -> bytes:
    """On white, with a margin, and in a font that every installation has."""
    framed = for_notebook(svg, *caption)
    style = Style(size := Room(*size_of(framed)))
    figure = {"svg": framed.replace(COLOUR.font, style.palette.font), **size._asdict()}
    return typeset("plate", [figure], style, dots_per_inch=INCH * PIXELS / max(size))
