from itertools import islice, pairwise
from random import Random

import pytest

from benchmarks.mancala_puzzles import shipped, success_rates
from generator.compositions import Limits, compose
from generator.games import Request
from generator.mancala.composer import COMPOSER
from generator.mancala.play import played_game
from generator.mancala.taking_back import positions_before
from generator.runs import check_request, generate
from generator.verifying import verify
from puzzles.drafts import parse_submission
from puzzles.errors import InputError
from puzzles.games import parse_puzzle
from puzzles.mancala.board import STORE, THEIR_STORE, Variant
from puzzles.mancala.record import MancalaProblem
from puzzles.mancala.rules import each_turn
from puzzles.mancala.two_player import RULES
from puzzles.record import Difficulty
from solver.deadline import NO_DEADLINE

#: A win in 3 under both capture rules.
SHARED = "kalah 0,0,4,0,1,5/18 2,0,0,0,2,1/15"
#: Pit 5 wins at once. With empty captures, pit 1 does too.
UNSHARED = "kalah 1,0,0,0,2,0/24 4,4,4,4,0,4/1"
LONG_AND_GREEDY = "oware 1,4,1,2,0,1/20 2,1,0,0,0,2/14"


def completed(position, win_in):
    problem = MancalaProblem.parse({"position": position, "win_in": win_in})
    return COMPOSER.complete(problem, NO_DEADLINE)


def altered(puzzle, **fields):
    return parse_puzzle(puzzle.fields() | {"id": ""} | fields)


def composed(position, **task):
    return compose(parse_submission("mancala", {"position": position, **task}), Limits(repairs=2))


def check_its_promises(puzzle):
    """By the rules alone."""
    position, line = puzzle.position, puzzle.main_line()
    assert sum(position.seeds) == 48
    assert not position.earlier
    assert puzzle.suits_daily
    if position.variant.is_kalah:
        twin = RULES.play_line(position.under(Variant.KALAH_EMPTY), puzzle.solution)
        assert [turn.after.seeds for turn in twin] == [turn.after.seeds for turn in line]
    if puzzle.difficulty is Difficulty.EASY:
        assert puzzle.win_in <= 2
    else:
        turns = list(each_turn(position))
        assert line[0].gain < max(turn.gain for turn in turns)
        stored = max(turn.after.seeds[THEIR_STORE] for turn in turns) - position.seeds[STORE]
        assert line[0].gain < stored


@pytest.fixture(scope="module")
def wins():
    return [puzzle for puzzle in shipped() if puzzle.win_in]


@pytest.mark.parametrize(
    ("variety", "win_in", "grade", "theme"),
    [
        ("kalah", 1, "easy", "chain"),
        ("kalah", 2, "medium", "patience"),
        ("kalah", 4, None, None),
        ("oware", 3, None, "restraint"),
    ],
)
def test_a_request_is_met(variety, win_in, grade, theme):
    request = Request("mancala", grade, theme, options={"win_in": win_in}, variety=variety)
    (puzzle,) = generate(request, 1, seed=1)
    assert (puzzle.variety, puzzle.win_in) == (variety, win_in)
    assert grade in (None, puzzle.difficulty)
    assert theme in (None, *puzzle.themes)
    check_its_promises(puzzle)


def test_an_open_request_mixes_the_varieties_the_same_way_each_time():
    request = Request("mancala", "easy")
    puzzles = list(generate(request, 8, seed=1))
    assert {puzzle.variety for puzzle in puzzles} == {"kalah", "oware", "bank", "avalanche"}
    assert puzzles[:3] == list(generate(request, 3, seed=1))


@pytest.mark.parametrize(
    ("win_in", "asked", "reason"),
    [
        (6, {"variety": "oware"}, "a win in 6 is too long for the variety 'oware'"),
        (2, {"variety": "bank"}, "a bank puzzle is one turn"),
        (7, {}, "a win in 1 to 6, not in 7"),
        (4, {"difficulty": "easy"}, "a win in 4 is always hard or expert"),
        (1, {"tag": "ambush"}, "too short for the theme 'ambush'"),
        (2, {"tag": "relay"}, "'relay'"),
        (None, {"tag": "harvest", "variety": "kalah"}, "not made in the variety 'kalah'"),
        (None, {"tag": "restraint", "difficulty": "easy"}, "never easy"),
        (1, {"tag": "hoarding"}, "is not made as a win in 1"),
        (5, {"tag": "starving", "variety": "oware"}, "is not made as a win in 5"),
    ],
)
def test_a_request_that_cannot_be_met_is_refused(win_in, asked, reason):
    with pytest.raises(InputError, match=reason):
        check_request(Request("mancala", options={"win_in": win_in}, **asked))


