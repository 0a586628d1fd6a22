"""Colour grids: a board typed row by row from the top, one letter to a triangle."""

import re
from collections.abc import Iterable, Mapping, Sequence
from functools import cache
from itertools import groupby
from typing import NamedTuple

from puzzles.error_places import error_on_line
from puzzles.errors import InputError
from puzzles.language import (
    Phrase,
    in_a_row,
    phrase,
    plural,
    template,
)
from puzzles.trigon.board import Cell, Cells, regions
from puzzles.trigon.pieces import Colour, Placement
from puzzles.trigon.transcript import Format, SetUp, Transcript
from puzzles.trigon.variants import FOUR_PLAYER, THREE_PLAYER, Variant
from puzzles.typed import board_text

EMPTY = "."
LETTERS = {colour: colour.name[0] for colour in Colour}

COLOURS = {letter: colour for colour, letter in LETTERS.items()}
_ALPHABET = EMPTY + "".join(COLOURS)
_SEPARATORS = re.compile(r"[\s,;|\"'\x00\x1a\u200b]+")
_ROW_NUMBER = re.compile(r"^[0-9]{1,2}[:)]?|(?<![0-9])[0-9]{1,2}$")
#: A line with this many of a grid's letters, and little else, is no title.
_SURE_ROW = 12
_SQUARE_BOARDS = {14: "Blokus Duo", 20: "Blokus"}
MAX_LINES = 10_000

_FOREIGN_LETTER = template(
    "row {row} from the top has {letter} as letter {place}: use {letters} or a dot"
)
_GREEN_LETTER = template(
    "row {row} from the top has {letter} as letter {place}: "
    "green takes no part with three players: use {letters} or a dot"
)


class Line(NamedTuple):
    number: int
    letters: str

    @property
    def foreign(self) -> int:
        return len(self.letters) - sum(map(self.letters.count, _ALPHABET))

    @property
    def is_surely_a_row(self) -> bool:
        return len(self.letters) - self.foreign >= max(_SURE_ROW, 3 * self.foreign)


def looks_like_a_grid(text: str) -> bool:
    return sum(line.is_surely_a_row for line in _lines(text)) >= 2


def read_grid(text: str) -> Transcript:
    """Each region of one letter becomes a set-up piece, whether or not it is a real piece."""
    lines = _row_lines(_lines(text))
    variant = min((FOUR_PLAYER, THREE_PLAYER), key=lambda variant: _misfit(lines, variant))
    rows = board_rows(variant)
    if len(lines) != len(rows):
        raise _wrong_height(lines, rows)
    painted: dict[Cell, Colour] = {}
    for from_top, (line, row) in enumerate(zip(lines, rows, strict=True), 1):
        if problem := _row_problem(line.letters, from_top, len(row), variant):
            raise error_on_line(line.number, problem)
        lettered = zip(row, line.letters, strict=True)
        painted |= {cell: COLOURS[letter] for cell, letter in lettered if letter != EMPTY}
    return Transcript(Format.GRID, (SetUp(pieces_of(painted)),), variant)


def write_grid(placements: Iterable[Placement], variant: Variant = FOUR_PLAYER) -> str:
    return centred(grid_rows(placements, variant))


def centred(rows: Sequence[str]) -> str:
    width = max(map(len, rows))
    return "".join(row.center(width).rstrip() + "\n" for row in rows)


def grid_rows(placements: Iterable[Placement], variant: Variant = FOUR_PLAYER) -> tuple[str, ...]:
    letters = {cell: LETTERS[colour] for colour, cells in placements for cell in cells}
    return tuple("".join(letters.get(cell, EMPTY) for cell in row) for row in board_rows(variant))


def pieces_of(painted: Mapping[Cell, Colour]) -> tuple[Placement, ...]:
    def cells_in(colour: Colour) -> Cells:
        return frozenset(cell for cell, paint in painted.items() if paint is colour)

    return tuple(
        Placement(colour, region) for colour in Colour for region in regions(cells_in(colour))
    )


@cache
def board_rows(variant: Variant) -> list[list[Cell]]:
    """From the top."""
    return [list(row) for _, row in groupby(sorted(variant.board), lambda cell: cell.row)][::-1]


