import re
from collections import Counter

import pytest

from puzzles.errors import InputError
from puzzles.mancala.position import Position
from puzzles.mancala.record import MancalaAttempt, MancalaPuzzle
from puzzles.mancala.two_player import RULES
from solver.deadline import NO_DEADLINE
from solver.mancala.referee import REFEREE
from solver.mancala.two_player import SOLVER
from solver.two_player.answers import answer_within
from tests.reference import json_lines


def puzzle_of(position, solution, **task):
    return MancalaPuzzle(position=position, solution=solution, difficulty="easy", **task)


def win_from(position):
    found = answer_within(SOLVER.engine(4), Position(position), 4, with_line=True)
    return puzzle_of(position, found["line"][: 2 * found["win_in"] - 1], win_in=found["win_in"])


def judge(puzzle, *moves):
    attempt = MancalaAttempt(moves=moves)
    return REFEREE.judge_by_rules(puzzle, attempt) or REFEREE.judge_by_search(
        puzzle, attempt, NO_DEADLINE
    )


def words(judgement):
    return " ".join(filter(None, (judgement.reason, judgement.ending)))


def test_every_first_turn_of_the_reference_wins_gets_a_true_verdict():
    met = Counter()
    for row in json_lines("mancala/wins.jsonl"):
        if len(row["keys"]) != 1:
            continue
        puzzle = win_from(row["position"])
        for move in RULES.moves(puzzle.position):
            judgement = judge(puzzle, move)
            met[judgement.verdict] += 1
            assert (judgement.verdict in ("continue", "solved")) == (move in row["keys"])
            if judgement.verdict == "wrong":
                assert_it_is_true(puzzle, move, judgement)
    assert min(met["wrong"], met["slow"], met["continue"]) > 5


def assert_it_is_true(puzzle, move, judgement):
    line, text = puzzle.play([move, *(judgement.refutation or ())]), words(judgement)
    assert re.match(rf"Your (pit|chain) {move} ", text)
    assert not any(RULES.repeats(turn, puzzle.key_turn()) for turn in line[::2])
    assert ("stop early" in text) == (not line[-1].result)
    if line[-1].result:
        board = line[-1].after.other_side() if len(line) % 2 else line[-1].after
        yours, theirs = board.seeds[6], board.seeds[13]
        scores = f"They win by {theirs} to {yours}.", f"have {theirs} of the", f"is {yours} all."
        assert theirs >= yours
        assert any(score in text for score in scores), text


@pytest.mark.parametrize(
    ("position", "move", "text"),
    [
        (
            "kalah 0,0,0,0,1,1/22 1,2,0,2,0,0/19",
            "5",
            "Your pit 5 lets your opponent win, starting with their pit 1. In the end any turn of "
            "yours loses the game, as your pit 6 does. Your row is then bare, so they store the "
            "seeds left in theirs. They win by 25 to 23.",
        ),
        (
            "kalah 1,1,1,1,1,12/8 0,0,0,0,1,1/21",
            "2",
            "Your pit 2 lets your opponent draw at once with their chain 6-5. Their row is then "
            "bare, so you store the seeds left in yours. The score is 24 all.",
        ),
        (
            "kalah 1,3,0,1,0,3/18 0,0,0,0,2,0/20",
            "6",
            "Your pit 6 lets your opponent win in three turns, starting with their chain 5-6-2. "
            "The turns shown stop early, to keep the answer secret. Played out, they end in your "
            "opponent's win.",
        ),
    ],
)
def test_a_verdict_says_whose_pit_it_is_and_how_the_game_ends(position, move, text):
    assert words(judge(win_from(position), move)) == text


def test_the_opponents_pit_of_the_keys_number_is_no_secret():
    puzzle = win_from("kalah 0,2,0,3,1,0/19 3,4,0,0,2,2/12")
    same_number = puzzle.model_copy(update={"solution": ("5",), "win_in": 1})
    assert judge(same_number, "4-5-6").refutation == ("5-1",)


def test_a_win_that_comes_with_the_reply_shows_the_reply():
    puzzle = win_from("kalah 1,1,1,0,0,0/23 0,0,0,0,0,1/21")
    judgement = judge(puzzle, *puzzle.solution)
    assert (puzzle.win_in, judgement.verdict, judgement.reply) == (1, "solved", "6")


def test_a_bank_is_judged_by_what_its_one_turn_stores():
    puzzle = puzzle_of("kalah 1,0,0,0,2,1/20 1,1,1,1,0,1/11", ["6-5-6-1"], bank=3)
    assert judge(puzzle, "6 - 5 - 6 - 1").model_dump(exclude_none=True) == {"verdict": "solved"}
    assert judge(puzzle, "6-1").model_dump(exclude_none=True) == {
        "verdict": "wrong",
        "reason": "That turn stores 1 seed, and the task asks for 3.",
    }
    assert "stores no seeds" in judge(puzzle, "1").reason
    for moves, cause in [((), "one whole turn"), (("1", "1"), "one whole turn"), (("6",), "again")]:
        with pytest.raises(InputError, match=cause):
            judge(puzzle, *moves)


def test_each_way_that_oware_ends_is_told_from_the_players_side():
    wording = SOLVER.wording
    (starved,) = RULES.play_line(Position("oware 0,0,0,0,0,1/4 1,0,0,0,0,0/4"), "6")
    assert wording.game_over(starved) == (
        "Your pit 6 loses the game. They cannot feed your bare row, so they store the seeds left "
        "in theirs. They win by 6 to 4."
    )
    (reply,) = RULES.play_line(Position("oware 0,0,0,0,0,1/6 0,0,0,0,0,0/5"), "6")
    assert wording.escapes_ending(reply, reply.result) == (
        "You cannot feed their bare row, so you store the seeds left in yours. The score is 6 all."
    )
    *_, repeated = RULES.play_line(Position("oware 0,0,0,0,0,1/4 0,0,0,0,0,1/4"), "661122334455")
    assert wording.game_over(repeated).endswith(
        "The position has come round again, so each player stores their own row. "
        "The score is 5 all."
    )
