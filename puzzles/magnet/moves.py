"""A move and its notation, `f4<h2+e4+f4`, and how moves and positions turn with the board."""

import re
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from puzzles.hexagon import NAMES, Point
from puzzles.magnet.position import Position
from puzzles.two_player.notation import cells_in
from puzzles.typed import squeezed

_MOVE = re.compile(r"[a-k][0-9]+(<[a-k][0-9]+)?(\+[a-k][0-9]+)*")


class Move(NamedTuple):
    magnet: Point
    #: Where the piece that arrives stands now, if several could reach the magnet.
    chosen: Point | None = None
    #: The new points of the pieces that are promoted, `in_written_order`.
    promoted: tuple[Point, ...] = ()

    def __str__(self) -> str:
        choice = "" if self.chosen is None else f"<{NAMES[self.chosen]}"
        return NAMES[self.magnet] + choice + "".join(f"+{NAMES[each]}" for each in self.promoted)


def in_written_order(points: Iterable[Point]) -> tuple[Point, ...]:
    """Alphabetical as text, so f10 comes before f2."""
    return tuple(sorted(points, key=NAMES.__getitem__))


def read_move(written: object) -> Move | None:
    """In any case and spacing, with its promotions in any order. None if it is no move at all."""
    text = squeezed(written)
    if not _MOVE.fullmatch(text) or not set(names := cells_in(text)).issubset(NAMES):
        return None
    magnet, *others = map(NAMES.index, names)
    chosen = others.pop(0) if "<" in text else None
    return Move(magnet, chosen, in_written_order(others))


class Turning:
    """One of the hexagon's symmetries."""

    def __init__(self, points: Sequence[Point]) -> None:
        self._points = points

    def position(self, position: Position) -> Position:
        points = self._points
        return Position.of(*([each.at(points[each.point]) for each in army] for army in position))

    def move(self, move: object) -> str:
        """Text that is no move stays, for the rules to refuse."""
        if (read := read_move(move)) is None:
            return str(move)
        points = self._points
        chosen = None if read.chosen is None else points[read.chosen]
        promoted = in_written_order(points[each] for each in read.promoted)
        return str(Move(points[read.magnet], chosen, promoted))
