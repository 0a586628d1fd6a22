"""Puzzle pages: each is a grid, and every slot of the grid holds a puzzle."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from generator.books.drawings import Figure, Room, best_fit
from generator.books.layout.bylines import byline_height
from generator.books.layout.cutting import cheapest_runs
from generator.books.layout.manuscript import Entry
from generator.books.layout.qr_codes import code_fields, qr_code
from generator.books.layout.references import References, no_references
from generator.books.layout.typography import breakable, lines_of
from generator.books.paper import Style
from puzzles.errors import InputError
from puzzles.language import ENGLISH, phrase
from puzzles.text_widths import wrapped

#: Columns and rows, by the number of puzzles on the page.
GRIDS = {1: (1, 1), 2: (1, 2), 3: (1, 3), 4: (2, 2), 6: (2, 3)}

_NARROWEST_EMS = 15
#: In ems of body type: a title's size, each figure of its number, and the gaps and dots beside it.
_TITLE_SIZE, _FIGURE_WIDTH, _BESIDE_TITLE = 0.86, 0.9, 3.7
_BOLD_LETTER = 0.56


@dataclass(frozen=True)
class Page:
    entries: Sequence[Entry]
    #: The height that a heading takes from the top.
    heading: float = 0


def paginate(entries: Sequence[Entry], style: Style, per_page: int, heading: float) -> list[Page]:
    """The fewest pages that hold the puzzles in order, as evenly as can be. The first page has
    the heading, and nothing else if its puzzle needs a whole page."""

    def cut(heading: float) -> list[Page] | None:
        def page(run: slice) -> Page:
            return Page(entries[run], 0 if run.start else heading)

        def cost(start: int, end: int) -> float | None:
            # A page costs most, and a little more the fewer puzzles it has.
            return 1 + 0.3 / (end - start) ** 2 if fits(page(slice(start, end)), style) else None

        runs = cheapest_runs(len(entries), [size for size in GRIDS if size <= per_page], cost)
        return list(map(page, runs)) if runs else None

    if pages := cut(heading):
        return pages
    if pages := cut(0):
        return [Page((), heading), *pages]
    number = next(entry.number for entry in entries if not fits(Page([entry]), style))
    raise InputError(
        phrase(
            "puzzle {number} does not fit on a page: "
            "choose a larger size, or do without large print or QR codes",
            number=str(number),
        )
    )


def spread(chapters: list[list[Page]], more: int) -> int:
    """Split the fullest pages to make the book longer. Returns how many pages it still lacks."""
    halves = {6: 4, 4: 2, 3: 2, 2: 1}
    for count, kept in halves.items():
        for pages in reversed(chapters):
            for index in reversed(range(len(pages))):
                page = pages[index]
                if more and len(page.entries) == count:
                    first = Page(page.entries[:kept], page.heading)
                    pages[index : index + 1] = [first, Page(page.entries[kept:])]
                    more -= 1
    return more


def fits(page: Page, style: Style) -> bool:
    if len(page.entries) > 1 and any(entry.needs_whole_page for entry in page.entries):
        return False
    is_wide_enough = _slot(page, style).width >= _NARROWEST_EMS * style.em
    return is_wide_enough and all(_figure(entry, page, style) for entry in page.entries)


def page_fields(page: Page, style: Style, references: References = no_references) -> dict[str, Any]:
    columns, rows = GRIDS[len(page.entries) or 1]
    slots = []
    for entry in page.entries:
        figure = _figure(entry, page, style)
        assert figure, "only pages that fit are set"
        fields = slot_fields(entry, figure, _slot(page, style), style)
        slots.append(fields | {"references": references(entry)})
    return {"columns": columns, "rows": rows, "heading": page.heading, "slots": slots}


def figure_room(entry: Entry, slot: Room, style: Style) -> Room:
    """What a slot has left below the puzzle's title and task, and above its foot."""
    taken = _head_height(entry, slot.width, style) + _foot_height(style)
    return Room(slot.width, slot.height - taken)


def head_fields(entry: Entry) -> dict[str, Any]:
    return {
        "number": entry.number,
        "title": entry.title,
        "byline": breakable(entry.byline),
        "task": entry.task,
        "grade": entry.puzzle.difficulty.rank + 1,
    }


def slot_fields(entry: Entry, figure: Figure, slot: Room, style: Style) -> dict[str, Any]:
    return head_fields(entry) | {
        "answer": entry.answer_label,
        "has-long-answer": entry.has_long_answer,
        "head": _head_height(entry, slot.width, style),
        "byline-height": _byline_height(entry, slot.width, style),
        "foot": _foot_height(style),
        "figure": figure.fields(style.palette),
        "code": code_fields(entry.link),
        "references": [],
    }


def _slot(page: Page, style: Style) -> Room:
    columns, rows = GRIDS[len(page.entries)]
    height = style.text.height - page.heading - (rows - 1) * style.gap
    return Room(style.column_width(columns), height / rows)


def _head_height(entry: Entry, width: float, style: Style) -> float:
    code = _code_side(entry)
    lines = lines_of(entry.task, width - code, style.em, style)
    lines += _title_lines(entry, width - code, style) - 1
    words = (2.2 + (1.2 + style.extra_leading) * lines) * style.em
    return max(words + _byline_height(entry, width, style), code)


def _title_lines(entry: Entry, width: float, style: Style) -> int:
    """The English titles were worded to take one."""
    if style.language == ENGLISH:
        return 1
    room = width / style.em - _BESIDE_TITLE - _FIGURE_WIDTH * len(str(entry.number))
    return len(wrapped(entry.title, room / _TITLE_SIZE, _BOLD_LETTER))


def _byline_height(entry: Entry, width: float, style: Style) -> float:
    return byline_height(entry.byline, width - _code_side(entry), style)


def _code_side(entry: Entry) -> float:
    return qr_code(entry.link)[1] if entry.link else 0


def _foot_height(style: Style) -> float:
    return 2.2 * style.small


def _figure(entry: Entry, page: Page, style: Style) -> Figure | None:
    room = figure_room(entry, _slot(page, style), style)
    if room.height <= 0:
        return None
    if len(page.entries) == 1:
        # Even so, large print has no use for cramped room to work in.
        shallow = (each for each in entry.diagrams if each.is_shallow)
        return (
            best_fit(shallow, room, style.enlargement)
            or best_fit(entry.diagrams, room)
            or best_fit(entry.diagrams, room, style.last_resort)
        )
    # Only a puzzle that already has the whole page makes do with less.
    return best_fit((each for each in entry.diagrams if each.merit >= 1), room, style.enlargement)
