"""One picture of a book, made without the cost of explaining its puzzles."""

from generator.books.cards import paginate
from generator.books.cover import cover_fields
from generator.books.drawings import INCH
from generator.books.games import Passage
from generator.books.interior import chapter_fields, chapter_heading_height
from generator.books.manuscript import Entry, Manuscript
from generator.books.typesetting import typeset

PIXELS_ACROSS = 1200

_CHAPTERS_SHOWN = 3


def preview_png(manuscript: Manuscript) -> bytes:
    """The front cover, and the opening pages of the first chapters and of the last."""
    spec, style = manuscript.spec, manuscript.spec.style
    indices = range(len(manuscript.chapters))
    chapters = []
    for index in sorted({*indices[: _CHAPTERS_SHOWN - 1], indices[-1]}):
        entries = [
            Entry(number, puzzle, (), Passage(), manuscript.link(puzzle))
            for number, puzzle in manuscript.numbered(index)
        ]
        pages = paginate(entries, style, spec.most_per_page, chapter_heading_height(style))
        chapters.append(chapter_fields(manuscript, index, pages[:1]))
    data = {"cover": cover_fields(manuscript), "chapters": chapters}
    dots = round(PIXELS_ACROSS / 2 * INCH / style.trim.width)
    return typeset("preview", data, style, dots_per_inch=dots)
