"""Trigon boards and pieces as SVG. A grid point (x, y) is drawn at (20 x, -34.64 y)."""

import math
from collections.abc import Collection, Iterable, Sequence
from functools import cache, lru_cache
from itertools import pairwise

from puzzles.language import Language, said
from puzzles.svg import COLOUR, Box, Palette, element, label, number, picture
from puzzles.text_widths import ems, label_ems
from puzzles.trigon.board import (
    BOARD,
    Cell,
    Cells,
    Point,
    cells_beside,
    cells_touching,
    format_cells,
    points_of,
    regions,
)
from puzzles.trigon.nicknames import NICKNAMES
from puzzles.trigon.pieces import ORIENTATIONS, Piece, Placement, laid_at
from puzzles.trigon.setting import Setting

SIDE = 40
ROW_HEIGHT = SIDE * math.sqrt(3) / 2
PADDING = 8
#: More pieces than this would dwarf their board, so they may be drawn at a smaller scale.
MOST_IN_A_SMALL_HAND, REDUCED = 10, 0.62

Side = tuple[Point, Point]


def draw_board(
    board: Cells,
    placements: Iterable[Placement] = (),
    palette: Palette = COLOUR,
    *,
    starts: Cells = frozenset(),
    stars: Cells = frozenset(),
    marked: Collection[Cell] = (),
    frame: Cells | None = None,
) -> str:
    """`frame` narrows the picture to those cells."""
    parts = _board_parts(board, placements, palette, starts, stars, marked)
    return picture(box_around(frame or board.union(marked)), palette, *parts, class_="trigon-board")


def draw_problem(
    problem: Setting,
    palette: Palette = COLOUR,
    laid: Sequence[Placement] = (),
    marked: Cells = frozenset(),
) -> str:
    """The board with the given pieces and those laid, and below it what is still in hand."""
    placements = [*problem.given, *laid]
    parts = _board_parts(
        problem.board, placements, palette, problem.starts, stars_of(problem), marked
    )
    left, top, width, height = box_around(problem.board | marked)
    used = {placement.piece for placement in laid}
    in_hand = [piece for piece in problem.hand if piece not in used]
    scale, limit = (REDUCED, 22) if len(in_hand) > MOST_IN_A_SMALL_HAND else (1, 9)
    hand = Hand(in_hand, max(width / scale, limit * SIDE))
    place = f"translate({number(left + (width - scale * hand.width) / 2)} {number(top + height)})"
    place += f" scale({scale})" if scale != 1 else ""
    pieces = hand.parts(palette.printed_at(scale * palette.scale))
    parts.append(element("g", "", *pieces, class_="hand", transform=place))
    full_width = max(width, scale * hand.width)
    box = (left - (full_width - width) / 2, top, full_width, height + scale * hand.height)
    return picture(box, palette, *parts, class_="trigon-board")


class Hand:
    """Pieces lying flat in centred rows no wider than `limit`, below and right of the origin."""

    def __init__(
        self, pieces: Iterable[Piece], limit: float, *, named_in: Language | None = None
    ) -> None:
        """Names take room, so their language is settled here rather than by the palette."""
        self._names = said(NICKNAMES, named_in) if named_in else {}
        self._name_size = 16.5 if named_in else 0
        self.pieces = tuple(pieces)
        self._rows: list[list[Piece]] = []
        filled = math.inf
        for piece in self.pieces:
            if (filled := filled + self._width(piece)) <= limit:
                self._rows[-1].append(piece)
            else:
                self._rows.append([piece])
                filled = self._width(piece)
        self.width = max((sum(map(self._width, row)) for row in self._rows), default=0)
        self.height = sum(map(self._height, self._rows))

    def _width(self, piece: Piece) -> float:
        # Small pictures have larger type, for which a full-width character has no slack.
        name, size = self._names.get(piece.shape, ""), self._name_size
        name_width = ems(name, 0.54 * size, wide=1.15 * size)
        return max(lying_flat(piece.shape)[1][2], name_width) + PADDING

    def _height(self, row: list[Piece]) -> float:
        return max(lying_flat(shape)[1][3] for _, shape in row) + self._name_size + PADDING

    def _names_collide(self, row: list[Piece], size: float) -> bool:
        """With each other or the edge. Type cannot shrink with a small picture, so it narrows."""
        edge = (self.width - sum(map(self._width, row))) / 2
        spare = [
            (self._width(piece) - size * label_ems(self._names[piece.shape])) / 2 for piece in row
        ]
        return min(spare[0], spare[-1]) < -edge or any(
            left + right < PADDING / 2 for left, right in pairwise(spare)
        )

    def parts(self, palette: Palette) -> list[str]:
        parts, foot = [], 0.0
        for row in self._rows:
            x = (self.width - sum(map(self._width, row))) / 2
            foot += self._height(row)
            size = palette.type_size(12)
            is_crowded = bool(self._names) and self._names_collide(row, size)
            for piece in row:
                middle, base = x + self._width(piece) / 2, foot - self._name_size - PADDING
                cells, (left, top, width, height) = lying_flat(piece.shape)
                shift = f"{number(middle - left - width / 2)} {number(base - top - height)}"
                drawn = draw_placement(Placement(piece.colour, cells), palette, divided=True)
                parts.append(element("g", drawn, transform=f"translate({shift})"))
                if self._names:
                    name, room = self._names[piece.shape], self._width(piece) - PADDING
                    share = room / (size * label_ems(name)) if is_crowded else 1
                    narrowed = f"matrix({share:.2f} 0 0 1 {middle * (1 - round(share, 2)):.1f} 0)"
                    look = {"fill": palette.ink, "transform": narrowed if share < 1 else None}
                    parts.append(label(name, middle, base + 5, size, **look))
                x += self._width(piece)
        return parts


