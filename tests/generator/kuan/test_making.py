from itertools import count, islice
from random import Random

import pytest

from generator.games import Request
from generator.kuan.composer import COMPOSER
from generator.kuan.naturalness import might_arise
from generator.kuan.sketch import sketch
from generator.kuan.variations import mutations, retractions
from generator.runs import check_request
from puzzles.errors import InputError
from puzzles.kuan.notation import parse_position
from puzzles.kuan.rules import START, winning_moves
from puzzles.kuan.themes import THEMES
from puzzles.kuan.two_player import RULES
from puzzles.record import Difficulty
from solver.deadline import NO_DEADLINE
from tests.solver.kuan.examples import EXAMPLES, WIN_IN_3
from tests.solver.kuan.positions import new_analyst, plain_value, turns_from


def request(difficulty=None, tag=None, daily=False, **options):
    return Request("kuan", difficulty and Difficulty(difficulty), tag, daily, options)


def first_puzzle(wanted):
    candidates = ((seed, COMPOSER.candidate(wanted, Random(seed))) for seed in count())
    return next((seed, puzzle) for seed, puzzle in islice(candidates, 60) if puzzle)


@pytest.mark.parametrize(
    "wanted",
    [
        request(win_in=1, tag="wedge"),
        request(win_in=2, tag="sacrifice", daily=True),
        request(win_in=3, difficulty="hard"),
        request(win_in=4),
        request(win_in=5),
        request(win_in=6),
        request(win_in=1, source="selfplay"),
        request(difficulty="medium", tag="five", daily=True, source="selfplay"),
    ],
)
def test_a_candidate_is_sound_published_and_what_was_asked_for(wanted):
    _, puzzle = first_puzzle(wanted)
    assert not COMPOSER.verify(puzzle, NO_DEADLINE).faults
    assert puzzle == puzzle.published()
    assert wanted.options.get("win_in") in (None, puzzle.win_in)
    assert wanted.difficulty in (None, puzzle.difficulty)
    assert wanted.tag in (None, *puzzle.themes)
    assert puzzle.only_win or not wanted.daily


def test_a_candidate_depends_on_its_seed_alone():
    seed, puzzle = first_puzzle(request(win_in=2))
    COMPOSER.candidate(request(win_in=2), Random(seed + 1))
    assert COMPOSER.candidate(request(win_in=2), Random(seed)) == puzzle
    assert plain_value(puzzle.position) == 2


@pytest.mark.parametrize(
    ("wanted", "message"),
    [
        (request(win_in=0), "a win in 1 to 6"),
        (request(win_in=7), "a win in 1 to 6"),
        (request(source="dice"), "compose or selfplay"),
        (request(tag="fork"), "no theme 'fork'"),
        (request(win_in=1, tag="zugzwang"), "too short"),
        (request(win_in=1, difficulty="medium"), "always easy, never medium"),
        (request(win_in=3, difficulty="expert"), "always medium or hard, never expert"),
        (request(win_in=6, difficulty="easy"), "always expert"),
        (Request("kuan", variety="large"), "no variety 'large': choose from draining-pincer"),
        (Request("kuan", "easy", variety="no-capture"), "no easy puzzle"),
        (Request("kuan", options={"win_in": 1}, variety="other-pincer"), "too short"),
        (Request("kuan", tag="restraint", variety="other-pincer"), "takes nothing"),
        (Request("kuan", tag="quiet-key", variety="Draining pincer"), "takes nothing"),
    ],
)
def test_a_request_that_no_puzzle_could_meet_is_refused(wanted, message):
    with pytest.raises(InputError, match=message):
        check_request(wanted)


@pytest.mark.parametrize("theme", THEMES)
def test_every_theme_can_be_sketched(theme):
    position = sketch(2, theme, 13, Random(1))
    assert parse_position(str(position)) == position
    assert position.stone_count == 13
    assert not winning_moves(position)
    assert theme != "parry" or new_analyst().threats(position)


def test_retractions_are_exactly_the_positions_one_move_earlier():
    for puzzle in EXAMPLES:
        before = START
        for turn in RULES.play_line(START, [*puzzle.history, *puzzle.solution[:-1]]):
            earlier = list(retractions(turn.after))
            assert before in earlier
            assert all(turn.after in [t.after for t in turns_from(each)] for each in earlier[:3])
            before = turn.after


def test_mutations_are_valid_positions_of_as_many_stones():
    mutants = mutations(WIN_IN_3.position)
    assert len(set(mutants) - {WIN_IN_3.position}) == len(mutants) > 100
    for mutant in mutants:
        assert parse_position(str(mutant)) == mutant
        assert mutant.stone_count == WIN_IN_3.position.stone_count


def test_stocks_that_no_pincer_explains_are_passed_over():
    assert all(might_arise(puzzle.position) for puzzle in EXAMPLES)
    assert not might_arise(parse_position("r...b/...../..r../...../b...r 2r4b 5r4b"))
