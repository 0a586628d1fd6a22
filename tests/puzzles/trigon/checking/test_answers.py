import json

import pytest

from puzzles.trigon.board import STARTS
from puzzles.trigon.checking.checker import check
from puzzles.trigon.formats.blksgf import write_blksgf
from puzzles.trigon.formats.grid import write_grid
from puzzles.trigon.formats.json_pieces import piece_fields
from puzzles.trigon.record import TrigonProblem
from tests.puzzles.trigon.games import SOLITAIRE, faults_of, laid
from tests.samples import SAMPLES

FINISH = TrigonProblem(
    starts=STARTS, given=tuple(SOLITAIRE[:80]), hand=tuple(move.piece for move in SOLITAIRE[80:])
)
PUZZLES = list({puzzle.kind: puzzle for puzzle in SAMPLES if puzzle.game == "trigon"}.values())


def as_json(pieces):
    return json.dumps({"pieces": piece_fields(pieces)})


@pytest.mark.parametrize("write", [as_json, write_blksgf, write_grid])
@pytest.mark.parametrize("puzzle", PUZZLES, ids=lambda puzzle: puzzle.kind)
def test_an_answer_may_be_in_any_format_and_order_with_or_without_the_given(puzzle, write):
    for pieces in (puzzle.solution[::-1], [*puzzle.solution, *puzzle.given]):
        assert check(write(pieces), problem=puzzle).verdict == "solved"


@pytest.mark.parametrize("puzzle", PUZZLES, ids=lambda puzzle: puzzle.kind)
def test_a_record_is_judged_against_its_own_problem(puzzle):
    assert check(puzzle.to_json()).verdict == "solved"
    cut = puzzle.model_copy(update={"solution": puzzle.solution[1:]})
    assert check(cut.to_json()).verdict == "legal"


def test_a_finish_scores_as_the_whole_solitaire():
    report = check(as_json(SOLITAIRE[:79:-1]), problem=FINISH)
    assert (set(report.placed.values()), set(report.score.values())) == ({22}, {20})


def test_an_unfinished_answer_names_what_it_lacks():
    report = check(as_json(SOLITAIRE[80:-1]), problem=FINISH)
    assert (report.verdict, report.pieces_left["green"]) == ("legal", ("1",))
    assert report.score["green"] == -1
    assert "lacks the green 1" in report.notes[0]


def test_a_wrong_answer_names_its_fault_and_cells():
    report = check(as_json([*SOLITAIRE[80:-1], laid("green", "r15")]), problem=FINISH)
    assert faults_of(report) == [(None, "overlap")]
    assert "r15" in report.fault.message
    assert report.placed["green"] == 21


def test_in_a_grid_a_piece_beside_a_given_one_is_side_contact():
    problem = TrigonProblem(given=(laid("blue", "q15,r15"),), hand=(laid("blue", "r15").piece,))
    grid = write_grid([laid("blue", "q15,r15,s15")])
    assert faults_of(check(grid, problem=problem)) == [(None, "side_contact")]


def test_corners_only_holds_for_answers_too():
    problem = TrigonProblem(given=(laid("blue", "q15,r15,s15"),), hand=(laid("blue", "r15").piece,))
    answer = as_json([laid("blue", "r16")])
    usual = check(answer, problem=problem)
    assert (usual.verdict, usual.corner_against_side) == ("solved", True)
    assert faults_of(check(answer, problem=problem, corners_only=True)) == [(None, "no_contact")]
