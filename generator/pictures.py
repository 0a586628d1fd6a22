"""A drawing as a PNG file, by way of the books' typesetter."""

from collections.abc import Callable

from generator.books.drawings import INCH, Drawing, Figure, Room, on_card
from generator.books.paper import Style
from generator.books.writing.typesetting import typeset
from puzzles.svg import Palette

#: Of the longer side.
PIXELS = 1600


def as_png(draw: Callable[[Palette], str], monochrome: bool) -> bytes:
    drawing = on_card(Drawing.of(draw))
    style = Style(Room(drawing.width, drawing.height), colour=not monochrome)
    figure = Figure(drawing, scale=1).fields(style.palette)
    dots_per_inch = INCH * PIXELS / max(drawing.width, drawing.height)
    return typeset("plate", [figure], style, dots_per_inch=dots_per_inch)
