"""A report as a picture: every piece that is on the board at the end, with the faults marked."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import TYPE_CHECKING

from puzzles.svg import COLOUR, Palette
from puzzles.trigon.board import STARTS, Cells, hexagon, parse_cells, read_marks
from puzzles.trigon.drawing import draw_board, markable, stars_of
from puzzles.trigon.pieces import Placement
from puzzles.trigon.setting import Setting
from puzzles.trigon.variants import FOUR_PLAYER, variant_named

if TYPE_CHECKING:
    from puzzles.trigon.checking.report import Report

#: Cells further off the board than this would shrink it to a speck.
_IN_VIEW = hexagon(12)


@dataclass(frozen=True)
class Backdrop:
    """What a report is drawn on. It is no part of the report's value."""

    problem: Setting | None = field(default=None, compare=False)
    draw_on_photo: Callable[["Report"], str] | None = field(default=None, compare=False)


def draw_report(
    report: "Report",
    problem: Setting | None = None,
    palette: Palette = COLOUR,
    marked: object = None,
) -> str:
    """`problem` is the puzzle, if the report is on an answer. `marked` replaces the faults."""
    variant = variant_named(report.variant) or FOUR_PLAYER
    board = problem.board if problem else variant.board
    laid = (Placement(colour, variant.from_file(cells)) for colour, cells in report.pieces())
    pieces = [Placement(colour, cells & _IN_VIEW) for colour, cells in laid]
    cells: Cells = parse_cells(",".join(fault.cells for fault in report.faults))
    if marked is not None:
        own = parse_cells(",".join(move.cells for move in report.moves))
        on_board = parse_cells(variant.format_cells(markable(board) if problem else board))
        cells = read_marks(marked, cells | own | on_board)
    cells = variant.from_file(cells) & _IN_VIEW
    if problem is None:
        return draw_board(board, pieces, palette, starts=STARTS, marked=cells)
    stars = stars_of(problem)
    return draw_board(board, pieces, palette, starts=problem.starts, stars=stars, marked=cells)
