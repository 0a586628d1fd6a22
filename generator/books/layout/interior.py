"""The pages of a book as data for its templates."""

import math
from collections.abc import Sequence
from typing import Any

from generator.books.drawings import Figure, Room
from generator.books.layout.cards import Page, page_fields, paginate, spread
from generator.books.layout.manuscript import Manuscript
from generator.books.layout.passages import passage_fields, solution_rows
from generator.books.layout.typography import breakable
from generator.books.paper import Style

_CHAPTER_HEADING_EMS = 5.2
_EXTRA_HEADING_EMS = 8.5
_MOST_EMBLEMS_ABREAST = 3


class InteriorLayout:
    def __init__(self, manuscript: Manuscript, per_page: int) -> None:
        self._manuscript, style = manuscript, manuscript.style
        self._pages = [
            paginate(entries, style, per_page, chapter_heading_height(style))
            for entries in manuscript.entries
        ]
        self._matter = _front_matter(manuscript, style) | _back_matter(manuscript, style)

    def lengthen(self, pages: int) -> int:
        """Give puzzles more room. Returns how many of the pages are left to be made up."""
        return spread(self._pages, pages)

    def fields(self, padding: int) -> dict[str, Any]:
        """With that many more pages for notes."""
        chapters = [
            chapter_fields(self._manuscript, index, pages)
            for index, pages in enumerate(self._pages)
        ]
        return self._matter | {"chapters": chapters, "padding": padding}


def chapter_heading_height(style: Style) -> float:
    return _CHAPTER_HEADING_EMS * style.em


def chapter_fields(manuscript: Manuscript, index: int, pages: Sequence[Page]) -> dict[str, Any]:
    chapter, numbers = manuscript.chapters[index], manuscript.numbers(index)
    return {
        "number": index + 1,
        "title": breakable(chapter.title),
        "summary": manuscript.summary(index),
        "range": "–".join(map(str, sorted({numbers[0], numbers[-1]}))),
        "pages": [page_fields(page, manuscript.style) for page in pages],
    }


def title_fields(manuscript: Manuscript) -> dict[str, str]:
    return {
        "title": breakable(manuscript.title),
        "subtitle": breakable(manuscript.subtitle),
        "author": breakable(manuscript.author_text.author),
        "publisher": breakable(manuscript.author_text.publisher),
    }


def title_page_fields(manuscript: Manuscript) -> dict[str, Any]:
    emblems, style = manuscript.emblems, manuscript.style
    rows = math.ceil(len(emblems) / _MOST_EMBLEMS_ABREAST)
    columns = math.ceil(len(emblems) / rows)
    width = min(style.column_width(columns), 0.7 * style.text.width)
    room = Room(width, style.text.height / 3 / rows)
    figures = [Figure(each, each.scale_in(room)).fields(style.palette) for each in emblems]
    emblem_rows = [figures[start : start + columns] for start in range(0, len(figures), columns)]
    return title_fields(manuscript) | {"emblem-rows": emblem_rows}


def _front_matter(manuscript: Manuscript, style: Style) -> dict[str, Any]:
    return title_page_fields(manuscript) | {
        "metadata": {"title": manuscript.title, "author": manuscript.author_text.author},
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
    return {
        "hints": [{"number": entry.number, "texts": entry.hints} for entry in entries],
        "solutions": solution_rows(entries, style),
        "extras": [
            {
                "title": title,
                "advice": advice,
                "figure": Figure(drawing, drawing.scale_in(room)).fields(style.palette),
            }
            for title, advice, drawing in manuscript.extras(room)
        ],
    }
