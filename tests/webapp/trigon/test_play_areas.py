import pytest

from puzzles.trigon.board import BOARD
from puzzles.trigon.record import Kind
from tests.webapp.trigon.games import PUZZLES, finish_of
from webapp.trigon.play_areas import part_in_play, play_area_for


@pytest.mark.parametrize("kind", Kind)
def test_a_play_area_shows_every_cell_in_play_and_nothing_of_the_solution(kind):
    puzzle = PUZZLES[kind]
    assert all(placement.cells <= part_in_play(puzzle) for placement in puzzle.solution)
    assert play_area_for(puzzle) == play_area_for(puzzle.model_copy(update={"solution": ()}))


def test_the_frame_leaves_out_what_the_hand_cannot_reach():
    solved = finish_of(8)
    last = max(solved.solution, key=lambda placement: len(placement.cells))
    others = tuple(placement for placement in solved.solution if placement != last)
    puzzle = solved.model_copy(update={"given": solved.given + others, "hand": (last.piece,)})
    assert last.cells < part_in_play(puzzle)
    assert len(part_in_play(puzzle)) < len(BOARD) / 2
