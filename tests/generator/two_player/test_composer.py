import pytest

from generator.games import Request
from generator.runs import generate
from generator.two_player.soundness import study_of
from generator.verifying import verify
from puzzles.errors import InputError
from puzzles.games import parse_puzzle
from puzzles.links import parse_token, problem_token
from solver.deadline import NO_DEADLINE
from solver.two_player.analyst import Analyst
from solver.two_player.engine import Engine
from solver.two_player.plain_search import PlainSearch
from tests.tiny_games import NAMES, tiny_game
from tests.tiny_games.trials import completed, fastest, puzzle_of


def altered(puzzle, **fields):
    return parse_puzzle(puzzle.fields() | {"id": ""} | fields)


@pytest.mark.parametrize("name", NAMES)
def test_its_rules_alone_give_a_game_sound_puzzles(name):
    request = Request(name, options={"win_in": 2})
    puzzles = list(generate(request, 2, seed=1))
    assert puzzles == list(generate(request, 2, seed=1))
    for puzzle in puzzles:
        assert fastest(puzzle.rules, puzzle.position, 2) == {puzzle.main_line()[0].move: 2}
        assert parse_puzzle(puzzle.fields()) == puzzle
        assert parse_token(problem_token(puzzle)).computed_id() == puzzle.id
        assert str(verify(puzzle)) == "sound (checked by rules, plain)"


@pytest.mark.parametrize(
    ("name", "win_in", "change", "fault"),
    [
        ("noughts", 1, {"solution": ["6", "4", "2"]}, "the solution stops short of a win"),
        ("noughts", 2, {"position": "x...o...."}, "wrong N: the mover cannot force a win in 2"),
        ("heaps", 1, {"solution": ["a4", "b1"]}, "the solution must end with the solver's turn"),
        ("heaps", 1, {"solution": ["b1", "a3", "a1"]}, "the solution ends with a win for the def"),
        ("heaps", 1, {"solution": ["a3"]}, "the solution stops short of a win"),
        ("pits", 3, {"solution": ["3"]}, "the solution is not a legal line: 3 is not a legal"),
        ("doors", 2, {"solution": ["3=prize"]}, "weak defence: 3=prize, move 1"),
        ("doors", 2, {"solution": ["1=prize"]}, "1, move 1 of the solution, does not force"),
        ("doors", 2, {"solution": ["3", "wait", "1"]}, "the solution is not a legal line: 3 needs"),
        ("doors", 3, {"position": "123456/3"}, "there is a second key: 3 and 4"),
    ],
)
def test_each_way_of_being_unsound_is_named(name, win_in, change, fault):
    assert verify(altered(puzzle_of(name, win_in), **change)).faults[0].startswith(fault)


def test_a_move_that_draws_is_a_try_and_one_that_loses_by_itself_is_not():
    analyst = tiny_game("pits").solver.analyst(None, 1)
    turns = analyst.safe_turns(analyst.rules.parse_position("0,2,1,0,0,0,1,0"))
    assert [turn.result for turn in turns] == ["draw", "win"]
    analyst = tiny_game("heaps").solver.analyst(None, 1)
    assert [turn.move for turn in analyst.safe_turns(analyst.rules.parse_position("2,0,0"))] == [
        "a1"
    ]


def test_keys_with_one_idea_count_as_one(monkeypatch):
    puzzle = completed("heaps", "3,3,3", 3)
    assert not verify(puzzle).faults
    monkeypatch.setattr(puzzle.rules, "idea", lambda turn: turn.move)
    assert verify(puzzle).faults == ("there is a second key: a3, b3 and c3 each win in 3",)


class Fast(Engine):
    """A fast engine, which can be told to miss the loss of one position."""

    def __init__(self, rules, overlooked=None):
        super().__init__(rules, 3)
        self._plain, self._overlooked = PlainSearch(rules, 3), overlooked

    def wins_within(self, position, turns, deadline):
        return self._plain.wins_within(position, turns, deadline)

    def loses_within(self, position, turns, deadline):
        is_seen = str(position) != self._overlooked
        return is_seen and self._plain.loses_within(position, turns, deadline)


def test_the_plain_search_overrules_a_fast_engine_that_misses_a_second_key(monkeypatch):
    game = tiny_game("noughts")
    monkeypatch.setattr(game.solver, "engine", lambda *_: Fast(game.rules))
    assert str(verify(puzzle_of("noughts", 2))) == "sound (checked by rules, search, plain)"

    cooked = altered(puzzle_of("noughts", 2), position="..x.xoo..", solution=["1", "2", "9"])
    monkeypatch.setattr(game.solver, "engine", lambda *_: Fast(game.rules, ".oo.oxx.."))
    (fault,) = verify(cooked).faults
    assert fault.startswith("the search and the audit disagree")
    assert "there is a second key" in fault


@pytest.mark.parametrize(
    ("wanted", "message"),
    [
        ({"options": {"win_in": 4}}, "a win in 1 to 3, not in 4"),
        ({"options": {"win_in": 1}, "tag": "long"}, "too short for the theme"),
        ({"difficulty": "expert"}, "a win in 1, 2 or 3 is always easy, medium or hard, never"),
    ],
)
def test_a_request_that_the_game_cannot_meet_is_refused(wanted, message):
    with pytest.raises(InputError, match=message):
        tiny_game("noughts").composer.check_request(Request("noughts", **wanted))


def test_a_drawn_problem_cannot_be_completed():
    game = tiny_game("noughts")
    problem = game.problem.parse({"position": "x...o....", "win_in": 3})
    with pytest.raises(InputError, match="not a sound puzzle: wrong N"):
        game.composer.complete(problem, NO_DEADLINE)


def test_a_solution_is_published_as_the_game_writes_it():
    puzzle = puzzle_of("doors", 2)
    assert altered(puzzle, solution=["3 = LEFT", "Wait", "１"]).published() == puzzle


def test_grading_looks_no_further_than_the_horizon():
    game = tiny_game("noughts")
    analyst = Analyst(PlainSearch(game.rules, horizon=1))
    study = study_of(analyst, puzzle_of("noughts", 1).position, 1)
    assert [game.composer.grader.turns_survived(study, turn) for turn in study.tries] == [1]
    assert game.composer.grader.lateness(study) == 0
