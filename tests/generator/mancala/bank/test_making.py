from random import Random
from statistics import fmean

import pytest

from benchmarks.mancala_bank_players import PLAYERS, solves
from generator.games import Request
from generator.mancala.bank.chains import composed_positions
from generator.mancala.bank.composer import BANK_COMPOSER
from generator.mancala.bank.plans import Plan
from generator.mancala.bank.routines import ROUTINES, follow
from generator.mancala.bank.study import BankStudy, turn_written
from generator.mancala.bank.themes import THEMES
from puzzles.errors import InputError
from puzzles.mancala.board import STORE, Variant
from puzzles.mancala.position import Position
from puzzles.mancala.themes import THEMES as TAGS
from puzzles.record import Difficulty
from solver.deadline import NO_DEADLINE
from tests.generator.mancala.bank.banks import AVALANCHE, KALAH, all_turns, only_best, record


def made(request):
    candidates = (BANK_COMPOSER.candidate(request, Random(seed)) for seed in range(20))
    return next(filter(None, candidates))


@pytest.mark.parametrize("variety", ["bank", "avalanche"])
@pytest.mark.parametrize("grade", Difficulty)
def test_a_candidate_is_sound_natural_and_as_requested(variety, grade):
    puzzle = made(Request("mancala", grade, variety=variety))
    position, key = puzzle.position, only_best(puzzle.position)
    assert (puzzle.solution, puzzle.bank) == ((key.move,), key.gain)
    assert (puzzle.variety, puzzle.difficulty) == (variety, grade)
    assert puzzle.themes
    assert puzzle.suits_daily
    assert puzzle.id == puzzle.computed_id()
    assert sum(position.seeds) == 48
    assert position.seeds[STORE] + puzzle.bank <= 24
    assert max(len(sowing.handfuls) for sowing in key.sowings) <= 5
    assert BANK_COMPOSER.grade(puzzle, NO_DEADLINE) is grade
    assert 0 <= BANK_COMPOSER.score(puzzle, NO_DEADLINE) <= 1
    if variety == "bank":
        twin = only_best(position.under(Variant.KALAH_EMPTY))
        assert position.variant is Variant.KALAH
        assert (twin.move, twin.gain) == (key.move, key.gain)
    if grade is not Difficulty.EASY:
        assert all(follow(routine, position).gain < puzzle.bank for routine in ROUTINES)


def test_a_candidate_has_its_theme_and_depends_on_the_seed_alone():
    request = Request("mancala", "medium", "round-trip")
    puzzle = made(request)
    assert "round-trip" in puzzle.themes
    assert made(request) == puzzle


@pytest.mark.parametrize(
    ("asked", "reason"),
    [
        ({"options": {"win_in": 2}}, "has no win_in"),
        ({"variety": "oware"}, "has no bank puzzles"),
        ({"tag": "starving"}, "no bank puzzle has the theme 'starving'"),
        ({"tag": "relay", "variety": "bank"}, "never has the theme 'relay'"),
        ({"tag": "early-stop", "difficulty": "expert"}, "too rare to be sought in expert bank"),
    ],
)
def test_a_hopeless_request_is_refused(asked, reason):
    with pytest.raises(InputError, match=reason):
        BANK_COMPOSER.check_request(Request("mancala", **asked))


def test_every_theme_is_made_in_the_grades_that_practice_offers():
    for theme in THEMES:
        for grade in TAGS[theme].grades:
            assert BANK_COMPOSER.check_request(Request("mancala", grade, theme)) is None


@pytest.mark.parametrize(
    ("wish", "theme"),
    [
        ({"far_first": 1}, "far-pit-first"),
        ({"stops_early": True}, "early-stop"),
        ({"goes_round": True}, "round-trip"),
        ({"has_lap": True}, "full-lap"),
    ],
)
def test_composed_boards_have_the_planned_turn(wish, theme):
    played = Position("kalah 5,4,2,2,7,11/4 0,1,5,0,2,1/4")
    boards = composed_positions(played, Plan(4, leeway=2, haul=3, **wish), Random(0))
    assert boards
    for board in boards[:10]:
        assert board.seeds[STORE + 1 :] == played.seeds[STORE + 1 :]
        assert sum(board.seeds) == 48
        turns = (turn for turn in all_turns(board) if len(turn.sowings) == 4 and turn.gain >= 6)
        assert any(THEMES[theme].is_shown(BankStudy(board, turn)) for turn in turns)


@pytest.mark.parametrize(
    ("theme", "position", "shows", "lacks"),
    [
        ("full-lap", "kalah 1,0,0,0,12,13/0 1,1,1,1,1,1/0", "6", "5"),
        ("round-trip", KALAH, "1-6-2-6-5", "5"),
        ("round-trip", "kalah 0,1,0,0,9,0/0 1,1,1,1,1,1/0", "5", "2"),
        ("early-stop", KALAH, "5", "1-6-2-6-5"),
        ("far-pit-first", KALAH, "1-6-2-6-5", "4-6-1-6-2-6-5"),
        ("making-room", "kalah 1,0,0,0,1,1/0 1,1,1,1,1,1/0", "6-5", "6-1"),
        ("making-room", "kalah 1,0,1,3,2,0/0 1,1,1,1,1,1/0", "4-3", "5-6-4-6-5"),
        ("relay", AVALANCHE, "1-4-3-6-6-3-6-5", "2-4-3-5-6"),
        ("chain", KALAH, "1-6-5", "1-5"),
    ],
)
def test_a_theme_is_shown_by_one_turn_and_not_by_another(theme, position, shows, lacks):
    position = Position(position)
    for move, expected in ((shows, True), (lacks, False)):
        assert THEMES[theme].is_shown(BankStudy(position, turn_written(position, move))) is expected


def test_simulated_players_solve_fewer_at_each_grade():
    random, rates = Random(0), []
    for grade in list(Difficulty)[:3]:
        request = Request("mancala", grade, variety="avalanche")
        puzzles = [BANK_COMPOSER.candidate(request, Random(seed)) for seed in range(4)]
        rates.append(fmean(solves(PLAYERS[1], each, random) for each in puzzles * 8))
    assert rates[0] > rates[1] + 0.1 > rates[2] + 0.2


def test_a_long_chain_that_habit_finds_is_easy():
    puzzle = record("kalah 6,4,4,0,2,1/3 0,3,0,0,10,3/12")
    assert puzzle.solution[0].count("-") > 8
    assert puzzle.difficulty is Difficulty.EASY
