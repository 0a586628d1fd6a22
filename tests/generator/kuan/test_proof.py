import pytest

from generator.kuan import proving
from generator.kuan.composer import COMPOSER
from puzzles.errors import InputError, UndecidedError
from puzzles.kuan.record import KuanProblem
from puzzles.kuan.rules import play
from puzzles.kuan.symmetry import SYMMETRIES
from puzzles.two_player.rules import Result
from solver.deadline import NO_DEADLINE, Deadline
from tests.solver.kuan.examples import (
    EXAMPLES,
    WIN_IN_1,
    WIN_IN_2,
    WIN_IN_3,
    WIN_IN_4,
    altered,
    puzzle,
)
from tests.solver.kuan.positions import new_analyst, turns_from

SECOND_KEY = puzzle(
    "...../..rrb/.r..b/r.rbb/.r.b. 1r3b 3r2b",
    "Ba4 Rd3 Bd5",
    "Bb3 Rb1 Rc4 Rc2 Ra2 Rd4 Be4 Be2 Bd1 Be3 Bd2",
)
ONE_TRY = puzzle(
    "...../r.rrb/.r..b/r.rbb/rr.b. 0r3b 2r2b",
    "Bb4 Rb5 Rb2",
    "Rd4 Ra1 Bd1 Ra4 Bb3 Rc4 Ra2 Rb1 Bd2 Be4 Be3 Be2 Rc2",
)
DUAL = puzzle(
    "bbr../.r.br/...rb/...../..rb. 3r2b 2r3b",
    "Bc3 Re1 Rc2 Bd2 Rd5",
    "Be3 Rd3 Rc1 Bd1 Bd4 Rb4 Re4 Bb5 Ba5 Rc5",
)
HISTORY = WIN_IN_3.fields()["history"]


def faults(record):
    return COMPOSER.verify(record, NO_DEADLINE).faults


@pytest.mark.parametrize("record", EXAMPLES, ids=lambda record: record.title())
def test_a_sound_record_is_proved_by_both_engines(record):
    result = COMPOSER.verify(record.transformed(SYMMETRIES[record.win_in * 3]), NO_DEADLINE)
    assert (result.faults, result.engines) == ((), ("rules", "search", "cpsat"))


def test_fewer_claims_or_another_grade_are_no_fault():
    assert not faults(altered(WIN_IN_3, themes=[], difficulty="expert", only_win=False))
    assert not faults(altered(WIN_IN_3, only_win=True))


UNSOUND = {
    "there is a second key: ": SECOND_KEY,
    "too few tries": ONE_TRY,
    "dual in the main line: at move 3": DUAL,
    "wrong N: the position is a win in 3, not in 4": altered(WIN_IN_3, win_in=4),
    "wrong N: the mover cannot force a win in 2": altered(WIN_IN_3, win_in=2),
    "only_win is claimed, but": altered(WIN_IN_2, only_win=True),
    "false theme: the solution does not show 'stock'": altered(WIN_IN_3, themes=["five", "stock"]),
    "false theme: the solution does not show 'parry'": altered(WIN_IN_1, themes=["parry"]),
    "'fork' is not a known theme": altered(WIN_IN_3, themes=["fork"]),
    "the history leads to": altered(WIN_IN_3, history=HISTORY[:-1]),
    "the history leads to ...../...../": altered(WIN_IN_3, history=[]),
    "the history is not a legal game: Bc1": altered(WIN_IN_3, history=[*HISTORY[:-1], "Bc1"]),
    "the solution is not a legal line: Ra1": altered(WIN_IN_3, solution=["Ra1"]),
    "the solution is not a legal line: Ba5": altered(WIN_IN_1, solution=["Rb3", "Ba5"]),
    "the solution stops short": altered(WIN_IN_3, solution=["Bd3", "Rc3", "Bd4"]),
    "the solution stops short of a win": altered(WIN_IN_3, solution=[]),
    "the solution ends with a win for the defender": altered(WIN_IN_3, solution=["Rc2", "Ra4"]),
    "weak defence: Ra5, move 2": altered(WIN_IN_3, solution=["Bd3", "Ra5", "Be2"]),
}


