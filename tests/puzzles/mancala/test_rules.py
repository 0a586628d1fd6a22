import pytest

from puzzles.errors import IllegalMoveError
from puzzles.mancala.board import Variant
from puzzles.mancala.position import Position, start
from puzzles.mancala.rules import Finish, each_turn, play
from puzzles.mancala.two_player import RULES
from puzzles.two_player.rules import Result
from solver.two_player.answers import answer_within
from solver.two_player.plain_search import PlainSearch
from tests.reference import json_lines

ROWS = json_lines("mancala/wins.jsonl")


def perft(position, turns):
    if turns == 1:
        return sum(1 for _ in each_turn(position))
    return sum(perft(turn.after, turns - 1) for turn in each_turn(position) if not turn.result)


def test_turns_are_counted_as_in_the_reference_data():
    for row in ROWS:
        position = Position(row["position"])
        assert str(position) == row["position"]
        assert [perft(position, turns + 1) for turns in range(len(row["perft"]))] == row["perft"]


def test_the_plain_search_finds_the_wins_of_the_reference_data():
    for row in ROWS:
        found = answer_within(PlainSearch(RULES, 4), Position(row["position"]), row["within"])
        assert found == {"win_in": row["win_in"], "keys": sorted(row["keys"])}, row["position"]


def test_the_best_first_turn_of_avalanche_banks_43():
    assert max(turn.gain for turn in each_turn(start(Variant.AVALANCHE))) == 43


@pytest.mark.parametrize(
    ("before", "move", "after"),
    [
        ("kalah 1,0,0,0,0,2/0 1,0,0,0,3,0/9", "1", "kalah 0,0,0,0,0,2/4 1,0,0,0,0,0/9"),
        ("kalah 1,0,0,0,0,2/0 1,0,0,0,0,0/0", "1", "kalah 0,1,0,0,0,2/0 1,0,0,0,0,0/0"),
        ("kalah-empty 1,0,0,0,0,2/0 1,0,0,0,0,0/0", "1", "kalah-empty 0,0,0,0,0,2/1 1,0,0,0,0,0/0"),
        ("kalah 13,0,0,0,0,0/0 1,0,0,0,0,0/0", "1", "kalah 0,1,1,1,1,1/3 2,1,1,1,1,0/0"),
        ("kalah 0,0,0,0,0,1/0 1,0,0,0,0,2/0", "6", "kalah 0,0,0,0,0,0/1 0,0,0,0,0,0/3"),
        ("avalanche 1,2,0,0,0,0/0 0,0,0,0,0,0/0", "1", "avalanche 0,0,1,1,1,0/0 0,0,0,0,0,0/0"),
        ("avalanche 0,0,0,0,0,1/0 2,0,0,0,0,0/0", "6", "avalanche 0,0,0,0,0,0/1 2,0,0,0,0,0/0"),
        ("oware 12,0,0,0,0,0/0 1,0,0,0,0,0/0", "1", "oware 0,2,1,1,1,1/0 2,1,1,1,1,1/0"),
        ("oware 1,0,0,0,0,4/0 1,3,1,2,0,0/0", "6", "oware 1,0,0,0,0,0/5 2,4,0,0,0,0/0"),
        ("oware 1,0,0,0,0,2/0 1,2,0,0,0,0/0", "6", "oware 1,0,0,0,0,0/0 2,3,0,0,0,0/0"),
        ("oware 0,0,0,0,0,1/0 0,0,0,0,0,0/0", "6", "oware 0,0,0,0,0,0/0 0,0,0,0,0,0/1"),
    ],
)
def test_a_turn_leaves_the_board_that_its_rules_say(before, move, after):
    (turn,) = RULES.turns_written(Position(before), move)
    assert str(turn.after.other_side()) == after


def test_a_race_stops_at_more_than_half_and_a_real_game_goes_on():
    position = Position("kalah 1,0,0,0,0,1/4 1,0,0,0,0,0/1")
    won = play(position, [6])
    assert (won.finish, won.result) == (Finish.MAJORITY, Result.WIN)
    assert [turn.move for turn in each_turn(position, to_the_end=True)] == ["1", "6-1"]


def test_oware_ends_when_a_position_comes_back():
    position = Position("oware 0,0,0,0,0,1/23 0,0,0,0,0,1/23")
    line = RULES.play_line(position, "661122334455")
    assert [turn.finish for turn in line] == [*[None] * 11, Finish.REPETITION]
    assert line[-1].result is Result.DRAW


@pytest.mark.parametrize(
    ("position", "move", "cause"),
    [
        ("kalah 0,4,4,4,4,4/0 4,4,4,4,4,4/0", "1", "pit 1 is empty"),
        ("kalah 4,4,4,4,4,4/0 4,4,4,4,4,4/0", "3-3", "pit 3 is empty"),
        ("kalah 4,4,4,4,4,4/0 4,4,4,4,4,4/0", "3", "sow again"),
        ("kalah 4,4,4,4,4,4/0 4,4,4,4,4,4/0", "2-3", "the turn ended with 2"),
        ("kalah 1,0,0,0,0,1/4 1,0,0,0,0,0/1", "6-1", "the game ended with 6"),
        ("oware 1,0,0,0,0,1/0 0,0,0,0,0,0/0", "1", "must be fed"),
        ("kalah 4,4,4,4,4,4/0 4,4,4,4,4,4/0", "7", "pits from 1 to 6"),
        ("kalah 4,4,4,4,4,4/0 4,4,4,4,4,4/0", "", "pits from 1 to 6"),
    ],
)
def test_an_illegal_turn_is_told_why(position, move, cause):
    with pytest.raises(IllegalMoveError, match=cause):
        RULES.turns_written(Position(position), move)
