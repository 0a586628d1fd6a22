from itertools import groupby, pairwise

import pytest

from puzzles.errors import InputError
from puzzles.trigon.board import BOARD, STARTS, cells_beside
from puzzles.trigon.checking.checker import check_transcript
from puzzles.trigon.judging import is_solution
from puzzles.trigon.ladder import Location, challenge_named, challenges
from puzzles.trigon.transcript import Transcript

each_challenge = pytest.mark.parametrize("challenge", challenges(), ids=lambda each: each.id)


@each_challenge
def test_the_stored_solution_passes_the_plain_judge(challenge):
    assert is_solution(challenge.problem, challenge.solution)


@each_challenge
def test_the_given_pieces_and_the_solution_are_a_legal_game_on_the_real_board(challenge):
    problem = challenge.problem
    assert problem.starts == STARTS & problem.board
    assert not check_transcript(Transcript.of_moves([*problem.given, *challenge.solution])).fault


@each_challenge
def test_a_hexagon_lies_where_its_words_say(challenge):
    board = challenge.problem.board
    side = round((len(board) / 6) ** 0.5)
    assert len(cells_beside(board)) == 6 * side
    on_the_rim = len(cells_beside(board) - BOARD)
    edges = {Location.EDGE: 1, Location.CORNER: 2, Location.CENTRE: 6 * (board == BOARD)}
    assert on_the_rim == side * edges[challenge.location]


def test_each_colour_is_added_with_given_pieces_that_are_then_taken_away():
    stages = [list(rungs) for _, rungs in groupby(challenges(), lambda each: len(each.colours))]
    assert [len(rungs[0].colours) for rungs in stages] == [1, 2, 3, 4]
    for rungs in stages:
        assert not rungs[-1].problem.given
        assert all(len(each.problem.given) < len(each.problem.hand) for each in rungs)
        for lower, higher in pairwise(each.problem for each in rungs):
            assert len(lower.given) > len(higher.given)
            assert lower.board != higher.board or set(higher.given) < set(lower.given)
    assert [each.is_full_solitaire for each in challenges()] == [False] * 11 + [True]


def test_challenges_are_found_by_name():
    assert [each.number for each in challenges()] == list(range(1, 13))
    assert challenge_named(" Ladder-3 ").title == "One colour, 22 pieces"
    with pytest.raises(InputError, match=r"'ladder-0'.*ladder-1, ladder-2, .* or ladder-12"):
        challenge_named("ladder-0")
