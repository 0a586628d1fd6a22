import pytest

from puzzles.errors import IllegalMoveError
from puzzles.kuan.notation import parse_move, parse_position
from puzzles.kuan.rules import START, Win, legal_moves, play, winning_moves
from puzzles.kuan.symmetry import SYMMETRIES
from puzzles.kuan.two_player import RULES
from tests.reference import json_lines

VALUES = json_lines("kuan/values.jsonl")


def perft(position, depth):
    moves = legal_moves(position)
    if depth == 1:
        return len(moves)
    turns = (play(position, move) for move in moves)
    return sum(perft(turn.after, depth - 1) for turn in turns if not turn.win)


def turn_after(position, move):
    return play(parse_position(position), parse_move(move))


def test_move_counts_from_the_empty_board():
    assert [perft(START, depth) for depth in (1, 2, 3, 4)] == [50, 2400, 110_400, 4_857_600]


def test_move_counts_agree_with_the_reference():
    for row in VALUES:
        position = parse_position(row["position"])
        assert [perft(position, depth) for depth in (1, 2, 3)] == row["perft"], row["position"]


def test_wins_at_once_agree_with_the_reference():
    for row in VALUES:
        expected = {move for move, value in row["moves"].items() if value == 1}
        assert set(map(str, winning_moves(parse_position(row["position"])))) == expected


def test_a_pincer_pays_the_mover_and_costs_the_opponent():
    turn = turn_after("...../...../...../...../rbb.. 4r4b 5r4b", "Rd1")
    assert str(turn.after) == "...../...../...../...../rrrr. 3r4b 3r6b"
    assert (turn.taken, turn.win) == ({1, 2}, None)


def test_a_stone_placed_between_two_is_safe():
    assert not turn_after("...../...../...../...../b.b.. 5r4b 5r4b", "Rb1").taken


def test_refill_stones_start_no_further_pincer():
    turn = turn_after("...../...../.r.../.b.../rb... 4r4b 4r4b", "Rc1")
    assert str(turn.after).startswith("...../...../.r.../.b.../rrr..")


@pytest.mark.parametrize(
    ("position", "move", "win"),
    [
        ("...../...../...../...../rbbb. 7r3b 2r4b", "Re1", Win.REFILL),
        ("...../...../...../...../rbbb. 6r3b 3r4b", "Re1", Win.FIVE),
        ("...../...../...../...../rbb.. 7r8b 2r0b", "Rd1", Win.STOCK),
    ],
)
def test_the_ways_to_win_in_their_order(position, move, win):
    assert turn_after(position, move).win is win


@pytest.mark.parametrize(
    ("moves", "cause"),
    [("Ra1", "a1 is not empty"), ("Bc3", "no blue stone"), ("Re1 Bc3", "ended with Re1")],
)
def test_illegal_moves_name_their_cause(moves, cause):
    position = parse_position("...../...../...../...../rbbb. 6r0b 3r7b")
    with pytest.raises(IllegalMoveError, match=cause):
        RULES.play_line(position, map(parse_move, moves.split()))


def test_symmetries_carry_play_with_them():
    for row in VALUES[::20]:
        position = parse_position(row["position"])
        for symmetry in SYMMETRIES:
            turned = symmetry.position(position)
            assert RULES.canonical(turned) == RULES.canonical(position)
            for move in legal_moves(position):
                turn, turned_turn = play(position, move), play(turned, symmetry.move(move))
                assert turned_turn.win is turn.win
                assert turn.win or turned_turn.after == symmetry.position(turn.after)
