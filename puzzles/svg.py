"""What the games' drawings share: palettes, and SVG elements whose text stays text."""

import math
import re
from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import lru_cache
from html import escape
from itertools import starmap
from typing import Self

from puzzles.arguments import unusable
from puzzles.language import ENGLISH, Language, Phrase, said
from puzzles.text_widths import wrapped
from puzzles.typed import keyword

#: What print-on-demand services ask for, in points.
THINNEST_LINE = 0.75
SMALLEST_TYPE = 7
#: They may drop a tint of under 10%.
_PALE_GREY = "#e2e2e2"
#: In a notebook, in pixels.
_SCREEN_TYPE, _LINE, _SCREEN_SIDE, _NARROWEST_CAPTION = 15, 21, 640, 340
_NOT_IN_XML = re.compile(r"[\x00-\x1f\ud800-\udfff\ufffe\uffff]")

#: Left, top, width and height.
Box = tuple[float, float, float, float]


@dataclass(frozen=True)
class Palette:
    """Plain colours, because Typst draws CSS variables black. The site restyles by class."""

    fills: Mapping[str, str]
    #: The colour of a letter or symbol that stands on each fill.
    on_fills: Mapping[str, str]
    board: str
    grid: str
    ink: str
    highlight: str
    #: Whether colours must be told apart without colour.
    monochrome: bool = False
    font: str = "Helvetica, Arial, sans-serif"
    #: Points on paper to a unit of the drawing, where that is known.
    scale: float = math.inf
    #: Of the words in the drawing.
    language: Language = ENGLISH

    def __repr__(self) -> str:
        return f"<Palette: {'monochrome' if self.monochrome else 'colour'}>"

    def in_language(self, language: Language) -> Self:
        return replace(self, language=language)

    def words(self, text: Phrase) -> str:
        return str(said(text, self.language))

    def printed_at(self, scale: float) -> Self:
        return replace(self, scale=scale)

    def line(self, width: float) -> float:
        """That width, or more if it would be too thin to print."""
        return max(width, _rounded_up(THINNEST_LINE / self.scale))

    def type_size(self, size: float) -> float:
        """That size, or more if it would be too small to print."""
        return max(size, _rounded_up(SMALLEST_TYPE / self.scale))

    def pale(self, colour: str) -> str:
        """Most of the way to the board's colour, for print, which allows no transparency."""
        if self.monochrome:
            return _PALE_GREY
        channels = zip(bytes.fromhex(colour[1:]), bytes.fromhex(self.board[1:]), strict=True)
        return "#" + bytes(round(0.28 * own + 0.72 * board) for own, board in channels).hex()

    def stroke(self, colour: str, width: float) -> dict[str, str | float]:
        return {"stroke": colour, "stroke_width": self.line(width)}


COLOUR = Palette(
    fills={"blue": "#2f6fd0", "yellow": "#f2c230", "red": "#d43d35", "green": "#2f9457"},
    on_fills={"blue": "#ffffff", "yellow": "#3d3000", "red": "#ffffff", "green": "#ffffff"},
    board="#f4eddd",
    grid="#b9ab8d",
    ink="#2b2722",
    highlight="#c018a8",
)

MONOCHROME = Palette(
    fills={"blue": "#383838", "yellow": "#d9d9d9", "red": "#adadad", "green": "#737373"},
    on_fills={"blue": "#ffffff", "yellow": "#000000", "red": "#000000", "green": "#ffffff"},
    board="#ffffff",
    grid="#777777",
    ink="#000000",
    highlight="#000000",
    monochrome=True,
)


def as_palette(value: object) -> Palette:
    """The Python API also takes a palette's name."""
    named = {"colour": COLOUR, "color": COLOUR, "monochrome": MONOCHROME}
    palette = named.get(keyword(value)) if isinstance(value, str) else value
    if not isinstance(palette, Palette):
        raise unusable(value, "palette", "a Palette, 'colour' or 'monochrome'")
    return palette


