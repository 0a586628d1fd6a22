"""Rules, examples and solutions as data for the templates, with every picture given its size."""

import re
from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import Any

from generator.books.drawings import MM, Drawing, Figure, Room, best_fit
from generator.books.games import Passage
from generator.books.manuscript import Entry
from generator.books.paper import Style

_NARROWEST_TEXT_EMS = 15
_NARROWEST_TILE_EMS = 13
_LONG_WORD = re.compile(r"\S{24}(?=\S{4})")


def breakable(text: str) -> str:
    """Let a very long word, such as an address, break rather than run into the margin."""
    return _LONG_WORD.sub("\\g<0>\u200b", text)


def passage_fields(passage: Passage, style: Style, side_share: float = 0.36) -> dict[str, Any]:
    side = _side_figure(passage, style, side_share)
    rows = [] if side else _rows(passage.drawings, style, evenly=True)
    return {
        "heading": passage.heading,
        "paragraphs": [{"lead": lead, "text": breakable(text)} for text, lead in passage.paragraphs],
        "side": side and side.fields(style.palette),
        "rows": [
            {"columns": columns, "figures": [figure.fields(style.palette) for figure in figures]}
            for columns, figures in rows
        ],
    }


def solution_rows(entries: Sequence[Entry], style: Style) -> list[dict[str, Any]]:
    """A solution with words takes a row to itself. Bare diagrams share rows."""
    rows: list[dict[str, Any]] = []
    for is_bare, run in groupby(entries, key=_is_bare):
        group = list(run)
        if not is_bare:
            for entry in group:
                passage = passage_fields(entry.solution, style, side_share=0)
                rows.append({"columns": 1, "cells": [_caption(entry) | {"passage": passage}]})
            continue
        captions = map(_caption, group)
        for columns, figures in _rows([entry.solution.drawings[0] for entry in group], style):
            cells = [next(captions) | {"figure": each.fields(style.palette)} for each in figures]
            rows.append({"columns": columns, "cells": cells})
    return rows


def _is_bare(entry: Entry) -> bool:
    return not entry.solution.paragraphs and len(entry.solution.drawings) == 1


def _caption(entry: Entry) -> dict[str, Any]:
    return {"number": entry.number, "title": entry.solution.heading}


def _side_figure(passage: Passage, style: Style, share: float) -> Figure | None:
    """The passage's one picture, in that share of the width or as little as it needs."""
    if len(passage.drawings) != 1 or not passage.paragraphs:
        return None
    drawing = passage.drawings[0]
    needed = drawing.least * style.enlargement * drawing.width
    width = max(share * style.text.width, needed, 30 * MM)
    if style.text.width - style.gap - width < _NARROWEST_TEXT_EMS * style.em:
        return None
    return Figure(drawing, drawing.scale_in(Room(width, style.text.height / 2)))


def _rows(
    drawings: Sequence[Drawing], style: Style, evenly: bool = False
) -> Iterator[tuple[int, list[Figure]]]:
    """Each row's columns and figures: as many abreast as stay large enough to read."""
    most = max(1, int(style.text.width // (_NARROWEST_TILE_EMS * style.small)))
    if evenly and drawings:
        row_count = -(-len(drawings) // most)
        most = -(-len(drawings) // row_count)
    start = 0
    while start < len(drawings):
        for columns in range(most, 0, -1):
            room = Room(style.column_width(columns), style.text.height * 0.36)
            row = drawings[start : start + columns]
            fitted = [best_fit([drawing], room, style.enlargement) for drawing in row]
            if all(fitted):
                figures = list(filter(None, fitted))
                break
        else:
            room = Room(style.text.width, style.text.height * 0.6)
            scale = min(row[0].scale_in(room), row[0].least * style.enlargement)
            figures = [Figure(row[0], scale)]
        yield columns, figures
        start += columns
