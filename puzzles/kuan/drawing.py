"""Kuan boards as SVG. A cell is 100 units wide, and the board's top left corner is the origin."""

from collections.abc import Collection
from itertools import cycle
from typing import TYPE_CHECKING

from puzzles.kuan.board import CELLS, COLUMN_LETTERS, SIZE, Colour, Stock, cell_name
from puzzles.language import Phrase, phrase_in
from puzzles.svg import COLOUR, Palette, element, label, picture

if TYPE_CHECKING:
    from puzzles.kuan.rules import Position

CELL = 100
SIDE = SIZE * CELL
MARGIN = 50
STOCK_HEIGHT = 80

_OPPONENT = phrase_in("whose stock, in a diagram", "Opponent")
_YOU = phrase_in("whose stock, in a diagram", "You")


def draw_position(
    position: "Position",
    palette: Palette = COLOUR,
    *,
    stocks: bool = True,
    marked: Collection[int] = (),
    played: Collection[int] = (),
) -> str:
    """The board with coordinates, the opponent's stock above it and the mover's below."""
    parts = [
        element("g", *(_draw_cell(cell, palette) for cell in CELLS), class_="cells"),
        *(_draw_tint(cell, palette) for cell in played),
        element("rect", class_="frame", width=SIDE, height=SIDE, **_line(palette, palette.ink, 5)),
        _draw_coordinates(palette),
        element("g", "", *_draw_stones(position, palette), class_="stones"),
        *(_draw_mark(cell, palette) for cell in marked),
    ]
    top, bottom = -6, SIDE + MARGIN
    if stocks:
        parts.append(_draw_stock(_OPPONENT, position.opponent, -STOCK_HEIGHT / 2 - 4, palette))
        parts.append(_draw_stock(_YOU, position.mover, bottom + STOCK_HEIGHT / 2, palette))
        top, bottom = top - STOCK_HEIGHT, bottom + STOCK_HEIGHT
    box = (-MARGIN, top, SIDE + MARGIN + 6, bottom - top)
    return picture(box, palette, *parts, class_="kuan-board")


def draw_stocks(position: "Position", palette: Palette = COLOUR) -> str:
    """Both stocks as a narrow panel, to stand beside a board drawn without them."""
    size, parts = palette.type_size(32), []
    for owner, stock, top in ((_OPPONENT, position.opponent, 20), (_YOU, position.mover, 330)):
        parts.append(label(palette.words(owner), 0, top, size, text_anchor="start"))
        for colour, y in zip(Colour, (top + 65, top + 135), strict=True):
            parts += _draw_count(colour, stock, 30, y, palette)
    panel = element("g", *parts, class_="stock", fill=palette.ink)
    return picture((-4, -6, 196, SIDE + MARGIN + 6), palette, panel)


def draw_blank(palette: Palette = COLOUR) -> str:
    """An empty board to work on, with places to write each stock where a diagram has it."""
    strip, size = 70, palette.type_size(32)
    lines = "".join(f"M{at} 0V{SIDE}M0 {at}H{SIDE}" for at in range(CELL, SIDE, CELL))
    blanks = [(x, y) for y in (-strip / 2, SIDE + strip / 2) for x in (130, 330)]
    lines += "".join(f"M{x + 35} {y + 20:g}h90" for x, y in blanks)
    parts = [
        element("rect", width=SIDE, height=SIDE, fill=palette.board),
        element("path", d=lines, **_line(palette, palette.grid, 2.5)),
        element("rect", width=SIDE, height=SIDE, **_line(palette, palette.ink, 5)),
        *(
            label(colour.name[0], x, y, size, fill=palette.ink)
            for (x, y), colour in zip(blanks, cycle(Colour))
        ),
    ]
    return picture((-4, -strip, SIDE + 8, SIDE + 2 * strip), palette, *parts, class_="blank")


def centre(cell: int) -> tuple[float, float]:
    row, column = divmod(cell, SIZE)
    return (column + 0.5) * CELL, SIDE - (row + 0.5) * CELL


def draw_stone(
    colour: Colour, x: float, y: float, radius: float, palette: Palette, cell: str | None = None
) -> str:
    """A stone with a sign that tells its colour: a ring or a diamond, or in print a letter."""
    sign_colour, size = palette.on_fills[colour], 0.36 * radius
    if palette.monochrome:
        size = palette.type_size(1.1 * radius)
        sign = label(colour.name[0], 0, 0, size, fill=sign_colour, font_weight="bold")
    elif colour is Colour.RED:
        sign = element("circle", class_="sign", r=size, **_line(palette, sign_colour, radius / 8))
    else:
        diamond = f"M0 {-size:g}L{size:g} 0L0 {size:g}L{-size:g} 0Z"
        sign = element("path", class_="sign", d=diamond, fill=sign_colour)
    disc = element(
        "circle",
        class_="disc",
        r=radius,
        fill=palette.fills[colour],
        **palette.stroke(palette.ink, 3),
    )
    place = f"translate({x:g} {y:g})"
    return element("g", disc, sign, class_=f"stone {colour}", data_cell=cell, transform=place)


def _line(palette: Palette, colour: str, width: float) -> dict[str, str | float]:
    return {"fill": "none", **palette.stroke(colour, width)}


def _draw_cell(cell: int, palette: Palette) -> str:
    x, y = centre(cell)
    return element(
        "rect",
        class_="cell",
        data_cell=cell_name(cell),
        x=x - CELL / 2,
        y=y - CELL / 2,
        width=CELL,
        height=CELL,
        fill=palette.board,
        **palette.stroke(palette.grid, 2.5),
    )


def _draw_stones(position: "Position", palette: Palette) -> list[str]:
    return [
        draw_stone(colour, *centre(cell), 39, palette, cell_name(cell))
        for colour in Colour
        for cell in sorted(position.stones(colour))
    ]


def _draw_tint(cell: int, palette: Palette) -> str:
    x, y = centre(cell)
    square = {"x": x - CELL / 2, "y": y - CELL / 2, "width": CELL, "height": CELL}
    tint = palette.pale(palette.fills["yellow"])
    return element(
        "rect", class_="played", fill=tint, **square, **palette.stroke(palette.grid, 2.5)
    )


def _draw_mark(cell: int, palette: Palette) -> str:
    x, y = centre(cell)
    outline = _line(palette, palette.highlight, 8)
    return element("rect", class_="mark", x=x - 46, y=y - 46, width=92, height=92, **outline)


def _draw_coordinates(palette: Palette) -> str:
    size = palette.type_size(30)
    letters = (
        label(letter, centre(column)[0], SIDE + MARGIN / 2, size)
        for column, letter in enumerate(COLUMN_LETTERS)
    )
    numbers = (label(str(row + 1), -MARGIN / 2, centre(SIZE * row)[1], size) for row in range(SIZE))
    return element("g", *letters, *numbers, class_="coordinates", fill=palette.ink)


def _draw_stock(owner: Phrase, stock: Stock, y: float, palette: Palette) -> str:
    size = palette.type_size(32)
    parts = [label(palette.words(owner), 0, y, size, text_anchor="start")]
    for colour, x in zip(Colour, (240, 395), strict=True):
        parts += _draw_count(colour, stock, x, y, palette)
    return element("g", *parts, class_="stock", fill=palette.ink)


def _draw_count(colour: Colour, stock: Stock, x: float, y: float, palette: Palette) -> list[str]:
    count = label(f"× {stock.of(colour)}", x + 36, y, palette.type_size(32), text_anchor="start")
    return [draw_stone(colour, x, y, 28, palette), count]
