"""Mancala boards as SVG."""

from collections.abc import Collection
from typing import TYPE_CHECKING

from puzzles.mancala.board import HOLES, STORE, THEIR_STORE
from puzzles.svg import COLOUR, Palette, element, label, picture

if TYPE_CHECKING:
    from puzzles.mancala.position import Position


def draw_position(
    position: "Position", palette: Palette = COLOUR, *, marked: Collection[int] = ()
) -> str:
    """The mover's row at the bottom, and the name of the rules. `marked` holes are outlined."""
    parts = [label(palette.words(position.variant.label), 400, 230, 30, fill=palette.ink)]
    for hole in HOLES:
        x, y = centre(hole)
        ink = palette.stroke(palette.highlight if hole in marked else palette.ink, 4)
        parts.append(element("circle", cx=x, cy=y, r=45, fill=palette.board, **ink))
        parts.append(label(str(position.seeds[hole]), x, y, 40, fill=palette.ink))
    return picture((0, 0, 800, 260), palette, *parts, class_="mancala-board")


def centre(hole: int) -> tuple[float, float]:
    if hole in (STORE, THEIR_STORE):
        return 750 if hole == STORE else 50, 100
    return (150 + 100 * hole, 150) if hole < STORE else (1350 - 100 * hole, 50)
