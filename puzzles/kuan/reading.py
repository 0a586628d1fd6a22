"""Text as the parts of a move or a position, which their constructors put together."""

import re
from numbers import Integral
from typing import TYPE_CHECKING, NamedTuple

from puzzles.errors import InputError
from puzzles.kuan.board import (
    CELLS,
    COLUMN_LETTERS,
    SIZE,
    STONES_PER_COLOUR,
    Colour,
    Stock,
    cell_name,
    has_five,
)
from puzzles.language import Phrase, phrase, plural
from puzzles.marks import each_mark
from puzzles.two_player.notation import require_short
from puzzles.typed import board_text, keyword

if TYPE_CHECKING:
    from puzzles.kuan.rules import Position

STOCK = re.compile(r"([0-9]{1,2})r([0-9]{1,2})b")

_MOVE = re.compile(r"([rb])([a-e])([1-5])")
_STOCKS = re.compile(STOCK.pattern * 2)
_COMMENT = re.compile(r"#.*")
_DIGIT = re.compile(r"[0-9]")
_EXAMPLE = ".b..r/...r./..r../b..rr/b.rr. 1r5b 2r2b"
_FIVE = {
    Colour.RED: phrase("five red stones stand in a line, so the game is over"),
    Colour.BLUE: phrase("five blue stones stand in a line, so the game is over"),
}
#: A move stands for its cell.
_MARKS: dict[object, int] = {
    name: cell
    for cell in CELLS
    for name in (cell, *(letter + cell_name(cell) for letter in ("", "r", "b")))
}


class Parts(NamedTuple):
    red: frozenset[int]
    blue: frozenset[int]
    mover: Stock
    opponent: Stock


def read_move(text: str) -> tuple[Colour, int]:
    match = _MOVE.fullmatch("".join(keyword(text).split()))
    if not match:
        raise InputError(
            phrase(
                "{text} is not a move: write R or B and a cell, such as Rc3", text=repr(text[:20])
            )
        )
    colour = Colour.RED if match[1] == "r" else Colour.BLUE
    return colour, SIZE * (int(match[3]) - 1) + COLUMN_LETTERS.index(match[2])


def read_position(text: str, finished: bool) -> Parts:
    """Only with `finished` may its game be over."""
    require_short(text)
    text = tidy(text)
    stocks_start = digit.start() if (digit := _DIGIT.search(text)) else len(text)
    letters = "".join(reversed(_parse_rows(text[:stocks_start])))
    stocks = _STOCKS.fullmatch(re.sub(r"[\s/]", "", text[stocks_start:]))
    if not stocks:
        raise InputError(
            phrase(
                "the five rows must be followed by two stocks, as in {example}", example=_EXAMPLE
            )
        )
    counts = [int(count) for count in stocks.groups()]
    parts = Parts(
        red=frozenset(cell for cell, letter in enumerate(letters) if letter == "r"),
        blue=frozenset(cell for cell, letter in enumerate(letters) if letter == "b"),
        mover=Stock(*counts[:2]),
        opponent=Stock(*counts[2:]),
    )
    _require_all_stones(parts)
    if not finished and (ending := why_over(parts)):
        raise InputError(ending)
    return parts


def read_marks(marked: object) -> list[int]:
    cells = set()
    for mark in each_mark(marked, Integral):
        if (cell := _MARKS.get(keyword(mark) if isinstance(mark, str) else mark)) is None:
            raise InputError(f"marked: there is no cell {str(mark)[:20]!r}: they are a1 to e5")
        cells.add(cell)
    return sorted(cells)


def _require_all_stones(parts: Parts) -> None:
    for colour, stones in ((Colour.RED, parts.red), (Colour.BLUE, parts.blue)):
        total = len(stones) + parts.mover.of(colour) + parts.opponent.of(colour)
        if total != STONES_PER_COLOUR:
            raise InputError(_miscounted(colour, total))


def why_over(parts: "Parts | Position") -> Phrase | None:
    for colour, stones in ((Colour.RED, parts.red), (Colour.BLUE, parts.blue)):
        if has_five(stones):
            return _FIVE[colour]
    if not parts.mover.total:
        return phrase("the player to move has no stone, so the game is over")
    return None


def _miscounted(colour: Colour, total: int) -> Phrase:
    if colour is Colour.RED:
        return plural(
            "the board and the stocks hold {count} red stone, not 10",
            "the board and the stocks hold {count} red stones, not 10",
            total,
        )
    return plural(
        "the board and the stocks hold {count} blue stone, not 10",
        "the board and the stocks hold {count} blue stones, not 10",
        total,
    )


def _wrong_length(row: int, cells: int) -> Phrase:
    if cells > SIZE:
        return plural(
            "row {row} has {count} cell, not 5",
            "row {row} has {count} cells, not 5",
            cells,
            row=row,
        )
    return plural(
        "row {row} has {count} cell, not 5: write a dot for each empty one",
        "row {row} has {count} cells, not 5: write a dot for each empty one",
        cells,
        row=row,
    )


def tidy(text: str) -> str:
    return _COMMENT.sub("", board_text(text).lower().replace("\ufeff", ""))


def _parse_rows(text: str) -> list[str]:
    rows = [row for part in re.split(r"[/\r\n]", text) if (row := "".join(part.split()))]
    if len(rows) == 1 and len(text.split()) == SIZE:
        rows = text.split()
    if len(rows) != SIZE:
        raise InputError(
            phrase(
                "a position has 5 rows, not {rows}: write it like {example}",
                rows=len(rows),
                example=_EXAMPLE,
            )
        )
    for number, row in zip(range(SIZE, 0, -1), rows, strict=True):
        if strange := re.search(r"[^rb.]", row):
            raise InputError(
                phrase(
                    "row {row} holds {character}: write r, b or a dot for each cell",
                    row=number,
                    character=repr(strange[0]),
                )
            )
        if len(row) != SIZE:
            raise InputError(_wrong_length(number, len(row)))
    return rows
