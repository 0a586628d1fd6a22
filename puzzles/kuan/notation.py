"""Reading Kuan positions and moves. `str()` writes them.

`.b..r/...r./..r../b..rr/b.rr. 1r5b 2r2b` is rows 5 down to 1, the mover's stock, then the
opponent's. `Rc3` is a red stone on c3.
"""

import re
from collections.abc import Iterator

from puzzles.errors import InputError
from puzzles.kuan.board import SIZE
from puzzles.kuan.reading import STOCK, tidy
from puzzles.kuan.rules import Move, Position
from puzzles.two_player.notation import LONGEST

_LINE = re.compile(r"([^\r\n]*+)(?:\r\n?|\n|\Z)")


def parse_move(text: str) -> Move:
    return Move(text)


def parse_position(text: str) -> Position:
    """Read one valid position, forgiving case, spaces, comments and rows on separate lines."""
    return Position(text)


def each_position(text: str, source: str) -> Iterator[Position]:
    """Read a file of positions, each on one line or spread over several."""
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


def _split_positions(text: str) -> Iterator[tuple[int, str]]:
    """Group lines into positions: each ends with its second stock."""
    first_line, lines = 0, ""
    for number, typed in enumerate(_LINE.finditer(text), 1):
        if not (line := tidy(typed[1])).strip():
            continue
        if len(line) > LONGEST:
            yield number, line
        if lines and line.count("/") >= SIZE - 1:
            yield first_line, lines
            lines = ""
        if not lines:
            first_line = number
        lines += line + "\n"
        if len(STOCK.findall("".join(lines.split()))) >= 2 or lines.count("\n") >= SIZE + 2:
            yield first_line, lines
            lines = ""
    if lines:
        yield first_line, lines
