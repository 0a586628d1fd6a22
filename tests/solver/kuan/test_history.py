from random import Random

import pytest

from puzzles.errors import UndecidedError
from puzzles.kuan.notation import parse_move, parse_position
from puzzles.kuan.rules import START, legal_moves, play
from puzzles.kuan.two_player import RULES
from solver.deadline import Deadline
from solver.kuan.history import find_history, overlooks_a_win


def played_out(seed, length):
    """The end of a game that pincers whenever it can do so without winning."""
    random, position = Random(seed), START
    for _ in range(length):
        turns = [play(position, move) for move in legal_moves(position)]
        turns = [turn for turn in turns if not turn.win]
        position = random.choice([turn for turn in turns if turn.taken] or turns).after
    return position


@pytest.mark.parametrize("length", [1, 4, 8, 11])
def test_a_position_from_a_game_gets_a_game_that_leads_to_it(length):
    for seed in range(2):
        position = played_out(seed, length)
        last = RULES.play_line(START, find_history(position))[-1]
        assert (last.after, last.win) == (position, None)


def test_the_empty_board_needs_no_moves():
    assert find_history(START) == ()


@pytest.mark.parametrize(
    "text",
    [
        "...../...../...../...../..... 6r4b 4r6b",
        "...../...../..r../...../..... 4r5b 5r5b",  # the mover would have moved twice running
        "r...b/...../..r../...../b...r 2r4b 5r4b",  # only a pincer could shift the stocks so
    ],
)
def test_a_position_that_no_game_reaches_has_none(text):
    assert find_history(parse_position(text)) is None


def test_nobody_overlooks_a_win_where_that_can_be_avoided():
    careless = tuple(map(parse_move, ["Ra1", "Rb1", "Rc1", "Rd1", "Ba5", "Be1"]))
    assert overlooks_a_win(careless)
    assert not overlooks_a_win(find_history(RULES.play_line(START, careless)[-1].after))


def test_a_passed_deadline_is_undecided():
    with pytest.raises(UndecidedError):
        find_history(played_out(0, 4), Deadline.after(0))
