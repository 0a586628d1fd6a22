"""What a page needs to put a problem before a player: the drawing, and the data for the scripts."""

from dataclasses import dataclass
from functools import cache
from typing import Any

from markupsafe import Markup

from puzzles.trigon.board import STARTS, Cells, cells_beside, cells_touching, format_cells
from puzzles.trigon.drawing import draw_board, stars_of
from puzzles.trigon.pieces import ALL_PIECES, SHAPES, places
from puzzles.trigon.record import TrigonProblem
from puzzles.trigon.variants import FOUR_PLAYER, Variant

_PROBLEM_FIELDS = {"starts", "cover", "given", "hand"}
_WRITTEN_SHAPES = {code: format_cells(cells) for code, cells in SHAPES.items()}


@dataclass(frozen=True)
class PlayAreaContent:
    drawing: Markup
    #: Read by `PlayArea` in static/play-area.js. It holds the problem alone, never a solution.
    script_data: dict[str, Any]


def play_area_for(
    problem: TrigonProblem, variant: Variant = FOUR_PLAYER, *, frame: Cells | None = None
) -> PlayAreaContent:
    """It opens on the cells of `frame`, or else on the part in play."""
    drawing = draw_board(
        problem.board,
        problem.given,
        starts=problem.starts,
        stars=stars_of(problem),
        frame=frame or part_in_play(problem),
    )
    script_data = problem.model_dump(mode="json", include=_PROBLEM_FIELDS) | {
        "board": format_cells(problem.board),
        "shapes": _WRITTEN_SHAPES,
        "offset": variant.offset,
    }
    return PlayAreaContent(Markup(drawing), script_data)


def part_in_play(problem: TrigonProblem) -> Cells:
    """All of a small board. Of the whole one, the cells that the hand can reach, and a margin."""
    if problem.board != FOUR_PLAYER.board or not problem.given:
        return problem.board
    reached = problem.cover
    for colour, shape in problem.hand:
        own = frozenset().union(*(cells for owner, cells in problem.given if owner is colour))
        reached = reached.union(*places(shape, problem.free - cells_beside(own)))
    return (reached | cells_touching(reached)) & problem.board or problem.board


@cache
def whole_game_area() -> PlayAreaContent:
    """The empty board and all 88 pieces."""
    return play_area_for(TrigonProblem(starts=STARTS, hand=ALL_PIECES))


@cache
def replay_area(variant: Variant) -> PlayAreaContent:
    return play_area_for(TrigonProblem(board=variant.board, starts=STARTS, hand=()), variant)