def stars_of(problem: Setting) -> Cells:
    """The cells to mark: none when the whole board is to be covered."""
    covered = problem.cover.union(*(placement.cells for placement in problem.given))
    return frozenset() if covered >= problem.board else problem.cover


@lru_cache(maxsize=16)
def markable(board: Cells) -> Cells:
    """With its holes and the cells next to it, which a repair may have taken from it."""
    return board | holes_of(board) | (cells_touching(board) & BOARD)


def draw_placement(
    placement: Placement, palette: Palette, *, divided: bool = False, stars: Cells = frozenset()
) -> str:
    """An outlined piece that carries its colour's initial. `divided` shows its triangles."""
    colour, cells = placement
    outline = outline_path(cells)
    inked = {"stroke_linejoin": "round", **palette.stroke(palette.ink, 2.5)}
    parts = [element("path", d=outline, fill=palette.fills[colour], **inked)]
    if divided:
        seams = _strokes(sides_of(cells) - boundary(cells))
        parts.append(draw_lines("seams", seams, palette, palette.on_fills[colour], 1))
        parts.append(element("path", d=outline, fill="none", **inked))
    if plain := cells - stars:
        parts.append(draw_initial(Placement(colour, plain), palette, in_one_cell=divided))
    return element("g", *parts, class_=f"piece {colour}", data_cells=format_cells(cells))


def draw_initial(placement: Placement, palette: Palette, in_one_cell: bool = False) -> str:
    """The colour's initial, where the cells leave it most room."""
    colour, cells = placement
    (x, y), size = roomiest_point(cells, in_one_cell), palette.type_size(16)
    return label(colour.name[0], x, y, size, fill=palette.on_fills[colour], font_weight="bold")


@lru_cache(maxsize=1024)
def roomiest_point(cells: Cells, in_one_cell: bool = False) -> tuple[float, float]:
    middle = max(sorted(cells), key=lambda cell: len(cells.intersection(cell.neighbours())))
    under = [middle] if in_one_cell else [middle, *cells.intersection(middle.neighbours())]
    x, y = (sum(values) / len(under) for values in zip(*map(centre, under), strict=True))
    return x, y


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
    return _outline_path(frozenset(cells))


@lru_cache(maxsize=256)
def _outline_path(cells: Cells) -> str:
    onward: dict[Point, list[Point]] = {}
    for start, end in _directed_boundary(cells):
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


def boundary(cells: Collection[Cell]) -> set[Side]:
    return {(min(side), max(side)) for side in _directed_boundary(frozenset(cells))}


@lru_cache(maxsize=16)
def holes_of(board: Cells) -> Cells:
    """The missing cells that the board surrounds."""
    rows, columns = (range(min(values), max(values) + 1) for values in zip(*board, strict=True))
    gaps = regions(cell for cell in BOARD - board if cell.row in rows and cell.column in columns)
    return frozenset().union(*(gap for gap in gaps if cells_beside(gap) <= board))


def draw_surface(cells: Cells, palette: Palette) -> list[str]:
    """Empty triangles."""
    return [
        element("path", class_="surface", d=outline_path(cells), fill=palette.board),
        draw_lines("grid", _grid_path(cells), palette, palette.grid, 1.5),
    ]