def test_every_shipped_win_keeps_its_promises_and_has_its_grade(wins):
    lengths = {(puzzle.variety, puzzle.win_in) for puzzle in wins}
    assert lengths == {(name, n) for name in ("kalah", "oware") for n in range(1, 7)} - {
        ("oware", 6)
    }
    for puzzle in wins:
        check_its_promises(puzzle)
        assert COMPOSER.grade(puzzle, NO_DEADLINE) is puzzle.difficulty, puzzle.id


@pytest.mark.parametrize("variety", ["kalah", "oware"])
def test_simulated_players_solve_fewer_at_each_grade(wins, variety):
    own = [puzzle for puzzle in wins if puzzle.variety == variety]
    for shares in success_rates(own, attempts=1).values():
        assert all(easier > harder for easier, harder in pairwise(shares))


def test_a_greedy_key_is_easy_however_long_the_win():
    puzzle = completed(LONG_AND_GREEDY, 4)
    assert puzzle.key_turn().gain == max(turn.gain for turn in each_turn(puzzle.position))
    assert (puzzle.difficulty, COMPOSER.score(puzzle, NO_DEADLINE)) == ("easy", 1)


def test_both_rules_is_set_truthfully_and_proved():
    for position in (SHARED, SHARED.replace("kalah", "kalah-empty")):
        puzzle = completed(position, 3)
        assert puzzle.both_rules
        assert str(verify(puzzle)) == "sound (checked by rules, search, plain)"
    assert "claims both_rules" in COMPOSER.why_not_daily(
        altered(puzzle, both_rules=False), NO_DEADLINE
    )


def test_a_puzzle_of_one_rule_is_sound_but_cannot_claim_both():
    composition = composed(UNSHARED)
    assert not composition.puzzle.both_rules
    assert "under kalah-empty this has a fault (there is a second key" in composition.remark
    (fault,) = verify(altered(composition.puzzle, both_rules=True)).faults
    assert fault.startswith("both_rules is claimed, but under kalah-empty")
    oware = completed("oware 1,1,1,0,1,3/19 1,1,1,0,5,1/13", 1)
    (fault,) = verify(altered(oware, both_rules=True)).faults
    assert "only Kalah has two capture rules" in fault


def test_a_flawed_draft_is_repaired_by_moving_a_seed():
    composition = composed("kalah 0,1,4,0,1,4/18 2,0,0,0,2,1/15", win_in=3)
    assert [flaw.kind for flaw in composition.flaws] == ["wrong-length"]
    repair = next(each for each in composition.repairs if str(each.puzzle.position) == SHARED)
    assert repair.text.startswith("Move a seed from the solver’s pit 2 to the solver’s pit 6.")
    assert repair.cells == ("2", "6")


def test_no_repair_leaves_a_game_that_is_won_already():
    repairs = composed("kalah 1,1,0,0,2,1/24 1,0,0,0,0,0/18").repairs
    assert repairs
    assert not any(RULES.why_no_win(repair.puzzle.position) for repair in repairs)


def test_an_oware_draft_is_searched_no_further_than_its_puzzles_go():
    draft = MancalaProblem.parse_draft({"position": "oware 4,4,4,4,4,4/0 4,4,4,4,4,4/0"})
    (flaw,) = COMPOSER.flaws(draft, NO_DEADLINE)
    assert flaw.text.startswith("Neither player can force a win in 5,")


@pytest.mark.parametrize("variant", [Variant.KALAH, Variant.OWARE])
def test_taking_a_turn_back_undoes_a_legal_turn(variant):
    game = list(islice(played_game(variant, Random(1)), 40))
    found = 0
    for before, position in pairwise(game):
        earlier = positions_before(position)
        found += before in earlier
        for each in earlier:
            assert position.seeds in (turn.after.seeds for turn in each_turn(each, to_the_end=True))
    assert found > len(game) / 2
