r"""Trigon boards and pieces as text. A grid point (x, y) is at character 2 x of line -2 y.

A star, a blue piece of two triangles, a start and a hole:

    +---+---+---+---+
     \*/ \BBB\o/#\ /
      +---+---+---+
"""

from collections.abc import Iterable, Sequence

from puzzles.diagrams import Canvas, Paint
from puzzles.trigon.board import Cell, Cells, Point, cells_around, column_name, points_of
from puzzles.trigon.drawing import boundary, holes_of, lying_flat, sides_of, stars_of
from puzzles.trigon.nicknames import NICKNAMES
from puzzles.trigon.pieces import Colour, Piece, Placement
from puzzles.trigon.setting import Setting

#: In characters. The whole board is no wider.
WIDTH = 79
STAR, START, HOLE = "*", "o", "#"

_GAP = 3


def problem_diagram(problem: Setting, paint: Paint, laid: Sequence[Placement] = ()) -> str:
    """The board with the given pieces and those laid, and below it what is still in hand."""
    used = {placement.piece for placement in laid}
    in_hand = [piece for piece in problem.hand if piece not in used]
    parts = _board(problem, [*problem.given, *laid], paint)
    if in_hand:
        parts += ["In hand:", *(row.text(paint) for row in _rows(map(_piece, in_hand)))]
    return "\n\n".join(parts)


def _board(problem: Setting, placements: Sequence[Placement], paint: Paint) -> list[str]:
    """The board, and a key to its signs if it has any."""
    canvas, holes = Canvas(), holes_of(problem.board)
    _draw_grid(canvas, problem.board)
    _fill(canvas, holes, HOLE)
    for colour, cells in placements:
        _fill(canvas, cells, colour.name[0], colour)
    colours = {cell: colour for colour, cells in placements for cell in cells}
    starts, stars = (problem.starts & problem.board).difference(colours), stars_of(problem)
    for sign, cells in ((START, starts), (STAR, stars)):
        for cell in cells:
            canvas.write(*_middle(cell), sign, colours.get(cell, ""))
    if problem.board:
        _draw_coordinates(canvas, problem.board)

    signs = [(STAR, "star", stars), (START, "start", starts), (HOLE, "hole", holes)]
    key = [f"{sign} {name}" for sign, name, cells in signs if cells]
    key += [f"{colour.name[0]} {colour}" for colour in Colour if colour in colours.values()]
    return [canvas.text(paint), *(["   ".join(key)] if key else [])]


def _piece(piece: Piece) -> Canvas:
    """With its seams, so that its triangles can be counted, and its names below."""
    shape, (cells, _) = Canvas(), lying_flat(piece.shape)
    _draw_grid(shape, cells)
    for cell in cells:
        shape.write(*_middle(cell), piece.colour.name[0], piece.colour)
    for name in (str(piece), NICKNAMES[piece.shape]):
        shape.write(shape.columns[0], shape.lines[-1] + 1, name)
    return shape


def _rows(pieces: Iterable[Canvas]) -> list[Canvas]:
    rows: list[Canvas] = []
    left = WIDTH
    for piece in pieces:
        if left + len(piece.columns) > WIDTH:
            rows.append(Canvas())
            left = 0
        rows[-1].paste(piece, left, -len(piece.lines))
        left += len(piece.columns) + _GAP
    return rows


def _draw_grid(canvas: Canvas, cells: Cells) -> None:
    for start, end in sides_of(cells):
        canvas.write(*_stroke(start, end))
    for x, y in points_of(cells):
        canvas.write(2 * x, -2 * y, "+")


def _fill(canvas: Canvas, cells: Cells, sign: str, colour: str = "") -> None:
    """Everything inside the outline, so that a piece is one solid shape."""
    for cell in cells:
        canvas.write(*_middle(cell), sign, colour)
    for start, end in sides_of(cells) - boundary(cells):
        x, y, line = _stroke(start, end)
        canvas.write(x, y, sign * len(line), colour)
    for x, y in points_of(cells):
        if cells.issuperset(cells_around((x, y))):
            canvas.write(2 * x, -2 * y, sign, colour)


def _stroke(left: Point, right: Point) -> tuple[int, int, str]:
    line = "---" if left[1] == right[1] else "/" if left[1] < right[1] else "\\"
    return 2 * left[0] + 1, -left[1] - right[1], line


def _middle(cell: Cell) -> tuple[int, int]:
    return 2 * cell.column, 1 - 2 * cell.row


def _draw_coordinates(canvas: Canvas, board: Cells) -> None:
    left, top, bottom = canvas.columns[0], canvas.lines[0], canvas.lines[-1]
    for row in {cell.row for cell in board}:
        canvas.write(left - 3, 1 - 2 * row, f"{row:2}")
    names = {cell.column: column_name(cell.column) for cell in board}
    # Names of two letters would run together on one line.
    is_crowded = any(len(name) > 1 for name in names.values())
    for column, name in names.items():
        away = 1 + (is_crowded and column % 2 == 0)
        canvas.write(2 * column, top - away, name)
        canvas.write(2 * column, bottom + away, name)
