"""The pages of a book as a PDF."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from generator.books.cards import Page, page_fields, paginate, spread
from generator.books.drawings import Figure, Room
from generator.books.fonts import Font
from generator.books.games import PAGES
from generator.books.manuscript import Manuscript, summary
from generator.books.paper import FEWEST_PAGES, MOST_PAGES, Style, inside_margin
from generator.books.passages import breakable, passage_fields, solution_rows
from generator.books.typesetting import page_count, typeset
from generator.books.workshop import QUIET, Workshop
from puzzles.errors import InputError

_CHAPTER_HEADING_EMS = 5.2
_EXTRA_HEADING_EMS = 8.5


class Interior(NamedTuple):
    pdf: bytes
    pages: int
    #: How many of the pages are ruled for notes only to reach a total.
    padding: int = 0


class Compositor:
    """Sets one manuscript, as often as it takes to reach the right number of pages."""

    def __init__(
        self,
        manuscript: Manuscript,
        fonts: Sequence[Font],
        per_page: int,
        workshop: Workshop = QUIET,
    ) -> None:
        self._workshop = workshop
        self._fonts = fonts
        self._manuscript = manuscript
        self._style = style = manuscript.spec.style
        self._pages = [
            paginate(entries, style, per_page, chapter_heading_height(style))
            for entries in manuscript.entries
        ]
        self._matter = _front_matter(manuscript, style) | _back_matter(manuscript, style)
        #: The book at its natural length.
        self.draft = self._set(FEWEST_PAGES)

    def finish(self, total: int | None) -> Interior:
        """The book with that many pages, which must be no fewer than the draft has."""
        pages, for_print = self.draft.pages, self._style.for_print
        if for_print and pages > MOST_PAGES:
            raise InputError(
                f"the book has {pages} pages, and printers bind at most {MOST_PAGES}: "
                "lower the count, or make two volumes"
            )
        total = total or (max(pages, FEWEST_PAGES) if for_print else pages)
        same_margin = not for_print or inside_margin(total) == inside_margin(FEWEST_PAGES)
        if total == pages and same_margin:
            return self.draft
        return self._set(total, padding=spread(self._pages, total - pages))

    def _set(self, expected_pages: int, padding: int = 0) -> Interior:
        style = self._style.bound(expected_pages)
        chapters = [
            chapter_fields(self._manuscript, index, pages)
            for index, pages in enumerate(self._pages)
        ]
        data = self._matter | {"chapters": chapters, "padding": padding}
        pdf = typeset("book", data, style, self._fonts, workshop=self._workshop)
        return Interior(pdf, page_count(pdf), padding)


def chapter_heading_height(style: Style) -> float:
    return _CHAPTER_HEADING_EMS * style.em


def chapter_fields(manuscript: Manuscript, index: int, pages: Sequence[Page]) -> dict[str, Any]:
    chapter, numbered = manuscript.chapters[index], manuscript.numbered(index)
    numbers = sorted({numbered[0][0], numbered[-1][0]})
    return {
        "number": index + 1,
        "title": breakable(chapter.title),
        "summary": summary(chapter.puzzles),
        "range": "–".join(map(str, numbers)),
        "pages": [page_fields(page, manuscript.spec.style) for page in pages],
    }


def title_fields(manuscript: Manuscript) -> dict[str, str]:
    return {
        "title": breakable(manuscript.title),
        "subtitle": breakable(manuscript.subtitle),
        "author": breakable(manuscript.spec.author),
        "publisher": breakable(manuscript.spec.publisher),
    }


def title_page_fields(manuscript: Manuscript) -> dict[str, Any]:
    emblems, style = manuscript.emblems, manuscript.spec.style
    room = Room(
        min(style.column_width(len(emblems)), 0.7 * style.text.width), style.text.height / 3
    )
    figures = [Figure(each, each.scale_in(room)).fields(style.palette) for each in emblems]
    return title_fields(manuscript) | {"emblems": figures}


def _front_matter(manuscript: Manuscript, style: Style) -> dict[str, Any]:
    return title_page_fields(manuscript) | {
        "metadata": {"title": manuscript.title, "author": manuscript.spec.author},
        "imprint": list(map(breakable, manuscript.imprint)),
        "count": len(manuscript.puzzles),
        "first-rules": len(manuscript.lessons) - len(manuscript.games),
        "lessons": [
            {
                "title": section.title,
                "passages": [passage_fields(passage, style) for passage in section.passages],
            }
            for section in manuscript.lessons
        ],
    }


def _back_matter(manuscript: Manuscript, style: Style) -> dict[str, Any]:
    entries = manuscript.all_entries
    room = Room(style.text.width, style.text.height - _EXTRA_HEADING_EMS * style.em)
    extras = [
        each for pages in PAGES.values() for each in pages.extras(manuscript.spec.extras, room)
    ]
    return {
        "hints": [{"number": entry.number, "texts": entry.hints} for entry in entries],
        "solutions": solution_rows(entries, style),
        "extras": [
            {
                "title": title,
                "advice": advice,
                "figure": Figure(drawing, drawing.scale_in(room)).fields(style.palette),
            }
            for title, advice, drawing in extras
        ],
    }
