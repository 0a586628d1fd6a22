"""Hex Row as SVG. Pips repeat a tile's size, and its filling repeats its colour."""

import math
from collections.abc import Iterable, Sequence

from puzzles.hexagon import NAMES, Point
from puzzles.hexrow.position import ROW, Position, Tile
from puzzles.hexrow.rules import Turn, row_made
from puzzles.language import Phrase, phrase_in
from puzzles.svg import COLOUR, Palette, element, label
from puzzles.two_player.boards import HEXAGON, Strip, has_labels, hexagon_board, polygon

_RADII = {"1": 16, "2": 24, "3": 31}
_COLOURS = {"r": "red", "g": "green", "b": "blue"}
_OWNER_WIDTH, _HAND_HEIGHT, _TILES_IN_A_ROW = 190, 150, 5


def draw_tile(tile: Tile, palette: Palette) -> str:
    """Red is solid, green half filled and blue hollow."""
    size, colour, shape = tuple(tile)
    ink = palette.ink if palette.monochrome else palette.fills[_COLOURS[colour]]
    left, right = _halves(shape, _RADII[size])
    line = {"stroke_linejoin": "round", **palette.stroke(ink, 3 + int(size))}
    sign = [element("path", d=f"{left}{right}Z", fill=ink if colour == "r" else "none", **line)]
    if colour == "g":
        sign.append(element("path", d=left, fill=ink))
    face = polygon((0.92 * x, 0.92 * y) for x, y in HEXAGON)
    pips = (16 * pip - 8 * (int(size) - 1) for pip in range(int(size)))
    return (
        element("path", class_="tile", d=face, fill="#ffffff", **palette.stroke(palette.ink, 3))
        + element("g", *sign, transform="translate(0 -7)")
        + "".join(element("circle", cx=x, cy=36, r=5, fill=palette.ink) for x in pips)
    )


def _halves(shape: str, radius: int) -> tuple[str, str]:
    """A shape's outline: down its left, and then back up its right."""
    if shape == "c":
        arc = f"A{radius} {radius} 0 0 0 0"
        return f"M0 {-radius}{arc} {radius}", f"{arc} {-radius}"
    foot = round(0.82 * radius)
    if shape == "s":
        return f"M0 {-foot}H{-foot}V{foot}H0", f"H{foot}V{-foot}"
    return f"M0 {-radius}L{-radius} {foot}H0", f"H{radius}"


BOARD = hexagon_board("hexrow", draw_tile)


def tiles_of(position: Position) -> dict[str, Tile]:
    return {NAMES[point]: tile for point, tile in position.board}


def cells_in_play(position: Position, marked: Iterable[str] = ()) -> list[str]:
    """All that a tile could be laid on, and what lies between."""
    return BOARD.around([*BOARD.around(tiles_of(position)), *marked], margin=0)


def draw_position(
    position: Position,
    palette: Palette = COLOUR,
    *,
    marked: Iterable[Point] = (),
    turn: Turn | None = None,
) -> str:
    """Between the two hands. A turn's tile is outlined, or the row that it has won by."""
    cells = [NAMES[point] for point in marked]
    if turn:
        row = [NAMES[point] for point in row_made(turn)]
        cells += row if len(row) >= ROW else turn.move.cells
    columns = min(max(len(position.hand), len(position.opponent), 2), _TILES_IN_A_ROW)
    return BOARD.draw(
        palette,
        tiles_of(position),
        shown=cells_in_play(position, cells),
        marked=cells,
        above=_draw_hand(phrase_in("a player", "Opponent"), position.opponent, columns, palette),
        below=_draw_hand(phrase_in("a player", "You"), position.hand, columns, palette),
    )


def _draw_hand(owner: Phrase, hand: Sequence[Tile], columns: int, palette: Palette) -> Strip:
    size, caption = palette.type_size(30), {"class_": "caption", "fill": palette.ink}
    parts = [label(palette.words(owner), 0, 60, size, text_anchor="start", **caption)]
    start = max(_OWNER_WIDTH, 5.2 * size)
    for index, tile in enumerate(hand):
        row, column = divmod(index, columns)
        x, y = start + 115 * column + 55, _HAND_HEIGHT * row + 58
        parts.append(BOARD.piece(tile, x, y, palette))
        if has_labels(palette):
            parts.append(label(tile, x, y + 68, size, **caption))
    rows = max(1, math.ceil(len(hand) / columns))
    return Strip("".join(parts), start + 115 * columns, _HAND_HEIGHT * rows)
