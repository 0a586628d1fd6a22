"""Rules, examples and solutions as data for the templates, with every picture given its size."""

from collections.abc import Sequence
from itertools import groupby
from typing import Any

from generator.books.drawings import MM, Drawing, Figure, Room, best_fit
from generator.books.games import Passage
from generator.books.layout.cutting import cheapest_runs
from generator.books.layout.manuscript import Entry
from generator.books.layout.typography import breakable, lines_of
from generator.books.paper import Style

_NARROWEST_TEXT_EMS = 16
_NARROWEST_SOLUTION_EMS = 11
_LESSON_PICTURE_SHARE = 0.36
_NARROWEST_TILE_EMS = 12


def passage_fields(passage: Passage, style: Style, *, compact: bool = False) -> dict[str, Any]:
    side = _side_figure(passage, style, compact)
    rows = [] if side else _rows(passage.drawings, style)
    return {
        "heading": passage.heading,
        "paragraphs": [
            {"lead": lead, "text": breakable(text)} for text, lead in passage.paragraphs
        ],
        "is-short": _is_short(passage, style),
        "side": side and side.fields(style.palette),
        "rows": [[figure.fields(style.palette) for figure in row] for row in rows],
    }


def solution_rows(entries: Sequence[Entry], style: Style) -> list[list[dict[str, Any]]]:
    """A solution with words takes a row to itself. Bare diagrams share rows."""
    rows: list[list[dict[str, Any]]] = []
    for is_bare, run in groupby(entries, key=_is_bare):
        group = list(run)
        if not is_bare:
            for entry in group:
                passage = passage_fields(entry.solution, style, compact=True)
                rows.append([_caption(entry) | {"passage": passage}])
            continue
        captions = map(_caption, group)
        for figures in _rows([entry.solution.drawings[0] for entry in group], style):
            cells = [next(captions) | {"figure": each.fields(style.palette)} for each in figures]
            rows.append(cells)
    return rows


def _is_bare(entry: Entry) -> bool:
    return not entry.solution.paragraphs and len(entry.solution.drawings) == 1


def _caption(entry: Entry) -> dict[str, Any]:
    return {"number": entry.number, "title": entry.solution.heading}


def _is_short(passage: Passage, style: Style) -> bool:
    """Whether the passage can move on to the next page, with what follows, and leave no hole."""
    height = _height(passage, style.text.width, style)
    return len(passage.paragraphs) <= 2 and height < style.text.height / 6


def _height(passage: Passage, width: float, style: Style) -> float:
    lines = (lines_of(f"{lead} {text}", width, style.em) for text, lead in passage.paragraphs)
    return 1.3 * style.em * sum(lines)


def _side_figure(passage: Passage, style: Style, compact: bool) -> Figure | None:
    """The passage's one picture, if it leaves room for text. A compact one is at its least."""
    if len(passage.drawings) != 1 or not passage.paragraphs:
        return None
    drawing = passage.drawings[0]
    needed = drawing.least * style.enlargement * drawing.width
    share, narrowest = (
        (0, _NARROWEST_SOLUTION_EMS) if compact else (_LESSON_PICTURE_SHARE, _NARROWEST_TEXT_EMS)
    )
    tallest = 0.85 * style.text.height
    width = max(share * style.text.width, needed, 30 * MM)
    left = style.text.width - style.gap - width
    # Text beside a picture cannot run on to the next page.
    if left < narrowest * style.em or _height(passage, left, style) > tallest:
        return None
    return Figure(drawing, drawing.scale_in(Room(width, style.text.height / 2)))


def _rows(drawings: Sequence[Drawing], style: Style) -> list[list[Figure]]:
    """As many abreast as stay large enough to read."""
    most = max(1, int(style.text.width // (_NARROWEST_TILE_EMS * style.small)))

    def room(columns: int) -> Room:
        return Room(style.column_width(columns), style.text.height * 0.36)

    def cost(start: int, end: int) -> float | None:
        row = drawings[start:end]
        fits = all(best_fit([drawing], room(len(row)), style.enlargement) for drawing in row)
        return 1 + 0.3 / len(row) ** 2 if fits or len(row) == 1 else None

    def figure(drawing: Drawing, columns: int) -> Figure:
        tall = Room(style.text.width, style.text.height * 0.6)
        least = min(drawing.least * style.enlargement, drawing.scale_in(tall))
        return Figure(drawing, max(least, drawing.scale_in(room(columns))))

    rows = [drawings[run] for run in cheapest_runs(len(drawings), range(1, most + 1), cost) or ()]
    return [[figure(drawing, len(row)) for drawing in row] for row in rows]
