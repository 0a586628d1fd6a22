"""Hints and solutions as data for the templates."""

from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import Any

from generator.books.layout.manuscript import Entry
from generator.books.layout.passages import (
    Row,
    count_beside,
    height_of,
    paragraph_fields,
    picture_rows,
    side_figure,
    smallest,
    step_rows,
)
from generator.books.layout.references import References, no_references
from generator.books.paper import Style

Fields = dict[str, Any]

#: Two solutions share a row only if the words of each take no more lines than this.
_MOST_LINES_ABREAST = 12


def hint_rows(entries: Sequence[Entry], place: int, references: References) -> list[Fields]:
    """The first hints, or with a `place` of 1 the second. Every puzzle has a row for a first."""
    return [
        {
            "number": entry.number,
            "text": "".join(entry.hints[place : place + 1]),
            "references": references(entry),
        }
        for entry in entries
        if not place or entry.hints[place:]
    ]


def solution_rows(
    entries: Sequence[Entry], style: Style, references: References = no_references
) -> list[list[Fields]]:
    """Bare diagrams share rows, and so do short solutions where the page is wide."""
    rows: list[list[Fields]] = []
    for is_bare, run in groupby(entries, key=_is_bare):
        group = list(run)
        heads = (
            {"number": each.number, "title": each.solution.heading, "references": references(each)}
            for each in group
        )
        bodies = _bare_rows(group, style) if is_bare else _worded_rows(group, style)
        rows += [[next(heads) | body for body in row] for row in bodies]
    return rows


def _is_bare(entry: Entry) -> bool:
    return not entry.solution.paragraphs and len(entry.solution.drawings) == 1


def _bare_rows(entries: Sequence[Entry], style: Style) -> Iterator[list[Fields]]:
    for row in picture_rows([entry.solution.drawings[0] for entry in entries], style):
        yield [{"figure": figure.fields(style.palette)} for figure in row.figures]


def _worded_rows(entries: Sequence[Entry], style: Style) -> Iterator[list[Fields]]:
    half, waiting = style.column_width(2), list(entries)
    while waiting:
        pair = waiting[:2]
        row = pair if pair[1:] and all(_is_short(each, half, style) for each in pair) else pair[:1]
        yield [_worded(each, style.column_width(len(row)), style) for each in row]
        del waiting[: len(row)]


def _is_short(entry: Entry, width: float, style: Style) -> bool:
    solution = entry.solution
    if solution.steps or not (side := side_figure(solution, width, style, compact=True)):
        return False
    left = width - style.gap - side.drawing.width * side.scale
    most = _MOST_LINES_ABREAST * (1.3 + style.extra_leading) * style.em
    return height_of(solution.paragraphs, left, style.em, style) < most


def _worded(entry: Entry, width: float, style: Style) -> Fields:
    solution = entry.solution
    side = side_figure(solution, width, style, compact=True)
    above = () if side else solution.drawings
    pictures = [Row([smallest(each, style, style.enlargement)], 1) for each in above]
    steps = step_rows(solution.steps, style, style.enlargement, beside=True)
    beside = count_beside(solution, side, width, style) if side else 0
    return {
        "side": side and side.fields(style.palette),
        "rows": [row.fields(style) for row in pictures],
        "paragraphs": paragraph_fields(solution.paragraphs),
        "beside": beside,
        "steps": [row.fields(style) for row in steps],
    }
