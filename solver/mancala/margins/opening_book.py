"""The first turns of the usual game, solved beforehand under both rules of capture.

The file has a line for each position, written with empty stores: the position, its value, and
every pit that best play sows from there to the end.
"""

from functools import cache
from pathlib import Path
from typing import NamedTuple

from puzzles.mancala.position import Position
from solver.mancala.margins.steps import without_stores

BOOK_FILE = Path(__file__).with_name("opening_book.txt")
#: Every pit has its value throughout so many turns, counting both sides'.
BOOK_TURNS = 3
SEPARATOR = " | "


class Entry(NamedTuple):
    value: int
    pits: tuple[int, ...]


class Book:
    """Entries stay text until they are wanted, so that the book opens at once."""

    def __init__(self, text: str) -> None:
        self._entries = dict(line.split(SEPARATOR) for line in text.splitlines())

    def get(self, position: Position) -> Entry | None:
        if not (text := self._entries.get(str(without_stores(position)))):
            return None
        value, pits = text.split()
        return Entry(int(value) + position.lead, tuple(map(int, pits)))

    def add(self, position: Position, entry: Entry) -> None:
        pits = "".join(map(str, entry.pits))
        self._entries[str(without_stores(position))] = f"{entry.value - position.lead:+} {pits}"

    def __len__(self) -> int:
        return len(self._entries)

    def __str__(self) -> str:
        return "".join(f"{SEPARATOR.join(item)}\n" for item in sorted(self._entries.items()))


@cache
def shipped_book() -> Book:
    return Book(BOOK_FILE.read_text(encoding="utf-8"))
