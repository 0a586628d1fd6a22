"""The preview of the calendar."""

from collections.abc import Callable

from generator.books.layout.calendar_pages import STYLE, CalendarPages
from generator.books.writing.binding import bind
from generator.books.writing.typesetting import Part, typesetter_with

#: This bounds the typesetter's memory.
DAYS_IN_A_PART = 28


def make_calendar(pages: CalendarPages, on_progress: Callable[[int], None]) -> bytes:
    parts: list[Part] = []
    with typesetter_with(pages.fonts, puzzles=2 * len(pages.days)) as typesetter:
        for start in range(0, len(pages.days), DAYS_IN_A_PART):
            on_progress(start)
            fields = pages.fields(pages.days[start : start + DAYS_IN_A_PART])
            first_page = parts[-1].next_page if parts else 1
            parts.append(typesetter.part("calendar", fields, STYLE, first_page))
    return bind(parts, bookmarks=True)
