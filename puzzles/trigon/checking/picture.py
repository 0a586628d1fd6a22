"""A report as a picture: every piece that is on the board at the end, with the faults marked."""

from puzzles.svg import COLOUR, Palette
from puzzles.trigon.board import STARTS, hexagon, parse_cells
from puzzles.trigon.checking.report import Action, Report
from puzzles.trigon.drawing import draw_board, stars_of
from puzzles.trigon.pieces import Placement
from puzzles.trigon.record import TrigonProblem
from puzzles.trigon.variants import FOUR_PLAYER, variant_named

#: Cells further off the board than this would shrink it to a speck.
_IN_VIEW = hexagon(12)


def draw_report(
    report: Report, problem: TrigonProblem | None = None, palette: Palette = COLOUR
) -> str:
    """`problem` is the puzzle, if the report is on an answer to one."""
    variant = variant_named(report.variant) or FOUR_PLAYER
    pieces: list[Placement] = []
    for move in report.moves:
        placement = Placement(move.colour, variant.from_file(parse_cells(move.cells)) & _IN_VIEW)
        if move.action is Action.REMOVE:
            pieces = [piece for piece in pieces if piece != placement]
        else:
            pieces.append(placement)
    at_fault = (cell for fault in report.faults for cell in parse_cells(fault.cells))
    marked = variant.from_file(at_fault) & _IN_VIEW
    if problem is None:
        return draw_board(variant.board, pieces, palette, starts=STARTS, marked=marked)
    stars = stars_of(problem)
    return draw_board(
        problem.board, pieces, palette, starts=problem.starts, stars=stars, marked=marked
    )
