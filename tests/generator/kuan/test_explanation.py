"""Each sentence of an explanation is read back and checked against the rules and the search."""

import re

import pytest

from generator.kuan.composer import COMPOSER
from generator.two_player.explanation import Explanation
from generator.two_player.soundness import study_of
from puzzles.errors import InputError
from puzzles.kuan.notation import parse_move
from puzzles.kuan.record import KuanAttempt, KuanProblem
from puzzles.kuan.rules import Win, cell_name, legal_moves, other_side, play, winning_moves
from puzzles.kuan.themes import THEMES
from puzzles.kuan.two_player import RULES
from solver.deadline import NO_DEADLINE
from solver.kuan.search import Search
from tests.generator.kuan.generated import GENERATED
from tests.solver.kuan.examples import EXAMPLES, WIN_IN_3
from tests.solver.kuan.positions import new_analyst

NUMBERS = ["no", "one", "two", "three", "four", "five", "six", "seven", "eight"]
MOVE = r"[RB][a-e][1-5]"
LAST_STONE = "..b.b/rrr../br..b/b.r.b/r.rrb 0r1b 2r2b 1"
SLOW_QUIET_TRY = "...../b...b/.r.rr/...r./...rr 1r6b 3r2b 2"
PROBLEMS = sorted(
    {LAST_STONE, SLOW_QUIET_TRY, *(problem.statement() for problem in [*EXAMPLES, *GENERATED])}
)


def number(pattern, text):
    match = re.search(pattern, text)
    return match and NUMBERS.index(match[1])


def moves_in(text):
    return list(map(parse_move, re.findall(MOVE, text)))


def more_moves(text):
    return 1 if "next move" in text else number(r"(\w+) more moves", text)


def check_win(text, before, turn):
    claims = {"to refill with": Win.REFILL, "makes five": Win.FIVE, "no stone left": Win.STOCK}
    assert [win for words, win in claims.items() if words in text] == [turn.win]
    assert number(r"takes (\w+)", text) in (None, len(turn.taken))
    stock = before.opponent.of(turn.move.colour)
    assert number(r"(\w+) \w+ stones? to refill", text) in (None, stock)


def check_key(search, problem, text, turns):
    (key,) = turns
    assert search.move_value(problem.position, key.move) == problem.win_in
    assert (number(r"takes (\w+)", text) or 0) == len(key.taken) or key.win is Win.FIVE
    if key.win:
        check_win(text, problem.position, key)
    elif key.taken:
        assert number(r"opponent with (\w+)", text) == key.after.mover.of(key.move.colour)


def check_threat(search, problem, text, turns):
    passed = other_side(turns[0].after)
    value = search.value(passed)
    for move in moves_in(text):
        assert search.move_value(passed, move) == (number(r"win in (\w+) moves", text) or 1)
    assert bool(moves_in(text)) == (0 < value < problem.win_in)
    assert ("threatens nothing" in text) == (value < 0)


def check_defence(search, problem, text, turns):
    _, defence, answer = turns
    assert moves_in(text) == [defence.move, answer.move]
    if answer.win:
        check_win(text, defence.after, answer)
    else:
        assert search.move_value(defence.after, answer.move) == 1 + more_moves(text)


def check_line(search, problem, text, turns):
    assert moves_in(text) == [turn.move for turn in turns]
    assert len(turns) == 2 * problem.win_in - 1
    check_win(text, turns[-2].after, turns[-1])


def check_try(search, problem, text, turns):
    tempting, reply = turns[:2]
    temptation, failure = text.split(", but ")
    value = search.move_value(problem.position, tempting.move)
    assert (number(r"takes (\w+)", temptation) or 0) == len(tempting.taken)
    assert set(moves_in(temptation)[1:]) <= set(winning_moves(other_side(tempting.after)))
    assert moves_in(failure) == [reply.move]
    assert turns[-1].win
    assert ("looks harmless" if value > 0 else "also wins") not in temptation
    if reply.win:
        check_win(failure, tempting.after, reply)
    elif "too slow" in failure:
        assert value == number(r"(\w+) moves in all", failure) > problem.win_in
    else:
        assert search.move_value(tempting.after, reply.move) == 1 + more_moves(failure) == -value


CHECKS = {
    "key": check_key,
    "threat": check_threat,
    "defence": check_defence,
    "line": check_line,
    "try": check_try,
}


@pytest.mark.parametrize("statement", PROBLEMS)
def test_every_note_is_short_playable_and_true(statement):
    problem = KuanProblem.unpack(statement.encode())
    search = Search(table_mb=2)
    study = study_of(new_analyst(), problem.position, problem.win_in)
    notes = Explanation(study, COMPOSER.solver.wording, COMPOSER.grader).notes()
    for note in notes:
        assert len(note.text) < 200
        turns = RULES.play_line(problem.position, map(parse_move, note.moves))
        CHECKS[note.topic](search, problem, note.text, turns)
    assert {note.topic for note in notes} >= ({"key", "try"} if study.key.win else {"threat"})
    if any("any other reply" in note.text for note in notes):
        named = {note.moves[1] for note in notes if note.topic == "defence"}
        others = [move for move in legal_moves(study.key.after) if str(move) not in named]
        assert all(winning_moves(play(study.key.after, move).after) for move in others)


def test_the_wording():
    assert [note.text for note in COMPOSER.explain(WIN_IN_3, NO_DEADLINE)][2:5] == [
        "If your opponent plays Rc3, answer Bd4 and win with your next move.",
        "If your opponent plays Rc4, answer Rc3 and win with your next move. "
        "After any other reply you win at once.",
        "The best defence goes 1. Bd3 Rc3 2. Bd4 Re5. "
        "Then Bd5 takes one red stone, and the refill makes five blue stones in column d.",
    ]


def hints(puzzle, moves):
    return COMPOSER.hints(puzzle, KuanAttempt.parse({"moves": list(map(str, moves))}), NO_DEADLINE)


@pytest.mark.parametrize("puzzle", EXAMPLES, ids=lambda puzzle: puzzle.title())
def test_hints_narrow_down_each_move_of_the_main_line(puzzle):
    assert COMPOSER.hints(puzzle, None, NO_DEADLINE) == hints(puzzle, [])
    for played in range(len(puzzle.solution)):
        move = puzzle.solution[played + played % 2]
        theme, colour, cell = hints(puzzle, puzzle.solution[:played])
        assert theme.text.replace("next move", "first move") in [t.meaning for t in THEMES.values()]
        assert not theme.cells
        assert (colour.text, colour.cells) == (f"Play a {move.colour} stone.", ())
        assert colour.pieces == cell.pieces == (move.colour,)
        assert cell.cells == (cell_name(move.cell),)
    with pytest.raises(InputError, match="nothing to hint at"):
        hints(puzzle, puzzle.solution)


def test_hints_follow_another_longest_defence():
    assert hints(WIN_IN_3, ["Bd3", "Rc4"])[-1].text == "Play a red stone on c3."


def test_after_a_mistake_the_hint_is_to_take_it_back():
    text = hints(WIN_IN_3, ["Bd3", "Rc3", "Ba5"])[-1].text
    assert text == "Take back Ba5. Play a blue stone on d4."
