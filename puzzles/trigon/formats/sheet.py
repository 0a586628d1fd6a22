"""Colour grids from a spreadsheet, where an empty triangle is a blank cell.

Blanks hide the board's edge, so the letters are tried in every place that the sheet allows: with
a column of the sheet for each of the board's, or with every row begun in one column.
"""

import re
from collections.abc import Iterator
from contextlib import suppress
from itertools import product
from typing import NamedTuple

from puzzles.error_places import error_on_line
from puzzles.errors import InputError
from puzzles.language import (
    in_a_row,
    phrase,
)
from puzzles.trigon.board import STARTS, Cell
from puzzles.trigon.formats.grid import COLOURS, EMPTY, MAX_LINES, board_rows, pieces_of, read_grid
from puzzles.trigon.pieces import Colour, Placement
from puzzles.trigon.transcript import Format, SetUp, Transcript
from puzzles.trigon.variants import FOUR_PLAYER, THREE_PLAYER, Variant
from puzzles.typed import board_text

_MARKS = {EMPTY, *COLOURS}
#: A sheet has a line with at least this many cells. The board's shortest row has 17.
_FEWEST_COLUMNS = 10
_COLUMN_HEADINGS = (list("ABCDEFGHIJ"), [str(number) for number in range(1, 11)])
_ROW_NUMBER = re.compile(r"[0-9]{1,2}")


class _Row(NamedTuple):
    line: int
    cells: list[str]

    @property
    def is_heading(self) -> bool:
        return [cell for cell in self.cells if cell][:10] in _COLUMN_HEADINGS

    @property
    def is_marked(self) -> bool:
        filled = [cell for cell in self.cells if cell and not _ROW_NUMBER.fullmatch(cell)]
        return 2 * sum(cell in _MARKS for cell in filled) > len(filled) and len(self.cells) > 1

    @property
    def is_blank(self) -> bool:
        return not self.is_heading and all(map(_ROW_NUMBER.fullmatch, filter(None, self.cells)))


class _Reading(NamedTuple):
    variant: Variant
    pieces: tuple[Placement, ...]

    @property
    def oddities(self) -> int:
        """Rows that are out of line break the pieces up, and a shifted board misses the starts."""
        started = {colour for colour, cells in self.pieces if cells & STARTS}
        off_start = {colour for colour, _ in self.pieces} - started
        return sum(not placement.piece for placement in self.pieces) + len(off_start)


def looks_like_a_sheet(text: str) -> bool:
    """Whether blank cells stand for dots. In a grid with its dots, a short row is a slip."""
    if text.count("\n") > MAX_LINES:
        return False
    rows = [row.cells for row in _rows(text) if row.is_marked]
    shapes = [
        "".join("x" if cell in _MARKS else "?" if cell else " " for cell in row) for row in rows
    ]
    has_gaps = any(re.search(r"x +x", shape) for shape in shapes)
    if not rows or (not has_gaps and any(EMPTY in row for row in rows)):
        return False
    with suppress(InputError):
        # Doubled separators also make blank cells, but leave every row its full length.
        return not read_grid(text)
    return True


def read_sheet(text: str) -> Transcript:
    rows = _board_part(_rows(text))
    # An empty line may be an empty row of the sheet, or only space between two rows.
    sheets = [rows, [row for row in rows if len(row.cells) > 1 or row.cells[0]]]
    choices = list(product(sheets, (FOUR_PLAYER, THREE_PLAYER)))
    exact = [(sheet, variant) for sheet, variant in choices if _size(sheet) == _extent(variant)]
    readings = {reading for choice in exact or choices for reading in _readings(*choice)}
    if not readings:
        raise error_on_line(
            rows[0].line,
            phrase(
                "with blank cells as empty triangles, the letters do not fit the board: "
                "type a dot for each empty triangle, and leave blank only what is off the board"
            ),
        )
    best, *others = sorted(readings, key=lambda reading: reading.oddities)
    if others and others[0].oddities == best.oddities:
        raise error_on_line(
            rows[0].line,
            phrase(
                "blank cells hide where the board lies: "
                "type a dot for each empty triangle, and leave blank only what is off the board"
            ),
        )
    notes = []
    if any(EMPTY in row.cells for row in rows):
        notes.append(phrase("Blank cells on the board were read as dots."))
    if others:
        notes.append(
            phrase("Blank cells hide the board's edge, so it was put where the pieces fit best.")
        )
    return Transcript(Format.GRID, (SetUp(best.pieces),), best.variant, tuple(notes))


