import pytest

from puzzles.errors import UndecidedError
from puzzles.kuan.notation import parse_move
from puzzles.kuan.rules import play
from solver.deadline import Deadline
from solver.kuan.audit import find_gap
from solver.two_player.strategy import winning_strategy
from tests.solver.kuan.examples import EXAMPLES, WIN_IN_1, WIN_IN_2, WIN_IN_3, WIN_IN_4
from tests.solver.kuan.positions import new_analyst, turns_from


def strategy_of(puzzle, **limits):
    position = puzzle.position
    key = play(position, puzzle.solution[0])
    return winning_strategy(new_analyst(), position, key, puzzle.win_in, **limits)


@pytest.mark.parametrize("puzzle", EXAMPLES, ids=lambda puzzle: puzzle.title())
def test_the_searchs_strategy_has_no_gap(puzzle):
    assert find_gap(puzzle.position, puzzle.win_in, strategy_of(puzzle)) is None


@pytest.mark.parametrize("puzzle", [WIN_IN_1, WIN_IN_2], ids=lambda puzzle: puzzle.title())
def test_of_all_first_moves_only_the_key_passes(puzzle):
    position = puzzle.position
    moves = [turn.move for turn in turns_from(position)]
    passing = [move for move in moves if not find_gap(position, puzzle.win_in, [{position: move}])]
    assert passing == [puzzle.solution[0]]


def test_a_missing_answer_is_found_in_every_round():
    for number in (1, 2):
        strategy = strategy_of(WIN_IN_4)
        strategy[number].popitem()
        assert "no answer to" in find_gap(WIN_IN_4.position, 4, strategy)


def test_the_gap_names_the_defence():
    strategy = strategy_of(WIN_IN_3)
    key, defence = WIN_IN_3.solution[:2]
    del strategy[1][play(play(WIN_IN_3.position, key).after, defence).after]
    assert f"no answer to {defence} after {key}" in find_gap(WIN_IN_3.position, 3, strategy)


def test_a_losing_answer_is_found():
    strategy = strategy_of(WIN_IN_3)
    position = next(iter(strategy[1]))
    analyst = new_analyst()
    strategy[1][position] = next(t.move for t in turns_from(position) if not analyst.turn_wins(t))
    assert str(position) in find_gap(WIN_IN_3.position, 3, strategy)


def test_a_strategy_that_takes_too_long_is_refused():
    assert find_gap(WIN_IN_4.position, 3, strategy_of(WIN_IN_4))


def test_a_strategy_cannot_pass_by_having_no_legal_move():
    position = WIN_IN_2.position
    assert "illegal" in find_gap(position, 2, [{position: parse_move("Ra1")}])
    assert "no first move" in find_gap(position, 2, [{}])


def test_limits_give_undecided():
    with pytest.raises(UndecidedError):
        strategy_of(WIN_IN_4, largest=3)
    with pytest.raises(UndecidedError):
        find_gap(WIN_IN_3.position, 3, strategy_of(WIN_IN_3), Deadline.after(0))
