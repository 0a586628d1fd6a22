"""The chapters of puzzles, page by page."""

from collections.abc import Iterator, Mapping
from typing import Any, NamedTuple

from generator.books.layout.grids import Page, page_fields, paginate, spread
from generator.books.layout.manuscript import Manuscript
from generator.books.layout.references import References, no_references
from generator.books.layout.typography import breakable, prose_fields
from generator.books.paper import Style

_HEADING_EMS = 5.2


class Opening(NamedTuple):
    """The room that a chapter's heading and introduction take."""

    #: In points, on the page on which they end.
    height: float
    whole_pages: int = 0


class Sheet(NamedTuple):
    """A page of puzzles. A chapter's first may follow whole pages of its introduction."""

    chapter: int
    page: Page
    is_first: bool
    #: The numbers of the page on which it begins, and of the one that has its puzzles.
    start: int
    end: int


class ChapterPages:
    def __init__(
        self, manuscript: Manuscript, per_page: int, introductions: Mapping[int, Opening]
    ) -> None:
        """`introductions` has the chapters that have one, by their places."""
        style = manuscript.style
        usual = Opening(heading_height(style))
        self._openings = [introductions.get(at, usual) for at in range(len(manuscript.chapters))]
        self._pages = [
            paginate(entries, style, per_page, opening.height)
            for entries, opening in zip(manuscript.unexplained, self._openings, strict=True)
        ]

    def __len__(self) -> int:
        return sum(map(len, self._pages)) + sum(each.whole_pages for each in self._openings)

    def lengthen(self, pages: int) -> int:
        """Give puzzles more room. Returns how many of the pages are left to be made up."""
        return spread(self._pages, pages)

    def sheets(self, first_page: int) -> Iterator[Sheet]:
        start = first_page
        for chapter, (pages, opening) in enumerate(zip(self._pages, self._openings, strict=True)):
            for place, page in enumerate(pages):
                end = start + (0 if place else opening.whole_pages)
                yield Sheet(chapter, page, not place, start, end)
                start = end + 1


def heading_height(style: Style) -> float:
    return _HEADING_EMS * style.em


def sheet_fields(
    manuscript: Manuscript, sheet: Sheet, references: References = no_references
) -> dict[str, Any]:
    return page_fields(sheet.page, manuscript.style, references) | {
        "title": breakable(manuscript.chapters[sheet.chapter].title),
        "opening": _opening_fields(manuscript, sheet.chapter) if sheet.is_first else None,
    }


def _opening_fields(manuscript: Manuscript, chapter: int) -> dict[str, Any]:
    return {
        "number": chapter + 1,
        "summary": manuscript.summary(chapter),
        "introduction": prose_fields(manuscript.chapters[chapter].introduction),
    }
