import subprocess
import sys

import pytest

from puzzles.errors import InputError, UndecidedError
from puzzles.kuan.record import KuanAttempt
from puzzles.kuan.rules import winning_moves
from puzzles.kuan.two_player import RULES
from solver.deadline import NO_DEADLINE, Deadline
from solver.games import Verdict
from solver.kuan.referee import REFEREE
from solver.kuan.search import Search
from tests.solver.kuan.examples import EXAMPLES, WIN_IN_1, WIN_IN_2, WIN_IN_3, WIN_IN_4
from tests.solver.kuan.positions import turns_from

each_example = pytest.mark.parametrize("puzzle", EXAMPLES, ids=lambda puzzle: puzzle.title())


def judge(puzzle, moves):
    attempt = KuanAttempt.parse({"moves": list(map(str, moves))})
    return REFEREE.judge_by_rules(puzzle, attempt) or REFEREE.judge_by_search(
        puzzle, attempt, NO_DEADLINE
    )


def after(puzzle, moves):
    return RULES.play_line(puzzle.position, moves)[-1].after if moves else puzzle.position


@each_example
def test_the_record_alone_judges_the_main_line(puzzle):
    solution = puzzle.solution
    for length in range(1, len(solution), 2):
        judgement = REFEREE.judge_by_rules(puzzle, KuanAttempt(moves=solution[:length]))
        assert (judgement.verdict, judgement.reply) == (Verdict.CONTINUE, str(solution[length]))
    for move in winning_moves(after(puzzle, solution[:-1])):
        attempt = KuanAttempt(moves=(*solution[:-1], move))
        assert REFEREE.judge_by_rules(puzzle, attempt).verdict is Verdict.SOLVED


@each_example
def test_every_other_move_is_slow_or_refuted_and_keeps_the_answer_where_it_can(puzzle):
    search = Search(table_mb=4)
    for played in range(0, len(puzzle.solution), 2):
        before, answer = puzzle.solution[:played], str(puzzle.solution[played])
        for move, value in search.move_values(after(puzzle, before)).items():
            if value == puzzle.win_in - played // 2:
                continue
            judgement = judge(puzzle, [*before, move])
            assert judgement.verdict is (Verdict.SLOW if value > 0 else Verdict.WRONG)
            assert judgement.reason.startswith(str(move))
            if value > 0:
                assert answer not in judgement.model_dump_json()
            else:
                assert_refutes(search, after(puzzle, [*before, move]), judgement, answer)


def assert_refutes(search, position, judgement, answer):
    assert judgement.refutation
    assert answer not in judgement.refutation[1:]
    if answer in judgement.model_dump_json():
        wins = {move for move, value in search.move_values(position).items() if value > 0}
        assert wins <= set(winning_moves(position)) or list(map(str, wins)) == [answer]
    turns = RULES.play_line(position, KuanAttempt.parse({"moves": judgement.refutation}).moves)
    assert all(turn.win or not search.wins(turn.after) for turn in turns[::2])


def test_a_loss_at_once_is_explained_by_the_rules_alone():
    judgement = REFEREE.judge_by_rules(WIN_IN_3, KuanAttempt.parse({"moves": ["Rc2"]}))
    assert judgement.reason == (
        "Rc2 lets your opponent win at once: "
        "Ra4 takes two blue stones, and you have no red stones to refill with."
    )
    assert judgement.refutation == ("Ra4",)


def test_an_equally_long_defence_may_be_played_out():
    moves = [WIN_IN_3.solution[0], "Rc4"]
    judgement = judge(WIN_IN_3, [*moves, "Rc3"])
    assert judgement.verdict is Verdict.CONTINUE
    line = KuanAttempt.parse({"moves": [*moves, "Rc3", judgement.reply]}).moves
    assert judge(WIN_IN_3, [*line, winning_moves(after(WIN_IN_3, line))[0]]).verdict == "solved"


def test_a_weak_defence_earns_nothing():
    key = WIN_IN_3.solution[0]
    weak = next(turn for turn in turns_from(after(WIN_IN_3, [key])) if winning_moves(turn.after))
    with pytest.raises(InputError, match="not the opponent's best defence"):
        judge(WIN_IN_3, [key, weak.move, winning_moves(weak.after)[0]])


def test_a_win_after_a_wrong_move_earns_nothing():
    wrong, blunder = next(
        (wrong, reply)
        for wrong in turns_from(WIN_IN_3.position)
        if wrong.move != WIN_IN_3.solution[0]
        for reply in turns_from(wrong.after)
        if not reply.win and winning_moves(reply.after)
    )
    judgement = judge(WIN_IN_3, [wrong.move, blunder.move, winning_moves(blunder.after)[0]])
    assert judgement.verdict is Verdict.WRONG
    assert str(wrong.move) in judgement.reason


@pytest.mark.parametrize(
    ("puzzle", "moves", "message"),
    [
        (WIN_IN_2, "", "end with the player's"),
        (WIN_IN_2, "Rb4 Ba4", "end with the player's"),
        (WIN_IN_2, "Ra1", "a1 is not empty"),
        (WIN_IN_2, "Rb4 Ra4 Bd4", "no red stone"),
        (WIN_IN_1, "Rb3 Ba5 Bb5", "the game ended"),
    ],
)
def test_a_line_that_cannot_be_played_is_refused(puzzle, moves, message):
    with pytest.raises(InputError, match=message):
        judge(puzzle, moves.split())


def test_a_passed_deadline_is_undecided():
    with pytest.raises(UndecidedError):
        REFEREE.judge_by_search(WIN_IN_4, KuanAttempt.parse({"moves": ["Rb5"]}), Deadline.after(0))


def test_importing_the_referee_loads_no_engine():
    script = "import sys, solver.kuan.referee; print({'numba', 'ortools'} & set(sys.modules))"
    assert subprocess.check_output([sys.executable, "-c", script], text=True).strip() == "set()"
