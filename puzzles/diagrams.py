"""What the games' text diagrams share. They are plain ASCII, and clear without colour."""

from collections.abc import Callable
from itertools import groupby

#: Gives text in a piece's colour, which is named as in a palette's `fills`.
Paint = Callable[[str, str], str]


def unpainted(text: str, colour: str) -> str:
    return text


class Canvas:
    """Characters by column and line, either of which may be negative. Lines count downwards."""

    def __init__(self) -> None:
        self._characters: dict[tuple[int, int], tuple[str, str]] = {}

    def write(self, x: int, y: int, text: str, colour: str = "") -> None:
        for offset, character in enumerate(text):
            self._characters[x + offset, y] = character, colour

    def paste(self, other: "Canvas", left: int, top: int) -> None:
        for (x, y), character in other._characters.items():
            self._characters[left + x - other.columns[0], top + y - other.lines[0]] = character

    @property
    def columns(self) -> range:
        return _span([x for x, _ in self._characters])

    @property
    def lines(self) -> range:
        return _span([y for _, y in self._characters])

    def text(self, paint: Paint = unpainted) -> str:
        columns, lines = self.columns, []
        for y in self.lines:
            line = (self._characters.get((x, y), (" ", "")) for x in columns)
            runs = (
                (colour, "".join(character for character, _ in run))
                for colour, run in groupby(line, key=lambda each: each[1])
            )
            lines.append("".join(paint(run, colour) if colour else run for colour, run in runs))
        return "\n".join(map(str.rstrip, lines))


def _span(places: list[int]) -> range:
    return range(min(places, default=0), max(places, default=-1) + 1)
