"""Setting one manuscript. Drafts find the page of everything, and then all its parts are set."""

import math
from collections.abc import Callable, Iterable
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
from generator.books.paper import FEWEST_PAGES, MOST_PAGES, Style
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
        self.manuscript = manuscript
        self._typesetter, self._context, self._style = typesetter, context, manuscript.style
        # First, since the lessons may have to wait for the helper.
        chapters = enumerate(manuscript.chapters)
        openings = {at: self._introduction(at) for at, chapter in chapters if chapter.introduction}
        self._chapters = ChapterPages(manuscript, per_page, openings)
        self._opening = typesetter.draft("opening", opening_fields(manuscript, {}), self._style)
        measure = partial(typesetter.measure, "lesson-heights", style=self._style)
        self._lessons = LessonPages(
            manuscript.lessons, self._style, self._opening.next_page, measure
        )
        #: The pages before the first chapter.
        self.front_length = self._opening.pages + len(self._lessons)

    @property
    def length(self) -> int:
        """The pages that the book takes by itself."""
        pages = self._pages_to_closing
        return pages + self._closing_pages + self._evening(pages)

    def finish(self, total: int | None) -> Interior:
        """The book with that many pages, which must be no fewer than its length."""
        with ThreadPoolExecutor(_THREADS) as threads:
            try:
                return self._set(total, threads)
            finally:
                threads.shutdown(cancel_futures=True)

    def _introduction(self, chapter: int) -> Opening:
        fields = sheet_fields(self.manuscript, Sheet(chapter, Page(()), True, 1, 1))
        end = self._typesetter.draft("chapters", [fields], self._style).places[-1]
        return Opening(end.y - self._style.top_margin + self._style.gap, end.page - 1)

    @cached_property
    def _answers(self) -> list[AnswerSection]:
        section = partial(
            AnswerSection,
            manuscript=self.manuscript,
            entries=self.manuscript.all_entries,
            typesetter=self._typesetter,
        )
        with ThreadPoolExecutor(_THREADS) as threads:
            # The solutions take longest, so they start first.
            return list(threads.map(section, reversed(answer_titles(self.manuscript))))[::-1]

    @cached_property
    def _closing(self) -> dict[str, list[dict[str, object]]]:
        essays = essay_fields(self.manuscript.author_text.back_pages, "back")
        return {"essays": essays, "extras": extra_fields(self.manuscript)}

    @cached_property
    def _closing_pages(self) -> int:
        if not any(self._closing.values()):
            return 0
        return self._typesetter.draft("closing", self._closing | {"notes": 0}, self._style).pages

    @property
    def _pages_to_closing(self) -> int:
        return self.front_length + len(self._chapters) + sum(each.pages for each in self._answers)

    def _evening(self, pages_before: int) -> int:
        """A bound book has an even number of pages, and so nothing behind a page to cut out."""
        return (pages_before + self._closing_pages) % 2 if self._style.for_print else 0

    def _set(self, total: int | None, threads: ThreadPoolExecutor) -> Interior:
        # The lessons are set while the puzzles are explained, with the margin of all but the
        # thickest books.
        style = self._style.bound(total or FEWEST_PAGES)
        lessons = threads.submit(self._set_lessons, style)
        total = total or self._own_total()
        if style != self._style.bound(total):
            style = self._style.bound(total)
            lessons = threads.submit(self._set_lessons, style)
        padding = self._chapters.lengthen(total - self.length)
        with self._context.progress("Typesetting", None):
            later = [
                threads.submit(self._in_time, job)
                for job in self._jobs(style, total, lessons.result())
            ]
            # Its import is slow, and here nothing waits for it.
            from generator.books.writing.binding import bind

            parts = sorted(
                (job.result() for job in (lessons, *later)), key=lambda part: part.first_page
            )
            _require_as_counted(parts, total)
            # There it takes the memory that typesetting has freed, which is kept by the thread.
            bound = threads.submit(bind, parts, bookmarks=not style.for_print)
            return Interior(bound.result(), total, padding)

    def _own_total(self) -> int:
        pages = self.length
        if self._style.for_print and pages > MOST_PAGES:
            raise InputError(
                f"the book has {pages} pages, and printers bind at most {MOST_PAGES}: "
                "lower the count, or make two volumes"
            )
        return max(pages, FEWEST_PAGES) if self._style.for_print else pages

    def _jobs(self, style: Style, total: int, lessons: Part) -> list[Callable[[], Part]]:
        """One for each part but the lessons, the slowest first."""
        sheets, set_part = list(self._chapters.sheets(self.front_length + 1)), self._typesetter.part
        places = _places([self._opening, lessons])
        places |= {f"chapter-{each.chapter + 1}": each.start for each in sheets if each.is_first}
        places |= {f"puzzle-{one.number}": each.end for each in sheets for one in each.page.entries}
        jobs, page = list[Callable[[], Part]](), sheets[-1].end + 1
        for section in self._answers:
            places |= section.places(page)
            jobs[:0] = section.jobs(style, places, page)
            page += section.pages
        jobs[1:1] = (partial(self._set_sheets, style, places, run) for run in _shared_out(sheets))
        if page <= total:
            closing = self._closing | {"notes": total + 1 - page - self._closing_pages}
            places |= _places([self._typesetter.draft("closing", closing, style, page)])
            jobs.append(partial(set_part, "closing", closing, style, page))
        return [*jobs, partial(set_part, "opening", opening_fields(self.manuscript, places), style)]

    def _in_time(self, job: Callable[[], Part]) -> Part:
        self._context.deadline.check()
        return job()

    def _set_lessons(self, style: Style) -> Part:
        fields = self._lessons.fields()
        return self._typesetter.part("lessons", fields, style, self._opening.next_page)

    def _set_sheets(self, style: Style, places: dict[str, int], sheets: list[Sheet]) -> Part:
        references = references_to(("hint", "solution"), places, self.manuscript)
        fields = [sheet_fields(self.manuscript, sheet, references) for sheet in sheets]
        return self._typesetter.part("chapters", fields, style, sheets[0].start)


def _places(parts: Iterable[Part]) -> dict[str, int]:
    return {place.name: place.page for part in parts for place in part.places}


def _shared_out(sheets: list[Sheet]) -> list[list[Sheet]]:
    size = math.ceil(len(sheets) / max(_THREADS, math.ceil(len(sheets) / SHEETS_IN_A_PART)))
    return [sheets[start : start + size] for start in range(0, len(sheets), size)]


def _require_as_counted(parts: list[Part], total: int) -> None:
    """Otherwise a page number or a reference would be wrong."""
    if [part.next_page for part in parts] != [*(part.first_page for part in parts[1:]), total + 1]:
        raise RuntimeError("a part of the book did not take the pages that were counted for it")