def draw_sides(role: str, sides: set[Side], palette: Palette, colour: str, width: float) -> str:
    return draw_lines(role, _strokes(sides), palette, colour, width)


def draw_lines(role: str, path: str, palette: Palette, colour: str, width: float) -> str:
    rounded = {"stroke_linejoin": "round", "stroke_linecap": "round"}
    return element(
        "path", class_=role, d=path, fill="none", **rounded, **palette.stroke(colour, width)
    )


def draw_holes(holes: Cells, palette: Palette) -> str:
    """Hatched, since a blank would pass for a cell and a fill for a piece."""
    strokes = []
    for cell in sorted(holes):
        *base, tip = map(locate, cell.corners())
        for share in (0, 0.2, 0.4, 0.6, 0.8):
            ends = ((x + share * (tip[0] - x), y + share * (tip[1] - y)) for x, y in base)
            strokes.append("M" + "L".join(f"{number(x)} {number(y)}" for x, y in ends))
    return draw_lines("holes", "".join(strokes), palette, palette.ink, 2)


def draw_start(cell: Cell, palette: Palette) -> str:
    x, y = centre(cell)
    return element("circle", class_="start", cx=x, cy=y, r=5, fill=palette.grid)


def draw_stars(stars: Cells, placements: Iterable[Placement], palette: Palette) -> list[str]:
    inks = {cell: palette.on_fills[colour] for colour, cells in placements for cell in cells}
    return [_draw_star(cell, inks.get(cell, palette.ink)) for cell in sorted(stars)]


def _draw_star(cell: Cell, fill: str) -> str:
    x, y = centre(cell)
    tips = ((4.4 if tip % 2 else 10.5, math.pi * tip / 5) for tip in range(10))
    points = " ".join(
        f"{number(x + reach * math.sin(angle))},{number(y - reach * math.cos(angle))}"
        for reach, angle in tips
    )
    return element("polygon", class_="star", points=points, fill=fill)


def _sides(cell: Cell) -> list[Side]:
    first, second, third = cell.corners()
    return [(first, second), (second, third), (third, first)]


def sides_of(cells: Iterable[Cell]) -> set[Side]:
    return {(min(side), max(side)) for cell in cells for side in _sides(cell)}


@lru_cache(maxsize=256)
def _directed_boundary(cells: Cells) -> list[Side]:
    sides = {side for cell in cells for side in _sides(cell)}
    return sorted((start, end) for start, end in sides if (end, start) not in sides)


@lru_cache(maxsize=1024)
def _written(point: Point) -> str:
    return " ".join(map(number, locate(point)))


@lru_cache(maxsize=16)
def _grid_path(cells: Cells) -> str:
    return _strokes(sides_of(cells))


def _strokes(sides: set[Side]) -> str:
    """Path data with each straight run of sides as one stroke."""
    strokes = []
    for start, end in sorted(sides):
        across, up = end[0] - start[0], end[1] - start[1]
        if ((start[0] - across, start[1] - up), start) in sides:
            continue
        while (end, further := (end[0] + across, end[1] + up)) in sides:
            end = further
        strokes.append(f"M{_written(start)}L{_written(end)}")
    return "".join(strokes)


@cache
def lying_flat(shape: str) -> tuple[Cells, Box]:
    flattest = min(ORIENTATIONS[shape], key=lambda cells: cells[-1].row)
    cells = laid_at(flattest, Cell(9, 17 + flattest[0].column))
    return cells, box_around(cells)


def _board_parts(
    board: Cells,
    placements: Iterable[Placement],
    palette: Palette,
    starts: Cells,
    stars: Cells,
    marked: Collection[Cell],
) -> list[str]:
    placements = [placement for placement in placements if placement.cells]
    pieces = (draw_placement(placement, palette, stars=stars) for placement in placements)
    parts = draw_surface(board, palette)
    if holes := holes_of(board):
        parts.append(draw_holes(holes, palette))
    parts += [
        draw_lines("edge", outline_path(board), palette, palette.ink, 3),
        *(draw_start(cell, palette) for cell in sorted(starts & board)),
        element("g", "", *pieces, class_="pieces"),
        element("g", "", *draw_stars(stars, placements, palette), class_="stars"),
    ]
    if marked:
        parts.append(draw_lines("mark", outline_path(marked), palette, palette.highlight, 6))
    return parts