def _rows(text: str) -> list[_Row]:
    lines = board_text(text).upper().removesuffix("\n").split("\n")
    delimiter = max("\t,;|", key=text.count)
    if not any(line.count(delimiter) >= _FEWEST_COLUMNS for line in lines):
        return []
    return [
        _Row(number, [cell.strip().strip("\"'").strip() for cell in line.split(delimiter)])
        for number, line in enumerate(lines, 1)
        if not line.lstrip().startswith("#")
    ]


def _board_part(rows: list[_Row]) -> list[_Row]:
    """Without titles, remarks, column headings and row numbers."""
    marked = [index for index, row in enumerate(rows) if row.is_marked]
    first, last = marked[0], marked[-1] + 1
    while first and rows[first - 1].is_blank:
        first -= 1
    while last < len(rows) and rows[last].is_blank:
        last += 1
    part = rows[first:last]
    for index in (first - 1, last):
        # A row with a slip and little else in it is no title.
        if 0 <= index < len(rows) and max(map(len, rows[index].cells)) == 1:
            part += [] if rows[index].is_heading else [rows[index]]
    left, right = 0, None
    numbered = [row for row in part if _ROW_NUMBER.fullmatch(row.cells[0])]
    if len(numbered) == sum(any(row.cells) for row in part):
        part, left = numbered, 1
    if first and rows[first - 1].is_heading:
        headed = [column for column, cell in enumerate(rows[first - 1].cells) if cell]
        left, right = headed[0], headed[-1] + 1
    for row in part:
        for column, cell in enumerate(row.cells[left:], left):
            if cell and (cell not in _MARKS or column >= (right or column + 1)):
                cause = phrase(
                    "cell {column} has {text}: use one of {letters}, a dot or a blank, "
                    "and only on the board",
                    column=str(column + 1),
                    text=repr(cell[:20]),
                    letters=in_a_row(*COLOURS),
                )
                raise error_on_line(row.line, cause)
    return [_Row(row.line, row.cells[left:right] or [""]) for row in part]


def _size(sheet: list[_Row]) -> tuple[int, int]:
    return len(sheet), max(len(row.cells) for row in sheet)


def _extent(variant: Variant) -> tuple[int, int]:
    rows = board_rows(variant)
    return len(rows), max(map(len, rows))


def _readings(sheet: list[_Row], variant: Variant) -> Iterator[_Reading]:
    marks = {
        (y, x): cell for y, row in enumerate(sheet) for x, cell in enumerate(row.cells) if cell
    }
    if any(COLOURS[mark] not in variant.colours for mark in marks.values() if mark != EMPTY):
        return
    (height, width), (rows, columns) = _size(sheet), _extent(variant)
    tops = _offsets([y for y, _ in marks], height, rows)
    lefts = _offsets([x for _, x in marks], width, columns)
    for is_centred in (True, False):
        places = {
            (y, x + is_centred * (columns - len(row)) // 2): cell
            for y, row in enumerate(board_rows(variant))
            for x, cell in enumerate(row)
        }
        for top, left in product(tops, lefts):
            if all((y - top, x - left) in places for y, x in marks):
                painted: dict[Cell, Colour] = {
                    places[y - top, x - left]: COLOURS[mark]
                    for (y, x), mark in marks.items()
                    if mark != EMPTY
                }
                yield _Reading(variant, pieces_of(painted))


def _offsets(marked: list[int], sheet: int, board: int) -> range:
    """Where the board may begin: within the sheet, or around one whose empty edges were cut."""
    least, most = sorted((0, sheet - board))
    return range(max(least, max(marked) - board + 1), min(most, min(marked)) + 1)
