import pytest

from generator.mancala.bank import proving
from generator.mancala.composer import COMPOSER
from puzzles.errors import InputError, UndecidedError
from puzzles.mancala.position import Position
from puzzles.mancala.record import MancalaProblem, MancalaPuzzle
from solver.deadline import NO_DEADLINE, Deadline
from tests.generator.mancala.bank.banks import AVALANCHE, KALAH, ONE_RULE, record

START = "kalah 4,4,4,4,4,4/0 4,4,4,4,4,4/0"
ENDING = "kalah 0,0,0,0,2,1/30 0,0,1,1,0,0/13"


def altered(given, **changes):
    return MancalaPuzzle.parse(record(given).fields() | changes)


@pytest.mark.parametrize("position", [KALAH, AVALANCHE, ONE_RULE])
def test_a_sound_record_is_proved_by_both_engines_and_follows_from_its_link(position):
    puzzle = record(position)
    proof = COMPOSER.verify(puzzle, NO_DEADLINE)
    assert (proof.faults, proof.engines) == ((), ("rules", "search", "plain"))
    assert COMPOSER.complete(MancalaProblem.unpack(puzzle.pack()), NO_DEADLINE) == puzzle


BARE = {"themes": [], "both_rules": False}


@pytest.mark.parametrize(
    ("position", "changes", "fault"),
    [
        (KALAH, {"bank": 16}, "wrong bank: the most that a turn adds is 15, by 1-6-2-6-5"),
        (KALAH, {"bank": 7, "solution": ["4-6-1-6-2-6-5"], **BARE}, "wrong bank"),
        (KALAH, {"position": START, "bank": 2, "solution": ["3-4"], **BARE}, "3-4, 3-5 and 3-6"),
        (KALAH, {"position": ENDING, "bank": 3, "solution": ["6-5-6"], **BARE}, "ends the game"),
        (KALAH, {"solution": ["3"]}, "not a legal line: 3 is illegal: pit 3 is empty"),
        (KALAH, {"solution": ["1-6"]}, "not a whole turn"),
        (KALAH, {"solution": ["1-6-2-6-5", "1"]}, "has only one turn"),
        (KALAH, {"solution": []}, "the solution is empty"),
        (KALAH, {"solution": ["5"]}, "wrong solution: 5 adds 1, and not 15"),
        (KALAH, {"themes": ["relay"]}, "false theme"),
        (KALAH, {"themes": ["starving"]}, "false theme"),
        (KALAH, {"themes": ["luck"]}, "not a known theme"),
        (AVALANCHE, {"both_rules": True}, "only Kalah has two capture rules"),
        (ONE_RULE, {"both_rules": True}, "under kalah-empty there is a fault: there is a second"),
    ],
)
def test_each_fault_is_named(position, changes, fault):
    assert fault in COMPOSER.verify(altered(position, **changes), NO_DEADLINE).faults[0]


def test_the_plain_search_catches_an_engine_that_misses_a_turn(monkeypatch):
    puzzle = altered(KALAH, position=START, bank=2, solution=["3-4"], **BARE)
    best = proving.best_turns(puzzle.position)
    monkeypatch.setattr(proving, "best_turns", lambda *_: best._replace(moves=("3-4",)))
    assert "disagree" in COMPOSER.verify(puzzle, NO_DEADLINE).faults[0]


def test_a_deadline_leaves_it_undecided_unless_the_rules_have_found_a_fault():
    with pytest.raises(UndecidedError):
        COMPOSER.verify(record(KALAH), Deadline(0))
    with pytest.raises(UndecidedError):
        proving.plain_best_turns(Position("avalanche 9,9,9,9,9,9/0 9,9,9,9,9,9/0"), Deadline(0))
    proof = COMPOSER.verify(altered(KALAH, solution=["3"]), Deadline(0))
    assert proof.faults
    assert proof.engines == ("rules",)


def test_an_unsound_problem_is_neither_completed_nor_explained():
    puzzle = altered(KALAH, bank=7, solution=["4-6-1-6-2-6-5"])
    for method in (COMPOSER.complete, COMPOSER.explain, COMPOSER.answers):
        with pytest.raises(InputError, match="not a sound puzzle: wrong bank"):
            method(puzzle, NO_DEADLINE)