@pytest.mark.parametrize("fault", UNSOUND)
def test_each_way_of_being_unsound_is_named(fault):
    assert faults(UNSOUND[fault])[0].startswith(fault)


def test_a_wrong_n_is_not_blamed_on_the_solution():
    assert len(faults(altered(WIN_IN_3, win_in=4))) == 1


def test_a_line_that_is_too_long_is_refused():
    analyst = new_analyst()
    slow = next(
        turn
        for turn in turns_from(WIN_IN_2.position)
        if analyst.turn_wins(turn) and not analyst.turn_wins_within(turn, 2)
    )
    line = [str(turn.move) for turn in [slow, *analyst.best_play(slow.after)]]
    assert "does not force a win in 2" in faults(altered(WIN_IN_2, solution=line))[0]


def test_a_weak_defence_is_found_in_a_line_of_full_length():
    analyst = new_analyst()
    key = play(WIN_IN_4.position, WIN_IN_4.solution[0])
    lines = (
        [key, weak, slow, *analyst.best_play(slow.after)]
        for weak in turns_from(key.after)
        if analyst.wins_within(weak.after, 2)
        for slow in turns_from(weak.after)
        if analyst.turn_value(slow) == (Result.WIN, 3)
    )
    record = altered(WIN_IN_4, solution=[str(turn.move) for turn in next(lines)])
    assert faults(record)[0].startswith("weak defence")


def test_a_line_that_wins_only_with_the_defenders_help_is_refused():
    lines = (
        [wrong, reply, win]
        for wrong in turns_from(WIN_IN_2.position)
        if wrong.move != WIN_IN_2.solution[0]
        for reply in turns_from(wrong.after)
        if not reply.win
        for win in turns_from(reply.after)
        if win.win
    )
    record = altered(WIN_IN_2, solution=[str(turn.move) for turn in next(lines)])
    assert "move 1 of the solution, does not force a win in 2" in faults(record)[0]


def test_the_audit_overrules_a_search_that_errs(monkeypatch):
    def first_round_only(*arguments):
        return winning_strategy(*arguments)[:1]

    winning_strategy = proving.winning_strategy
    monkeypatch.setattr(proving, "winning_strategy", first_round_only)
    assert faults(WIN_IN_3)[0].startswith("the search and the audit disagree")


def test_out_of_time_is_undecided_unless_the_rules_have_found_a_fault():
    with pytest.raises(UndecidedError):
        COMPOSER.verify(WIN_IN_3, Deadline.after(0))
    assert COMPOSER.verify(altered(WIN_IN_3, history=[]), Deadline.after(0)).faults


def problem(position, win_in):
    return KuanProblem.parse({"position": str(position), "win_in": win_in})


def test_every_turning_of_a_problem_is_completed_to_one_sound_record():
    records = {
        COMPOSER.complete(problem(symmetry.position(WIN_IN_3.position), 3), NO_DEADLINE)
        for symmetry in SYMMETRIES[::7]
    }
    (record,) = records
    assert (record.id, record.solution[0]) == (WIN_IN_3.computed_id(), WIN_IN_3.solution[0])
    assert not faults(record)


@pytest.mark.parametrize(
    ("position", "win_in", "message"),
    [
        (SECOND_KEY.position, 2, "second key"),
        (DUAL.position, 3, "every main line has a dual"),
        (WIN_IN_3.position, 4, "wrong N"),
        ("...../...../...../...../rrrr. 1r0b 5r10b", 1, "no legal game"),
    ],
)
def test_an_unsound_problem_cannot_be_completed(position, win_in, message):
    with pytest.raises(InputError, match=message):
        COMPOSER.complete(problem(position, win_in), NO_DEADLINE)
