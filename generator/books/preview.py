"""One picture of a book, made without the cost of explaining its puzzles."""

from typing import Any

from generator.books.cards import paginate
from generator.books.cover import cover_fields
from generator.books.drawings import INCH
from generator.books.games import Passage
from generator.books.interior import chapter_fields, chapter_heading_height, title_page_fields
from generator.books.manuscript import Entry, Manuscript
from generator.books.paper import FEWEST_PAGES
from generator.books.typesetting import typeset

PIXELS_ACROSS = 1200

_CHAPTERS_SHOWN = 3


def preview_png(manuscript: Manuscript, *, as_ebook: bool = False) -> bytes:
    """What the file opens with, and the opening pages of the first chapters and of the last.

    A PDF opens with its title page. An e-book has a cover, no QR codes, and a puzzle to a screen.
    """
    style = manuscript.spec.style.bound(FEWEST_PAGES)
    indices = range(len(manuscript.chapters))
    shown = sorted({*indices[: _CHAPTERS_SHOWN - 1], indices[-1]})
    data = {
        "cover": cover_fields(manuscript) if as_ebook else None,
        "title-page": None if as_ebook else title_page_fields(manuscript),
        "chapters": [_opening(manuscript, index, as_ebook) for index in shown],
    }
    dots = round(PIXELS_ACROSS / 2 * INCH / style.trim.width)
    return typeset("preview", data, style, dots_per_inch=dots)


def _opening(manuscript: Manuscript, index: int, as_ebook: bool) -> dict[str, Any]:
    spec, style = manuscript.spec, manuscript.spec.style
    entries = [
        Entry(number, puzzle, (), Passage(), "" if as_ebook else manuscript.link(puzzle))
        for number, puzzle in manuscript.numbered(index)
    ]
    per_page = 1 if as_ebook else spec.most_per_page
    pages = paginate(entries, style, per_page, chapter_heading_height(style))
    return chapter_fields(manuscript, index, pages[:1])
