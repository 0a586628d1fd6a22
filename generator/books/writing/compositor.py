"""Setting one manuscript. Each part is set as soon as the pages that it names are known."""

import math
from collections.abc import Iterable
from concurrent.futures import ThreadPoolExecutor
from functools import cached_property, partial
from typing import NamedTuple

from generator.books.context import QUIET, BuildContext
from generator.books.layout.chapter_pages import ChapterPages, Opening, Sheet, sheet_fields
from generator.books.layout.grids import Page
from generator.books.layout.interior import (
    answer_titles,
    essay_fields,
    extra_fields,
    opening_fields,
)
from generator.books.layout.lesson_pages import LessonPages
from generator.books.layout.manuscript import Manuscript
from generator.books.layout.references import references_to
from generator.books.paper import FEWEST_PAGES, MOST_PAGES, Style, inside_margin
from generator.books.writing.answers import AnswerSection
from generator.books.writing.typesetting import Part, Typesetter
from puzzles.errors import InputError

#: The most pages of puzzles in a part, which bounds the typesetter's memory.
SHEETS_IN_A_PART = 24
_THREADS = 2


class Interior(NamedTuple):
    pdf: bytes
    pages: int
    #: How many of the pages are ruled for notes only to reach a total.
    padding: int = 0


class Compositor:
    def __init__(
        self,
        manuscript: Manuscript,
        per_page: int,
        typesetter: Typesetter,
        context: BuildContext = QUIET,
    ) -> None:
        self.manuscript, self._per_page = manuscript, per_page
        self._typesetter, self._context, self._style = typesetter, context, manuscript.style
        self._opening = typesetter.draft("opening", opening_fields(manuscript, {}), self._style)
        measure = partial(typesetter.measure, "lesson-heights", style=self._style)
        self._lessons = LessonPages(
            manuscript.lessons, self._style, self._opening.next_page, measure
        )
        #: The pages before the first chapter.
        self.front_length = self._opening.pages + len(self._lessons)

    @property
    def length(self) -> int:
        """The pages that the book takes by itself, counted without drawing them."""
        drafts = (part for section in self._answers.values() for part in section.drafted(1))
        pages = self.front_length + len(self._chapters) + sum(part.pages for part in drafts)
        return pages + self._closing_length(pages)

    def finish(self, total: int | None) -> Interior:
        """The book with that many pages, which must be no fewer than its length."""
        for_print = self._style.for_print
        if not total:
            book = self._set(FEWEST_PAGES, 0)
            total = max(book.pages, FEWEST_PAGES) if for_print else book.pages
            if for_print and total > MOST_PAGES:
                raise InputError(
                    f"the book has {total} pages, and printers bind at most {MOST_PAGES}: "
                    "lower the count, or make two volumes"
                )
            same_margin = not for_print or inside_margin(total) == inside_margin(FEWEST_PAGES)
            if total == book.pages and same_margin:
                return book
        book = self._set(total, self._chapters.lengthen(total - self.length))
        if book.pages != total:
            raise RuntimeError(f"a book that was counted at {total} pages has {book.pages}")
        return book

    @cached_property
    def _chapters(self) -> ChapterPages:
        chapters = enumerate(self.manuscript.chapters)
        openings = {at: self._introduction(at) for at, chapter in chapters if chapter.introduction}
        return ChapterPages(self.manuscript, self._per_page, openings)

    def _introduction(self, chapter: int) -> Opening:
        fields = sheet_fields(self.manuscript, Sheet(chapter, Page(()), True, 1, 1))
        end = self._typesetter.draft("chapters", [fields], self._style).places[-1]
        return Opening(end.y - self._style.top_margin + self._style.gap, end.page - 1)

    @cached_property
    def _answers(self) -> dict[str, AnswerSection]:
        entries = self.manuscript.all_entries
        kinds = answer_titles(self.manuscript)
        return {
            kind: AnswerSection(kind, self.manuscript, entries, self._typesetter) for kind in kinds
        }

    @cached_property
    def _closing(self) -> dict[str, list[dict[str, object]]]:
        essays = essay_fields(self.manuscript.author_text.back_pages, "back")
        return {"essays": essays, "extras": extra_fields(self.manuscript)}

    @cached_property
    def _closing_pages(self) -> int:
        if not any(self._closing.values()):
            return 0
        return self._typesetter.draft("closing", self._closing | {"notes": 0}, self._style).pages

    def _closing_length(self, pages_before: int) -> int:
        """A bound book has an even number of pages, and so nothing behind a page to cut out."""
        is_odd = self._style.for_print and (pages_before + self._closing_pages) % 2
        return self._closing_pages + is_odd

    def _set(self, expected_pages: int, padding: int) -> Interior:
        style, manuscript = self._style.bound(expected_pages), self.manuscript
        set_part = self._typesetter.part
        with ThreadPoolExecutor(_THREADS) as threads:
            start = self._opening.next_page
            lessons = threads.submit(set_part, "lessons", self._lessons.fields(), style, start)
            sheets = list(self._chapters.sheets(self.front_length + 1))
            places = {f"chapter-{each.chapter + 1}": each.start for each in sheets if each.is_first}
            for sheet in sheets:
                places |= {f"puzzle-{entry.number}": sheet.end for entry in sheet.page.entries}
            sections = self._answers
            with self._context.progress("Typesetting", None):
                back = self._set_answers(sections, style, places, sheets[-1].end + 1)
                back += self._set_closing(style, back[-1].next_page, padding)
                places |= _places([self._opening, lessons.result(), *back])
                front = threads.submit(
                    set_part, "opening", opening_fields(manuscript, places), style
                )
                chapters = threads.map(
                    partial(self._set_sheets, style, places), _shared_out(sheets)
                )
                # Its import is slow, and here it waits on nothing.
                from generator.books.writing.binding import bind

                parts = [front.result(), lessons.result(), *chapters, *back]
        _require_consecutive(parts)
        return Interior(
            bind(parts, bookmarks=not style.for_print), parts[-1].next_page - 1, padding
        )

    def _set_answers(
        self, sections: dict[str, AnswerSection], style: Style, places: dict[str, int], start: int
    ) -> list[Part]:
        """The first hints name the pages of the second, so they are drafted first and set last."""
        first, *others = sections.values()
        parts = first.drafted(start)[-1:]
        for section in others:
            self._context.deadline.check()
            parts += section.set(style, places, parts[-1].next_page)
        return first.set(style, places | _places(parts[1:]), start) + parts[1:]

    def _set_closing(self, style: Style, start: int, padding: int) -> list[Part]:
        notes = padding + self._closing_length(start - 1 + padding) - self._closing_pages
        if not notes + self._closing_pages:
            return []
        return [self._typesetter.part("closing", self._closing | {"notes": notes}, style, start)]

    def _set_sheets(self, style: Style, places: dict[str, int], sheets: list[Sheet]) -> Part:
        self._context.deadline.check()
        references = references_to(("hint", "solution"), places, self.manuscript)
        fields = [sheet_fields(self.manuscript, sheet, references) for sheet in sheets]
        return self._typesetter.part("chapters", fields, style, sheets[0].start)


def _places(parts: Iterable[Part]) -> dict[str, int]:
    return {place.name: place.page for part in parts for place in part.places}


def _shared_out(sheets: list[Sheet]) -> list[list[Sheet]]:
    size = math.ceil(len(sheets) / max(_THREADS, math.ceil(len(sheets) / SHEETS_IN_A_PART)))
    return [sheets[start : start + size] for start in range(0, len(sheets), size)]


def _require_consecutive(parts: list[Part]) -> None:
    """Otherwise a page number or a reference would be wrong."""
    if [part.first_page for part in parts[1:]] != [part.next_page for part in parts[:-1]]:
        raise RuntimeError("a part of the book did not take the pages that were counted for it")
