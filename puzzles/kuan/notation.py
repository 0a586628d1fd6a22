"""Reading Kuan positions and moves. `str()` writes them.

`.b..r/...r./..r../b..rr/b.rr. 1r5b 2r2b` is rows 5 down to 1, the mover's stock, then the
opponent's. `Rc3` is a red stone on c3.
"""

import re
from collections.abc import Iterator

from puzzles.errors import InputError
from puzzles.kuan.rules import (
    COLUMN_LETTERS,
    SIZE,
    STONES_PER_COLOUR,
    Colour,
    Move,
    Position,
    Stock,
    has_five,
)
from puzzles.language import Phrase, phrase, plural
from puzzles.typed import board_text, keyword

_MOVE = re.compile(r"([rb])([a-e])([1-5])")
_STOCK = re.compile(r"([0-9]{1,2})r([0-9]{1,2})b")
_STOCKS = re.compile(_STOCK.pattern * 2)
_COMMENT = re.compile(r"#.*")
_LINE = re.compile(r"([^\r\n]*+)(?:\r\n?|\n|\Z)")
#: In characters. A position takes 39.
_LONGEST = 100_000
_DIGIT = re.compile(r"[0-9]")
_EXAMPLE = ".b..r/...r./..r../b..rr/b.rr. 1r5b 2r2b"
_FIVE = {
    Colour.RED: phrase("five red stones stand in a line, so the game is over"),
    Colour.BLUE: phrase("five blue stones stand in a line, so the game is over"),
}


def parse_move(text: str) -> Move:
    match = _MOVE.fullmatch("".join(keyword(text).split()))
    if not match:
        raise InputError(
            phrase(
                "{text} is not a move: write R or B and a cell, such as Rc3", text=repr(text[:20])
            )
        )
    colour = Colour.RED if match[1] == "r" else Colour.BLUE
    return Move(colour, SIZE * (int(match[3]) - 1) + COLUMN_LETTERS.index(match[2]))


def parse_position(text: str) -> Position:
    """Read one valid position, forgiving case, spaces, comments and rows on separate lines."""
    if len(text) > _LONGEST:
        raise InputError(phrase("a position has a limit of {limit} characters", limit=_LONGEST))
    text = _tidy(text)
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
    position = Position(
        red=frozenset(cell for cell, letter in enumerate(letters) if letter == "r"),
        blue=frozenset(cell for cell, letter in enumerate(letters) if letter == "b"),
        mover=Stock(*counts[:2]),
        opponent=Stock(*counts[2:]),
    )
    require_valid(position)
    return position


def parse_positions(text: str, source: str) -> list[Position]:
    """Read a file of positions, each on one line or spread over several."""
    return list(each_position(text, source))


def each_position(text: str, source: str) -> Iterator[Position]:
    found = False
    for line_number, lines in _split_positions(text):
        try:
            position = parse_position(lines)
        except InputError as error:
            raise InputError(f"{source}, line {line_number}: {error}") from error
        found = True
        yield position
    if not found:
        raise InputError(f"{source} holds no position")


def require_valid(position: Position) -> None:
    for colour in Colour:
        stones = position.stones(colour)
        total = len(stones) + position.mover.of(colour) + position.opponent.of(colour)
        if total != STONES_PER_COLOUR:
            raise InputError(_miscounted(colour, total))
        if has_five(stones):
            raise InputError(_FIVE[colour])
    if not position.mover.total:
        raise InputError(phrase("the player to move has no stone, so the game is over"))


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


def _tidy(text: str) -> str:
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


def _split_positions(text: str) -> Iterator[tuple[int, str]]:
    """Group lines into positions: each ends with its second stock."""
    first_line, lines = 0, ""
    for number, typed in enumerate(_LINE.finditer(text), 1):
        if not (line := _tidy(typed[1])).strip():
            continue
        if len(line) > _LONGEST:
            yield number, line
        if lines and line.count("/") >= SIZE - 1:
            yield first_line, lines
            lines = ""
        if not lines:
            first_line = number
        lines += line + "\n"
        if len(_STOCK.findall("".join(lines.split()))) >= 2 or lines.count("\n") >= SIZE + 2:
            yield first_line, lines
            lines = ""
    if lines:
        yield first_line, lines
