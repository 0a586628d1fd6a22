"""Every way of listing solutions gives each one, once."""

from itertools import islice

import pytest
from hypothesis import given, settings

from puzzles.errors import UndecidedError
from puzzles.trigon.board import hexagon, parse_cells
from puzzles.trigon.judging import is_solution
from puzzles.trigon.pieces import ALL_PIECES
from puzzles.trigon.record import TrigonProblem
from solver.deadline import NO_DEADLINE, Deadline
from solver.trigon import cpsat_model, listing
from solver.trigon.listing import every_layout, placements_of, some_layouts
from tests.reference import json_lines
from tests.solver.trigon.problems import brute_force, problem, small_problems

SNUG = problem("blue F, blue I4, red G, red 2", board=hexagon(2) - parse_cells("p8,q8"))


def solutions(stated, layouts):
    found = [frozenset(placements_of(stated, layout)) for layout in layouts]
    assert len(set(found)) == len(found)
    return set(found)


@settings(max_examples=40)
@given(small_problems())
def test_backtracking_agrees_with_the_plain_rules(stated):
    layouts, is_all = some_layouts(stated, 10**6, 10**6, NO_DEADLINE)
    assert is_all
    assert solutions(stated, layouts) == brute_force(stated)


def test_it_finds_the_reference_counts():
    for line in json_lines("trigon/counts.jsonl"):
        stated = TrigonProblem.parse(line["puzzle"])
        assert len(solutions(stated, every_layout(stated, NO_DEADLINE))) == line["solutions"]


@pytest.mark.parametrize(
    "limits",
    [
        {},
        {"_FIRST_PATIENCE": 3, "_POSITIONS_AN_EFFORT": 1, "_SOLUTIONS_A_TURN": 50},
        {"_FIRST_PATIENCE": 3, "_POSITIONS_AN_EFFORT": 10**4},
        {"_FIRST_PATIENCE": 3, "SMALL_HAND": 1, "MOST_PLACES_FOR_PROOF": 0},
    ],
    ids=["backtracking", "cp-sat", "in turns", "around one"],
)
def test_engines_that_take_over_from_each_other_lose_nothing(monkeypatch, limits):
    for name, value in limits.items():
        monkeypatch.setattr(listing, name, value)
    expected = set(map(frozenset, cpsat_model.solutions(SNUG, 1000)))
    assert 50 < len(expected) < 1000
    assert solutions(SNUG, every_layout(SNUG, NO_DEADLINE)) == expected


def test_a_quick_look_says_when_it_stopped_early():
    assert not some_layouts(SNUG, 1000, 2, NO_DEADLINE).is_all
    layouts, is_all = some_layouts(SNUG, 3, 1000, NO_DEADLINE)
    assert (len(layouts), is_all) == (3, False)


def test_the_whole_box_on_the_empty_board_is_listed_lazily_until_the_deadline():
    whole = TrigonProblem(hand=ALL_PIECES)
    found = solutions(whole, islice(every_layout(whole, NO_DEADLINE), 4))
    assert [is_solution(whole, list(each)) for each in found] == [True] * 4
    with pytest.raises(UndecidedError):
        next(every_layout(whole, Deadline.after(0)))