def _lines(text: str) -> list[Line]:
    """The lines that hold anything, without separators, comments or row numbers."""
    if text.count("\n") > MAX_LINES:
        raise InputError(
            phrase("a colour grid's file has a limit of {limit} lines", limit=MAX_LINES)
        )
    written = board_text(text).upper().split("\n")
    lines = [
        Line(number, letters)
        for number, line in enumerate(written, 1)
        if (letters := _SEPARATORS.sub("", line.partition("#")[0]))
    ]
    rows = [line for line in lines if line.is_surely_a_row]
    # A digit in just one or two rows is a slip, such as 8 for B.
    if 2 * sum(bool(_ROW_NUMBER.search(row.letters)) for row in rows) > len(rows):
        return [Line(number, _ROW_NUMBER.sub("", letters)) for number, letters in lines]
    return lines


def _row_lines(lines: list[Line]) -> list[Line]:
    """The lines of the grid itself, without a title above or remarks below."""
    sure = [index for index, line in enumerate(lines) if line.is_surely_a_row]
    if not sure:
        raise InputError(
            phrase("there is no colour grid here: rows are made of B, Y, R, G and dots")
        )
    first, last = sure[0], sure[-1] + 1
    for variant in (FOUR_PLAYER, THREE_PLAYER):
        lengths = [len(row) for row in board_rows(variant)]
        # Try the neighbouring lines too: the first or last row may be cut very short.
        for start, end in ((first, last), (first - 1, last), (first, last + 1)):
            window = lines[max(start, 0) : end]
            are_rows = all(line.is_surely_a_row or not line.foreign for line in window)
            if are_rows and len(window) == len(lengths) and _differences(window, lengths) <= 1:
                return window
    return lines[first:last]


def _differences(lines: Sequence[Line], lengths: Sequence[int]) -> int:
    return sum(len(line.letters) != length for line, length in zip(lines, lengths, strict=False))


def _misfit(lines: Sequence[Line], variant: Variant) -> tuple[int, int]:
    """A full grid that has lost a row or two is still told from a three-player one."""
    lengths = [len(row) for row in board_rows(variant)]
    misfit = min(_differences(lines, lengths), _differences(lines[::-1], lengths))
    return misfit + abs(len(lines) - len(lengths)), len(lines) != len(lengths)


def _wrong_height(lines: Sequence[Line], rows: Sequence[Sequence[Cell]]) -> InputError:
    if len(lines) in _SQUARE_BOARDS and all(len(line.letters) == len(lines) for line in lines):
        other = repr(_SQUARE_BOARDS[len(lines)])
        return InputError(
            phrase(
                "this is the square board of {other}, not of {game}",
                other=other,
                game=FOUR_PLAYER.name,
            )
        )
    height = plural(
        "the grid has {count} row, but needs {needed}",
        "the grid has {count} rows, but needs {needed}",
        len(lines),
        needed=len(rows),
    )
    for from_top, (line, row) in enumerate(zip(lines, rows, strict=False), 1):
        if len(line.letters) != len(row):
            cause = plural(
                "{height_fault}; row {row} from the top has {count} letter "
                "where {needed} are expected",
                "{height_fault}; row {row} from the top has {count} letters "
                "where {needed} are expected",
                len(line.letters),
                height_fault=height,
                row=from_top,
                needed=len(row),
            )
            return error_on_line(line.number, cause)
    return error_on_line(lines[min(len(rows), len(lines) - 1)].number, height)


def _row_problem(letters: str, row: int, length: int, variant: Variant) -> Phrase | None:
    allowed = [LETTERS[colour] for colour in variant.colours]
    for place, letter in enumerate(letters, 1):
        if letter != EMPTY and letter not in allowed:
            say = _GREEN_LETTER if letter in COLOURS else _FOREIGN_LETTER
            return say(row=row, letter=repr(letter), place=str(place), letters=in_a_row(*allowed))
    if len(letters) < length:
        return plural(
            "row {row} from the top has {count} letter, but needs {needed}: "
            "each empty triangle is a dot",
            "row {row} from the top has {count} letters, but needs {needed}: "
            "each empty triangle is a dot",
            len(letters),
            row=row,
            needed=length,
        )
    if len(letters) > length:
        return plural(
            "row {row} from the top has {count} letter, but needs {needed}",
            "row {row} from the top has {count} letters, but needs {needed}",
            len(letters),
            row=row,
            needed=length,
        )
    return None
