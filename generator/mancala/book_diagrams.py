"""Mancala's boards at a book's sizes, with room to work, and a turn's running count."""

import math
from collections.abc import Callable, Collection, Sequence
from dataclasses import replace
from functools import cache, partial

from generator.books.drawings import MM, Drawing, above, beside, in_rows
from generator.mancala.book_descriptions import describe_position
from puzzles.language import Phrase, joined, phrase_in, template
from puzzles.mancala.board import ROW, STORE, Variant
from puzzles.mancala.drawing import NARROW, PITCH, draw_position
from puzzles.mancala.position import Position, start
from puzzles.mancala.rules import Turn
from puzzles.svg import Palette, element, label, picture
from puzzles.text_widths import ems

#: From pit to pit, in a puzzle and in a smaller picture.
_LEAST, _MOST = 8 * MM / PITCH, 15 * MM / PITCH
_LEAST_SMALL, _MOST_SMALL = 6 * MM / PITCH, 9.5 * MM / PITCH

_GAP = 36
_BLANK_PIT = 88
#: A smaller pit is too cramped for a pencil.
_LEAST_BLANK = 6 * MM / _BLANK_PIT
#: Blank boards abreast, their rows, their size, and whether they stand beside the puzzle.
_WORKING_ROOM = (
    *((1, rows, 1, False) for rows in (1, 2, 3)),
    *((2, rows, size, False) for rows in (1, 2, 3, 4) for size in (0.58, 0.7, 0.84)),
    (2, 5, 0.7, False),
    (1, 2, 0.8, True),
    (1, 3, 0.62, True),
)
#: The share of its size that a puzzle gives up for each blank board, up to so many.
_WORTH_OF_A_BLANK, _BLANKS_WORTH_IT = 0.09, 4

_SOWINGS_IN_A_ROW = 8
_TALLY_HEAD, _TALLY_LINE = 176, 62


def small_board(draw: Callable[[Palette], str]) -> Drawing:
    return replace(_small_start(), draw=draw)


@cache
def _small_start() -> Drawing:
    """Every position is drawn at one size, so one is measured."""
    board = Drawing.of(partial(draw_position, start(Variant.KALAH)), _LEAST_SMALL, _MOST_SMALL)
    return replace(board, is_shallow=True)


def diagram(position: Position, marked: Collection[int] = ()) -> Drawing:
    board = small_board(partial(draw_position, position, marked=sorted(marked)))
    return board.described(partial(describe_position, position))


def puzzle_board(position: Position) -> Drawing:
    return replace(diagram(position), least=_LEAST, most=_MOST)


def upright_board(position: Position) -> Drawing:
    """With its stores above and below, as a phone shows it."""
    drawing = Drawing.of(partial(draw_position, position, frames=(NARROW,)), _LEAST, _MOST)
    return drawing.described(partial(describe_position, position))


def with_working_room(board: Drawing) -> list[Drawing]:
    """Every sowing changes many counts, so even a short puzzle has blank boards if they fit."""
    choices = [board]
    for abreast, rows, size, is_beside in _WORKING_ROOM:
        count = abreast * rows
        whole = (beside if is_beside else above)([board, _blanks(count, abreast, size)], _GAP)
        merit = 1 + _WORTH_OF_A_BLANK * (1 + min(count, _BLANKS_WORTH_IT)) + count / 1000
        least = max(board.least, _LEAST_BLANK / size)
        choices.append(replace(whole, merit=merit, least=least))
    return choices


@cache
def _blanks(count: int, abreast: int, size: float) -> Drawing:
    return in_rows([Drawing.of(_draw_blank).shrunk(size)] * count, abreast, _GAP * size)


def _draw_blank(palette: Palette) -> str:
    """Only the holes, so that several fit where one whole board would."""
    step, line = _BLANK_PIT + 4, palette.stroke(palette.grid, 2)

    def hole(column: int, row: int, height: int) -> str:
        place = {"x": column * step, "y": row * step, "width": _BLANK_PIT, "height": height}
        return element("rect", rx=28, fill="none", **place, **line)

    pits = (hole(column + 1, row, _BLANK_PIT) for column in range(ROW) for row in (0, 1))
    stores = (hole(column, 0, step + _BLANK_PIT) for column in (0, ROW + 1))
    return picture((-4, -4, (ROW + 2) * step + 4, 2 * step + 4), palette, *pits, *stores)


def banked_so_far(position: Position, turn: Turn) -> list[int]:
    """What the turn has added to the store after each of its sowings."""
    return [sowing.seeds[STORE] - position.seeds[STORE] for sowing in turn.sowings]


def tally(position: Position, turn: Turn) -> Drawing:
    """A table of the turn's pits and its running count, as wide as a board."""
    pits = (sowing.pit for sowing in turn.sowings)
    counts = list(zip(pits, banked_so_far(position, turn), strict=True))
    abreast = math.ceil(len(counts) / math.ceil(len(counts) / _SOWINGS_IN_A_ROW))
    rows = [
        Drawing.of(partial(_draw_tally, counts[first : first + abreast]))
        for first in range(0, len(counts), abreast)
    ]
    return above(rows, _GAP / 3).described(partial(_describe_tally, counts))


def _draw_tally(counts: Sequence[tuple[int, int]], palette: Palette) -> str:
    width, size = _small_start().width, palette.type_size(36)
    heads = phrase_in("a row of a table", "Pit"), phrase_in("a row of a table", "Banked")
    start = max(_TALLY_HEAD, *(size * ems(palette.words(head), 0.6) for head in heads))
    step = (width - start) / _SOWINGS_IN_A_ROW
    end = start + step * len(counts)
    rule = palette.stroke(palette.grid, 2)
    parts = [element("path", d=f"M4 {_TALLY_LINE}H{end:g}", **rule)]
    for row, (head, numbers) in enumerate(zip(heads, zip(*counts, strict=True), strict=True)):
        y, weight = (row + 0.5) * _TALLY_LINE, None if row else "bold"
        parts.append(label(palette.words(head), 4, y, size, text_anchor="start"))
        parts += [
            label(str(number), start + (place + 0.5) * step, y, size, font_weight=weight)
            for place, number in enumerate(numbers)
        ]
    return picture((0, 0, width, 2 * _TALLY_LINE), palette, element("g", *parts, fill=palette.ink))


def _describe_tally(counts: Sequence[tuple[int, int]]) -> Phrase:
    told = template("Pit {pit} brings the count to {count}.")
    return joined(*(told(pit=pit, count=banked) for pit, banked in counts))
