"""No English is left in what Kuan's referee and composer say, once it is translated."""

import pytest

from generator.kuan.composer import COMPOSER
from puzzles.errors import InputError
from puzzles.kuan.notation import parse_move, parse_position
from puzzles.kuan.record import KuanAttempt, KuanProblem
from puzzles.kuan.rules import START, legal_moves, play
from puzzles.language import said
from solver.deadline import NO_DEADLINE
from solver.kuan import win_sentences
from solver.kuan.referee import REFEREE
from tests.solver.kuan.examples import EXAMPLES, WIN_IN_3
from tests.untranslated import PSEUDO_LANGUAGE, english_in


def english(*texts):
    return english_in(" ".join(said(texts, PSEUDO_LANGUAGE)))


@pytest.mark.parametrize("puzzle", EXAMPLES, ids=lambda puzzle: puzzle.title())
def test_notes_and_verdicts(puzzle):
    notes, reasons = COMPOSER.explain(puzzle, NO_DEADLINE), []
    for played in range(len(puzzle.solution)):
        notes += COMPOSER.hints(puzzle, KuanAttempt(moves=puzzle.solution[:played]), NO_DEADLINE)
    for move in set(legal_moves(puzzle.position)) - {puzzle.solution[0]}:
        attempt = KuanAttempt(moves=[move])
        judgement = REFEREE.judge_by_rules(puzzle, attempt)
        reasons.append((judgement or REFEREE.judge_by_search(puzzle, attempt, NO_DEADLINE)).reason)
    notes += COMPOSER.hints(puzzle, attempt, NO_DEADLINE)
    assert not english(puzzle.task_phrase(), *reasons, *(note.text for note in notes))


@pytest.mark.parametrize(
    ("position", "move", "effect"),
    [
        ("...../...../...../...../.rbb. 9r4b 0r4b", "Re1", "has no red stones to refill with"),
        ("...../...../...../...../.brr. 4r8b 4r1b", "Be1", "has only one blue stone to refill"),
        ("b..../b..../b..../b..../..... 5r3b 5r3b", "Ba1", "makes five blue stones in column a"),
        ("....r/...r./..r../.r.../..... 3r5b 3r5b", "Ra1", "stones on the diagonal a1–e5"),
        ("...../...../...../...../rrrb. 3r5b 4r4b", "Re1", "the refill makes five red stones in"),
        ("...../...../...../...../.rbb. 7r8b 2r0b", "Re1", "takes two blue stones, and after the"),
        ("...../...../...../...../..... 10r10b 0r0b", "Re1", "wins, because your opponent has no"),
    ],
)
def test_every_way_to_win_on_every_occasion(position, move, effect):
    win = play(parse_position(position), parse_move(move))
    assert effect in win_sentences.worded(win_sentences.FINISH, win)
    for ways in vars(win_sentences).values():
        if isinstance(ways, win_sentences.Ways):
            assert not english(win_sentences.worded(ways, win, defence="Ba1", mistake="Ba1"))


@pytest.mark.parametrize(
    "fail",
    [
        lambda: parse_move("?"),
        lambda: parse_position("....."),
        lambda: parse_position("....?/...../...../...../..... 5r5b 5r5b"),
        lambda: parse_position("..../...../...../...../..... 5r5b 5r5b"),
        lambda: parse_position("....../...../...../...../..... 5r5b 5r5b"),
        lambda: parse_position("...../...../...../...../..... 5r5b"),
        lambda: parse_position("...../...../...../...../..... 5r5b 5r4b"),
        lambda: parse_position("rrrrr/...../...../...../..... 5r5b 0r5b"),
        lambda: parse_position("...../...../...../...../..... 0r0b 10r10b"),
        lambda: play(WIN_IN_3.position, parse_move("Ra1")),
        lambda: COMPOSER.complete(KuanProblem(position=START, win_in=2), NO_DEADLINE),
    ],
)
def test_errors_that_a_page_can_show(fail):
    with pytest.raises(InputError) as raised:
        fail()
    assert not english(str(raised.value))
