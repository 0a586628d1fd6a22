from itertools import islice

import pytest

from puzzles.errors import UndecidedError
from puzzles.kuan.two_player import RULES
from puzzles.two_player.rules import Result
from solver.deadline import NO_DEADLINE, Deadline
from solver.kuan.search import Search
from solver.kuan.two_player import KuanEngine
from solver.two_player.answers import answer_within
from solver.two_player.plain_search import PlainSearch
from tests.solver.kuan.positions import valid_positions
from tests.tiny_games import NAMES, tiny_game
from tests.tiny_games.trials import fastest, random_positions


def solve(name, position, most):
    rules = tiny_game(name).rules
    return answer_within(PlainSearch(rules, most), rules.parse_position(position), most)


@pytest.mark.parametrize("name", NAMES)
def test_it_finds_what_a_minimax_does(name):
    rules = tiny_game(name).rules
    search, lengths = PlainSearch(rules, 3), set()
    for position in random_positions(rules, 25):
        wins = fastest(rules, position, 3)
        win_in = min(wins.values(), default=None)
        keys = sorted(move for move in wins if wins[move] == win_in)
        assert answer_within(search, position, 3) == {"win_in": win_in, "keys": keys}, position
        lengths.add(win_in)
    assert lengths == {None, 1, 2, 3}


def test_it_is_a_second_opinion_on_kuans_engine():
    plain, fast = PlainSearch(RULES, 2), KuanEngine(Search(table_mb=1))
    positions = list(islice(valid_positions(5, range(12, 16)), 60))
    answers = [answer_within(plain, position, 2) for position in positions]
    assert answers == [answer_within(fast, position, 2) for position in positions]
    assert {answer["win_in"] for answer in answers} == {None, 1, 2}


def test_a_draw_is_no_win():
    assert solve("noughts", "xoxxooox.", 3) == {"win_in": None, "keys": []}


def test_a_win_that_ends_with_the_reply_counts_only_the_solvers_turns():
    assert solve("heaps", "2,0,0", 1) == {"win_in": 1, "keys": ["a1"]}


def test_a_turn_of_several_steps_counts_once():
    assert solve("pits", "0,2,1,3,1,1,1,0", 1)["keys"] == ["2-3", "3-2-3"]


def test_a_win_in_each_arrangement_is_no_win_if_each_needs_another_move():
    assert [solve("doors", f"{door}/1", 1)["keys"] for door in "12"] == [["1"], ["2"]]
    assert solve("doors", "12/1", 3)["win_in"] is None


@pytest.mark.parametrize(
    ("name", "position", "value"),
    [
        ("noughts", "x..o...xo", (Result.WIN, 2)),
        ("noughts", "xo.oxxox.", (Result.WIN, 1)),
        ("noughts", "xoxxo.ox.", (Result.DRAW, 0)),
        ("noughts", ".........", (None, 0)),
        ("heaps", "1,0,0", (Result.LOSS, 0)),
        ("heaps", "1,1,1", (Result.LOSS, 1)),
    ],
)
def test_a_value_claims_a_draw_only_where_it_has_seen_every_end(name, position, value):
    rules = tiny_game(name).rules
    assert PlainSearch(rules, 3).value(rules.parse_position(position), NO_DEADLINE) == value


def test_limits_give_undecided():
    rules = tiny_game("noughts").rules
    empty = rules.parse_position(".........")
    with pytest.raises(UndecidedError, match="node limit"):
        PlainSearch(rules, 3, max_nodes=50).wins_within(empty, 3, NO_DEADLINE)
    with pytest.raises(UndecidedError, match="time limit"):
        PlainSearch(rules, 3).wins_within(empty, 3, Deadline.after(0))
