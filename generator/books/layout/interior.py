"""The pages before a book's lessons and after its solutions, as data for the templates."""

import math
from collections.abc import Iterable
from typing import Any

from generator.books.drawings import Figure, Room
from generator.books.layout.manuscript import Manuscript
from generator.books.layout.references import Places
from generator.books.layout.typography import breakable, prose_fields
from generator.books.planning.plan import Essay
from puzzles.language import phrase_in

HINTS = phrase_in("a part of a book", "Hints")
FIRST_HINTS = phrase_in("a part of a book", "First hints")
SECOND_HINTS = phrase_in("a part of a book", "Second hints")
SOLUTIONS = phrase_in("a part of a book", "Solutions")

_EXTRA_HEADING_EMS = 8.5
_MOST_EMBLEMS_ABREAST = 3


def title_fields(manuscript: Manuscript) -> dict[str, str]:
    return {
        "title": breakable(manuscript.title),
        "subtitle": breakable(manuscript.subtitle),
        "series": breakable(manuscript.series),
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


def opening_fields(manuscript: Manuscript, places: Places) -> dict[str, Any]:
    """The title page, the copyright page, the contents and the forewords."""
    return title_page_fields(manuscript) | {
        "metadata": {"title": manuscript.title, "author": manuscript.author_text.author},
        "imprint": list(map(breakable, manuscript.imprint)),
        "count": len(manuscript.puzzles),
        "contents": [
            [line | {"page": places.get(line["place"], 0)} for line in group]
            for group in _contents(manuscript)
        ],
        "forewords": essay_fields(manuscript.forewords, "foreword"),
    }


def essay_fields(essays: Iterable[Essay], kind: str) -> list[dict[str, Any]]:
    return [
        {
            "title": breakable(each.title),
            "text": prose_fields(each.text),
            "place": f"{kind}-{index}",
        }
        for index, each in enumerate(essays)
    ]


def extra_fields(manuscript: Manuscript) -> list[dict[str, Any]]:
    """Only the first of the pages that share a title is a place in the contents."""
    style = manuscript.style
    room = Room(style.text.width, style.text.height - _EXTRA_HEADING_EMS * style.em)
    extras = manuscript.extras(room)
    titles = [extra.title for extra in extras]
    return [
        {
            "title": title,
            "place": f"extra-{index}" if titles.index(title) == index else None,
            "advice": advice,
            "figure": Figure(drawing, drawing.scale_in(room)).fields(style.palette),
        }
        for index, (title, advice, drawing) in enumerate(extras)
    ]


def answer_titles(manuscript: Manuscript) -> dict[str, str]:
    """The sections that follow the puzzles, by the names of their places."""
    hints = {"hint": FIRST_HINTS, "second-hint": SECOND_HINTS}
    titles = (hints if manuscript.has_second_hints else {"hint": HINTS}) | {"solution": SOLUTIONS}
    return {kind: manuscript.say(title) for kind, title in titles.items()}


def _contents(manuscript: Manuscript) -> list[list[dict[str, Any]]]:
    def line(title: str, place: str, number: int | None = None, span: str = "") -> dict[str, Any]:
        return {"title": breakable(title), "place": place, "number": number, "range": span}

    before = [line(each.title, f"foreword-{at}") for at, each in enumerate(manuscript.forewords)]
    before += [line(each.title, f"lesson-{at}") for at, each in enumerate(manuscript.lessons)]
    chapters = []
    for index, chapter in enumerate(manuscript.chapters):
        numbers = manuscript.numbers(index)
        span = "–".join(map(str, sorted({numbers[0], numbers[-1]})))
        chapters.append(line(chapter.title, f"chapter-{index + 1}", index + 1, span))
    after = [line(title, kind) for kind, title in answer_titles(manuscript).items()]
    back_pages = manuscript.author_text.back_pages
    after += [line(each.title, f"back-{at}") for at, each in enumerate(back_pages)]
    after += [
        line(each["title"], each["place"]) for each in extra_fields(manuscript) if each["place"]
    ]
    return [before, chapters, after]
