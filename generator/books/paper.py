"""Trim sizes, margins and spines, as print-on-demand services ask for them. Lengths are points."""

from dataclasses import dataclass, replace
from typing import Any

from generator.books.customs import Customs, customs_of
from generator.books.drawings import INCH, MM, Room
from generator.books.fonts import MINCHO, SANS, SERIF, Typeface
from puzzles.language import ENGLISH, Language, phrase, phrase_in
from puzzles.svg import COLOUR, MONOCHROME, Palette

SIZES = {
    "a4": Room(210 * MM, 297 * MM),
    "a5": Room(148 * MM, 210 * MM),
    # Japan's (JIS). ISO's sizes of these names are smaller.
    "b5": Room(182 * MM, 257 * MM),
    "b6": Room(128 * MM, 182 * MM),
    "letter": Room(8.5 * INCH, 11 * INCH),
    "6x9": Room(6 * INCH, 9 * INCH),
    "8x10": Room(8 * INCH, 10 * INCH),
    "8.5x11": Room(8.5 * INCH, 11 * INCH),
}
SHEET_THICKNESS = {"white": 0.002252 * INCH, "cream": 0.0025 * INCH}
FEWEST_PAGES = 24
MOST_PAGES = 828
PAGES_FOR_SPINE_TEXT = 80
BLEED = 0.125 * INCH
#: The share of the front cover's height, from the bottom, that the picture takes.
COVER_PICTURE_SHARE = 0.6
DIAGRAM_FONT = "Inter, Helvetica, Arial, sans-serif"

_LEAST_INSIDE_INCHES = {150: 0.375, 300: 0.5, 500: 0.625, 700: 0.75, MOST_PAGES: 0.875}
#: A pencil needs more room by the spine than the printer does.
_COMFORTABLE_INSIDE = 0.75 * INCH
_TOP, _BOTTOM = 0.6 * INCH, 0.8 * INCH
_METRIC = ("a4", "a5", "b5", "b6")
#: A large Trigon board is wider than a B6 page, unless it shrinks to this share of its least size.
_POCKET_SHRINKAGE = 0.75


def inside_margin(pages: int) -> float:
    least = next(inches for most, inches in _LEAST_INSIDE_INCHES.items() if pages <= most)
    return max(least * INCH, _COMFORTABLE_INSIDE)


def home_paper(trim: Room) -> Room:
    """Of the two that a printer at home holds, the one that goes with a book's size."""
    return SIZES["a4" if trim in map(SIZES.get, _METRIC) else "letter"]


def size_label(size: str) -> str:
    if size[0].isdigit():
        width, height = (length / INCH for length in SIZES[size])
        return phrase("{width} × {height} in", width=width, height=height)
    if size.startswith("b"):
        return f"JIS {size.upper()}"
    return phrase_in("paper size", "Letter") if size == "letter" else size.upper()


@dataclass(frozen=True)
class Style:
    """The look of a page. The text is equally wide whatever the inside margin, so that a change
    of margin never changes the page count on which the margin depends."""

    trim: Room
    colour: bool = False
    large_print: bool = False
    for_print: bool = False
    #: The margin at the spine of a bound book; other pages are centred.
    inside: float | None = None
    language: Language = ENGLISH
    #: None for the language's usual one.
    own_body_face: Typeface | None = None
    heading_face: Typeface = SANS

    @property
    def customs(self) -> Customs:
        return customs_of(self.language)

    @property
    def body_face(self) -> Typeface:
        return self.own_body_face or (MINCHO if self.customs.is_japanese else SERIF)

    @property
    def is_large(self) -> bool:
        return self.trim.width > 7 * INCH

    @property
    def is_pocket(self) -> bool:
        return self.trim == SIZES["b6"]

    @property
    def em(self) -> float:
        """The size of body type."""
        if self.large_print:
            return 16
        large, middling, pocket = (10, 9.25, 8.8) if self.customs.is_japanese else (11.5, 10.5, 9.5)
        return large if self.is_large else pocket if self.is_pocket else middling

    @property
    def small(self) -> float:
        return 13 if self.large_print else (0.83 if self.customs.is_japanese else 0.76) * self.em

    @property
    def extra_leading(self) -> float:
        """In ems: what each line of body type takes beyond a line of English."""
        return 0.35 if self.customs.is_japanese else 0

    @property
    def enlargement(self) -> float:
        """How much larger than their least size diagrams should be."""
        return 1.35 if self.large_print else 1

    @property
    def last_resort(self) -> float:
        """The share of its least size that a puzzle may have, if its whole page has no more."""
        return _POCKET_SHRINKAGE if self.is_pocket else 1

    @property
    def gap(self) -> float:
        return 20 if self.is_large else 14

    @property
    def side_margins(self) -> float:
        return (1.4 if self.is_large else 1.25) * INCH

    @property
    def top_margin(self) -> float:
        return _TOP

    @property
    def text(self) -> Room:
        return Room(self.trim.width - self.side_margins, self.trim.height - _TOP - _BOTTOM)

    @property
    def usual_per_page(self) -> int:
        return (4 if self.is_large else 2) // (2 if self.large_print else 1)

    @property
    def palette(self) -> Palette:
        inks = COLOUR if self.colour else MONOCHROME
        return replace(inks, font=DIAGRAM_FONT, language=self.language)

    @property
    def cover_palette(self) -> Palette:
        return replace(self, colour=True).palette

    def bound(self, pages: int) -> "Style":
        """With the inside margin for that many pages, if this is the print edition."""
        return replace(self, inside=inside_margin(pages)) if self.for_print else self

    def column_width(self, columns: int) -> float:
        return (self.text.width - (columns - 1) * self.gap) / columns

    def fields(self) -> dict[str, Any]:
        inside = self.inside or self.side_margins / 2
        margin = {"inside": inside, "outside": self.side_margins - inside}
        language, _, region = self.language.locale.partition("_")
        return self.trim._asdict() | {
            "margin": margin | {"top": _TOP, "bottom": _BOTTOM},
            "em": self.em,
            "small": self.small,
            "gap": self.gap,
            "body-face": self.body_face._asdict(),
            "heading-face": self.heading_face._asdict(),
            "colour": self.colour,
            "print": self.for_print,
            "language": language,
            "region": region or None,
            "customs": self.customs._asdict(),
            "extra-leading": self.extra_leading,
        }
