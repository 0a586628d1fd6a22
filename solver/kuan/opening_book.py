"""The value and a best line of every position that a game reaches with up to three stones.

The file has a line for each, in its canonical form: the position, its value, then the moves.
"""

from functools import cache
from pathlib import Path
from typing import NamedTuple

from puzzles.kuan.notation import parse_move
from puzzles.kuan.rules import Colour, Move, Position
from puzzles.kuan.symmetry import SYMMETRIES, Symmetry

BOOK_FILE = Path(__file__).with_name("opening_book.txt")
BOOK_STONES = 3
SEPARATOR = " | "


class Entry(NamedTuple):
    value: int
    line: tuple[Move, ...]

    def __str__(self) -> str:
        return " ".join([f"{self.value:+}", *map(str, self.line)])


class Book:
    """Entries stay text until they are wanted, so that the book opens at once."""

    def __init__(self, text: str) -> None:
        lines = (line.partition(SEPARATOR) for line in text.splitlines())
        self._entries = {position: entry for position, _, entry in lines}

    def get(self, position: Position) -> Entry | None:
        for symmetry in SYMMETRIES:
            if text := self._entries.get(str(symmetry.position(position))):
                value, *moves = text.split()
                back = next(each for each in SYMMETRIES if _undoes(each, symmetry))
                return Entry(int(value), tuple(back.move(parse_move(move)) for move in moves))
        return None


def _undoes(second: Symmetry, first: Symmetry) -> bool:
    # A move on b1 has sixteen different images, so it tells every symmetry from the rest.
    probe = Move(Colour.RED, 1)
    return second.move(first.move(probe)) == probe


def book_line(position: Position, entry: Entry) -> str:
    return f"{position}{SEPARATOR}{entry}\n"


def look_up(position: Position) -> Entry | None:
    return _shipped_book().get(position) if position.stone_count <= BOOK_STONES else None


@cache
def _shipped_book() -> Book:
    return Book(BOOK_FILE.read_text(encoding="utf-8"))
