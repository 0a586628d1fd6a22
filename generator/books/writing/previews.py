"""Pictures of a few pages of what is to be made. Each is laid out without the cost of the rest."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from generator.books.drawings import INCH
from generator.books.games import Use
from generator.books.layout import cards, mats
from generator.books.layout.answers import solution_rows
from generator.books.layout.chapter_pages import Sheet, heading_height, sheet_fields
from generator.books.layout.cover import cover_fields
from generator.books.layout.grids import paginate
from generator.books.layout.interior import answer_titles, title_page_fields
from generator.books.layout.lesson_pages import LessonPages
from generator.books.layout.manuscript import Manuscript
from generator.books.layout.worksheet import worksheet_fields
from generator.books.paper import FEWEST_PAGES, Style
from generator.books.writing.table import on_home_paper
from generator.books.writing.typesetting import Typesetter, typesetter_with

#: Enough to read the small type once a phone has enlarged it.
PIXELS_ACROSS = 1400

_SOLUTIONS_SHOWN = 8

#: A template with its data.
_Page = tuple[str, object]
_Layout = Callable[[Manuscript, Typesetter], _Page]


def book_page(manuscript: Manuscript, place: int, *, as_ebook: bool = False) -> bytes:
    """One of `BOOK_PAGES`. An e-book opens with its cover, and has a puzzle to a screen."""
    if as_ebook:
        design = replace(manuscript.plan.design, per_page=1)
        plan = replace(
            manuscript.plan, design=design, author_text=replace(manuscript.author_text, site="")
        )
        manuscript = Manuscript(plan, manuscript.chapters, use=Use.SCREEN)
    layout = _cover if as_ebook and not place else BOOK_PAGES[place]
    return _picture(manuscript, manuscript.style.bound(FEWEST_PAGES), layout)


def worksheet_page(manuscript: Manuscript, place: int) -> bytes:
    """Its first sheet, and then its answers."""
    data = worksheet_fields(manuscript)
    data["pages"] = [] if place else data["pages"][:1]
    return _picture(manuscript, manuscript.style, lambda *_: ("worksheet", data))


def cards_page(manuscript: Manuscript, place: int) -> bytes:
    """The front of the first sheet, and then its back."""
    side = next(cards.card_sheets(manuscript))[place]
    data = cards.card_fields(manuscript, [side])
    style = cards.card_style(manuscript.style)
    return _picture(
        manuscript, style, lambda *_: ("cards", data), manuscript.plan.design.sheet.width
    )


def mats_page(manuscript: Manuscript, place: int) -> bytes:
    """The first mat, and then the advice."""
    manuscript = on_home_paper(manuscript)
    style, first = manuscript.style, mats.mat_entries(manuscript)[0]
    data = mats.frame_fields(manuscript) | {
        "guide": mats.guide_fields(manuscript) if place else None,
        "sheets": [] if place else mats.mat_sheets(manuscript, first)[:1],
    }
    return _picture(manuscript, style, lambda *_: ("mats", data))


def _picture(manuscript: Manuscript, style: Style, layout: _Layout, width: float = 0) -> bytes:
    dots = PIXELS_ACROSS * INCH / (width or style.trim.width)
    with typesetter_with(manuscript.plan.design.fonts) as typesetter:
        return typesetter.pictures(*layout(manuscript, typesetter), style, dots)[0]


def _cover(manuscript: Manuscript, _typesetter: Typesetter) -> _Page:
    return "cover", cover_fields(manuscript) | {"spine": None}


def _title(manuscript: Manuscript, _typesetter: Typesetter) -> _Page:
    return "title-page", title_page_fields(manuscript)


def _lesson(manuscript: Manuscript, typesetter: Typesetter) -> _Page:
    section = (manuscript.techniques or manuscript.lessons)[0]
    measure = partial(typesetter.measure, "lesson-heights", style=manuscript.style)
    opening = replace(section, passages=section.passages[:3])
    return "lessons", LessonPages([opening], manuscript.style, 2, measure).fields()[:1]


def _puzzles(is_last: bool, manuscript: Manuscript, _typesetter: Typesetter) -> _Page:
    """The first page of the first chapter, or the last of the last."""
    style, chapter = manuscript.style, len(manuscript.chapters) - 1 if is_last else 0
    entries, per_page = manuscript.chapter_entries(chapter), manuscript.plan.design.most_per_page
    pages = paginate(entries, style, per_page, heading_height(style))
    page = pages[-1 if is_last else 0]
    return "chapters", [sheet_fields(manuscript, Sheet(chapter, page, page is pages[0], 1, 1))]


def _solutions(manuscript: Manuscript, _typesetter: Typesetter) -> _Page:
    entries = map(manuscript.explained, manuscript.chapter_entries(0)[:_SOLUTIONS_SHOWN])
    rows, title = (
        solution_rows(list(entries), manuscript.style),
        answer_titles(manuscript)["solution"],
    )
    return "answers", {
        "kind": "solution",
        "title": title,
        "opens": True,
        "has-next": False,
        "is-close": False,
        "rows": rows,
    }


BOOK_PAGES: tuple[_Layout, ...] = (
    _title,
    partial(_puzzles, False),
    partial(_puzzles, True),
    _lesson,
    _solutions,
)