class Svg(str):
    """A whole image. It is text, which a notebook shows as a picture."""

    __slots__ = ()

    def _repr_svg_(self) -> str:
        return for_notebook(self)


def for_caller(svg: str, marked: object) -> str:
    """Without marks, a record's drawing is an exact `str`: some libraries refuse any other."""
    return str(svg) if marked is None else Svg(svg)


def _rounded_up(value: float) -> float:
    return math.ceil(10.01 * value) / 10


def number(value: float) -> str:
    return f"{round(value, 1) + 0:g}"


def element(name: str, *children: str, **attributes: str | float | None) -> str:
    """Write an element around markup. `class_` gives `class`, and `data_cell` gives `data-cell`."""
    opening = _opening(name, *attributes.items())
    return f"{opening}>{''.join(children)}</{name}>" if children else f"{opening}/>"


@lru_cache(maxsize=1024)
def _opening(name: str, *attributes: tuple[str, str | float | None]) -> str:
    """Most of a board's elements are the same on every board."""
    return f"<{name}{''.join(starmap(_attribute, attributes))}"


@lru_cache(maxsize=2048)
def _attribute(key: str, value: str | float | None) -> str:
    if value is None:
        return ""
    written = escape(value) if isinstance(value, str) else number(value)
    return f' {key.rstrip("_").replace("_", "-")}="{written}"'


def label(text: str, x: float, y: float, size: float, **attributes: str | float | None) -> str:
    """Text centred on a point."""
    attributes.setdefault("text_anchor", "middle")
    return element("text", escape(text), x=x, y=y + 0.35 * size, font_size=size, **attributes)


def picture(box: Box, palette: Palette, *children: str, **attributes: str | float) -> str:
    """A whole SVG image."""
    view = {"viewBox": " ".join(map(number, box)), "font_family": palette.font}
    return element("svg", *children, xmlns="http://www.w3.org/2000/svg", **view, **attributes)


def size_of(svg: str) -> tuple[float, float]:
    """In the drawing's own units."""
    *_, width, height = re.findall(r'viewBox="([^"]*)"', svg)[0].split()
    return float(width), float(height)


def for_notebook(svg: str, *caption: str) -> str:
    """A drawing at a size to read, on paper of its own so that it shows on a dark page."""
    width, height = size_of(svg)
    type_size = min(map(float, re.findall(r'font-size="([0-9.]+)"', svg)), default=_SCREEN_TYPE)
    scale = min(_SCREEN_TYPE / type_size, _SCREEN_SIDE / max(width, height))
    width, height, rim = scale * width, scale * height, _SCREEN_TYPE
    full_width = max(width, _NARROWEST_CAPTION if any(caption) else 0)
    lines = [line for text in caption for line in _wrapped(text, full_width / _SCREEN_TYPE)]
    top, full_width = rim + _LINE * len(lines) + (rim / 2 if lines else 0), full_width + 2 * rim
    size = {"width": full_width, "height": top + height + rim}
    place = f'x="{number((full_width - width) / 2)}" y="{number(top)}"'
    # The page has styles of its own, for classes such as `cell`.
    drawing = re.sub(r' class="[^"]*"', "", svg).removeprefix("<svg")
    return picture(
        (0, 0, full_width, size["height"]),
        COLOUR,
        element("rect", rx=rim / 2, fill="#ffffff", **size),
        *(
            label(line, full_width / 2, rim + _LINE * (row + 0.5), _SCREEN_TYPE, fill=COLOUR.ink)
            for row, line in enumerate(lines)
        ),
        f'<svg {place} width="{number(width)}" height="{number(height)}"{drawing}',
        **size,
    )


def _wrapped(text: str, ems: float) -> list[str]:
    text = _NOT_IN_XML.sub(" ", text)
    return wrapped(text, ems, 1 if text.isupper() else 0.55)
