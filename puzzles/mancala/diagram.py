"""Mancala boards as text, laid out as the drawing is."""

from collections.abc import Iterable

from puzzles.mancala.board import ROW, STORE, THEIR_STORE, own_row, their_row
from puzzles.mancala.position import Position


def position_diagram(position: Position) -> str:
    seeds, numbers = position.seeds, range(1, ROW + 1)
    width = max(2, len(str(max(seeds))))
    blank = " " * (width + 2)

    def row(counts: Iterable[int], shape: str) -> str:
        return " ".join(shape.format(str(count).rjust(width)) for count in counts)

    between = " " * len(row(numbers, "({})"))
    return "\n".join(
        line.rstrip()
        for line in (
            f"{blank} {row(reversed(numbers), ' {} ')} {blank}  Opponent",
            f"{blank} {row(reversed(their_row(seeds)), '({})')}",
            f"{row([seeds[THEIR_STORE]], '[{}]')} {between} {row([seeds[STORE]], '[{}]')}",
            f"{blank} {row(own_row(seeds), '({})')}",
            f"{blank} {row(numbers, ' {} ')} {blank}  You",
            f"Rules: {position.variant.label}",
        )
    )
