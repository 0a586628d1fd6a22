"""Trigon boards and pieces as SVG. A grid point (x, y) is drawn at (20 x, -34.64 y)."""

import math
from collections.abc import Collection, Iterable, Sequence
from typing import Protocol

from puzzles.svg import COLOUR, Palette, element, label, number, picture
from puzzles.trigon.board import Cell, Cells, Point, format_cells, points_of
from puzzles.trigon.pieces import SHAPES, Piece, Placement

SIDE = 40
ROW_HEIGHT = SIDE * math.sqrt(3) / 2
PADDING = 8

Box = tuple[float, float, float, float]


class Setting(Protocol):
    """What a drawing needs of a problem."""

    @property
    def board(self) -> Cells: ...
    @property
    def starts(self) -> Cells: ...
    @property
    def cover(self) -> Cells: ...
    @property
    def given(self) -> tuple[Placement, ...]: ...
    @property
    def hand(self) -> tuple[Piece, ...]: ...


def draw_board(
    board: Cells,
    placements: Iterable[Placement] = (),
    palette: Palette = COLOUR,
    *,
    starts: Cells = frozenset(),
    stars: Cells = frozenset(),
    marked: Collection[Cell] = (),
) -> str:
    parts = _board_parts(board, placements, palette, starts, stars, marked)
    return picture(box_around(board.union(marked)), palette, *parts, class_="trigon-board")


def draw_problem(
    problem: Setting, palette: Palette = COLOUR, laid: Sequence[Placement] = ()
) -> str:
    """The board with the given pieces and those laid, and below it what is still in hand."""
    placements = [*problem.given, *laid]
    parts = _board_parts(problem.board, placements, palette, problem.starts, stars_of(problem), ())
    left, top, width, height = box_around(problem.board)
    used = {placement.piece for placement in laid}
    hand = [piece for piece in problem.hand if piece not in used]
    slot_width, slot_height = 4 * SIDE, 3 * ROW_HEIGHT + 2 * PADDING
    columns = min(len(hand), max(3, int(width // slot_width))) or 1
    full_width = max(width, columns * slot_width)
    for index, piece in enumerate(hand):
        row, column = divmod(index, columns)
        x = left + width / 2 + (column + 0.5 - columns / 2) * slot_width
        parts.append(_draw_piece_at(piece, x, top + height + (row + 0.5) * slot_height, palette))
    height += math.ceil(len(hand) / columns) * slot_height
    box = (left - (full_width - width) / 2, top, full_width, height)
    return picture(box, palette, *parts, class_="trigon-board")


def stars_of(problem: Setting) -> Cells:
    """The cells to mark: none when the whole board is to be covered."""
    covered = problem.cover.union(*(placement.cells for placement in problem.given))
    return frozenset() if covered >= problem.board else problem.cover


def draw_placement(placement: Placement, palette: Palette) -> str:
    """An outlined piece that carries its colour's initial."""
    colour, cells = placement
    middle = max(sorted(cells), key=lambda cell: len(cells.intersection(cell.neighbours())))
    outline = element(
        "path",
        d=outline_path(cells),
        fill=palette.fills[colour],
        stroke=palette.ink,
        stroke_width=2.5,
        stroke_linejoin="round",
    )
    letter = label(
        colour.name[0], *centre(middle), 17, fill=palette.on_fills[colour], font_weight="bold"
    )
    return element("g", outline, letter, class_=f"piece {colour}", data_cells=format_cells(cells))


def locate(point: Point) -> tuple[float, float]:
    return point[0] * SIDE / 2, -point[1] * ROW_HEIGHT


def centre(cell: Cell) -> tuple[float, float]:
    return cell.column * SIDE / 2, -(cell.row - (2 if cell.points_up else 1) / 3) * ROW_HEIGHT


def box_around(cells: Iterable[Cell]) -> Box:
    xs, ys = zip(*map(locate, points_of(cells)), strict=True)
    left, top = min(xs) - PADDING, min(ys) - PADDING
    return left, top, max(xs) + PADDING - left, max(ys) + PADDING - top


def outline_path(cells: Collection[Cell]) -> str:
    """The boundary of the cells, holes included, as path data."""
    sides = {side for cell in cells for side in _sides(cell)}
    onward: dict[Point, list[Point]] = {}
    for start, end in sorted(sides):
        if (end, start) not in sides:
            onward.setdefault(start, []).append(end)
    loops = []
    while onward:
        point, loop = next(iter(onward)), []
        while point in onward:
            loop.append(point)
            ends = onward[point]
            if len(ends) == 1:
                del onward[point]
            point = ends.pop()
        loops.append(f"M{'L'.join(map(_written, loop))}Z")
    return "".join(loops)


def _sides(cell: Cell) -> list[tuple[Point, Point]]:
    first, second, third = cell.corners()
    return [(first, second), (second, third), (third, first)]


def _written(point: Point) -> str:
    return " ".join(map(number, locate(point)))


def _grid_path(board: Cells) -> str:
    """The board's grid lines, each straight run as one stroke."""
    sides = {(min(side), max(side)) for cell in board for side in _sides(cell)}
    strokes = []
    for start, end in sorted(sides):
        across, up = end[0] - start[0], end[1] - start[1]
        if ((start[0] - across, start[1] - up), start) in sides:
            continue
        while (end, further := (end[0] + across, end[1] + up)) in sides:
            end = further
        strokes.append(f"M{_written(start)}L{_written(end)}")
    return "".join(strokes)


def _board_parts(
    board: Cells,
    placements: Iterable[Placement],
    palette: Palette,
    starts: Cells,
    stars: Cells,
    marked: Collection[Cell],
) -> list[str]:
    edge = outline_path(board)
    pieces = (draw_placement(placement, palette) for placement in placements if placement.cells)
    parts = [
        element("path", class_="surface", d=edge, fill=palette.board),
        element("path", class_="grid", d=_grid_path(board), stroke=palette.grid, stroke_width=1.8),
        _draw_outline("edge", edge, palette.ink, 3),
        *(_draw_start(cell, palette) for cell in sorted(starts & board)),
        element("g", "", *pieces, class_="pieces"),
        element("g", "", *(_draw_star(cell, palette) for cell in sorted(stars)), class_="stars"),
    ]
    if marked:
        parts.append(_draw_outline("mark", outline_path(marked), palette.highlight, 6))
    return parts


def _draw_outline(role: str, path: str, colour: str, width: float) -> str:
    return element(
        "path",
        class_=role,
        d=path,
        fill="none",
        stroke=colour,
        stroke_width=width,
        stroke_linejoin="round",
    )


def _draw_start(cell: Cell, palette: Palette) -> str:
    x, y = centre(cell)
    return element("circle", class_="start", cx=x, cy=y, r=5, fill=palette.grid)


def _draw_star(cell: Cell, palette: Palette) -> str:
    x, y = centre(cell)
    tips = ((4.6 if tip % 2 else 10.5, math.pi * tip / 5) for tip in range(10))
    points = " ".join(
        f"{number(x + reach * math.sin(angle))},{number(y - reach * math.cos(angle))}"
        for reach, angle in tips
    )
    return element("polygon", class_="star", points=points, fill=palette.ink)


def _draw_piece_at(piece: Piece, x: float, y: float, palette: Palette) -> str:
    cells = SHAPES[piece.shape]
    left, top, width, height = box_around(cells)
    place = f"translate({number(x - left - width / 2)} {number(y - top - height / 2)})"
    return element("g", draw_placement(Placement(piece.colour, cells), palette), transform=place)
