"""One picture of a book, laid out without the cost of explaining its puzzles."""

from dataclasses import replace
from typing import Any

from generator.books.layout.cards import paginate
from generator.books.layout.cover import cover_fields
from generator.books.layout.interior import (
    chapter_fields,
    chapter_heading_height,
    title_page_fields,
)
from generator.books.layout.manuscript import Manuscript

_CHAPTERS_SHOWN = 3


def preview_fields(manuscript: Manuscript, *, as_ebook: bool) -> dict[str, Any]:
    """What the file opens with, and the opening pages of the first chapters and of the last.

    A PDF opens with its title page. An e-book has a cover, no QR codes, and a puzzle to a screen.
    """
    indices = range(len(manuscript.chapters))
    shown = sorted({*indices[: _CHAPTERS_SHOWN - 1], indices[-1]})
    return {
        "cover": cover_fields(manuscript) if as_ebook else None,
        "title-page": None if as_ebook else title_page_fields(manuscript),
        "chapters": [_opening(manuscript, index, as_ebook) for index in shown],
    }


def _opening(manuscript: Manuscript, index: int, as_ebook: bool) -> dict[str, Any]:
    style, entries = manuscript.style, manuscript.unexplained(index)
    per_page = manuscript.plan.design.most_per_page
    if as_ebook:
        entries, per_page = [replace(entry, link="") for entry in entries], 1
    pages = paginate(entries, style, per_page, chapter_heading_height(style))
    return chapter_fields(manuscript, index, pages[:1])
