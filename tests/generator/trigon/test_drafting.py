"""A setter's draft: its flaws, its record, its repairs and its grade."""

from itertools import combinations, islice

import pytest
from hypothesis import given, settings

from generator.trigon import coaching
from generator.trigon.composer import COMPOSER
from generator.trigon.drafting import narrowing, repairs
from generator.trigon.drafting.changes import Change, Sort, changed
from generator.trigon.notes import cell_names, parse_move
from puzzles.errors import InputError, UndecidedError
from puzzles.trigon.board import BOARD, hexagon, parse_cells
from puzzles.trigon.judging import covered_by, is_solution
from puzzles.trigon.pieces import Colour
from puzzles.trigon.record import Kind, TrigonProblem
from puzzles.trigon.symmetry import SYMMETRIES
from solver.deadline import NO_DEADLINE, Deadline
from solver.trigon import cpsat_model
from tests.generator.trigon.shipped import some_shipped
from tests.generator.trigon.test_claims import assert_true
from tests.samples import WHALE
from tests.solver.trigon.problems import problem, small_problems

COOKED = problem("blue F, blue I4, red L5", board=hexagon(2) - parse_cells("p8,r9,t11"))
REVERSED = dict(zip(Colour, reversed(Colour), strict=True))


def flaws(draft):
    return list(COMPOSER.flaws(draft, NO_DEADLINE))


def bare(puzzle):
    return TrigonProblem.parse(puzzle.fields())


def lifting(placements):
    return [Change(Sort.GIVEN_LIFTED, laid.cells, laid.piece, laid.piece) for laid in placements]


def size(repair):
    return len(repair.kind.split("+"))


def repaired(draft, count=5):
    """Repairs, checked against all that they promise."""
    found = list(islice(COMPOSER.repairs(draft, NO_DEADLINE), count))
    assert len({repair.puzzle.id for repair in found}) == len(found)
    assert list(map(size, found)) == sorted(map(size, found))
    for repair in found:
        puzzle = repair.puzzle
        assert not COMPOSER.verify(puzzle, NO_DEADLINE).faults
        differing = (puzzle.board ^ draft.board) | covered_by({*puzzle.given} ^ {*draft.given})
        assert set(cell_names(differing | puzzle.cover ^ draft.cover)) == set(repair.cells)
    return found


@settings(max_examples=25)
@given(small_problems())
def test_a_draft_has_no_flaws_exactly_when_its_record_is_sound(draft):
    if next(COMPOSER.flaws(draft, NO_DEADLINE), None):
        with pytest.raises(InputError):
            COMPOSER.record_of(draft, NO_DEADLINE)
        sound = [bare(repair.puzzle) for repair in repaired(draft, 1)]
    else:
        sound = [draft]
    for each in sound:
        assert not flaws(each)
        puzzle = COMPOSER.record_of(each, NO_DEADLINE)
        assert not COMPOSER.verify(puzzle, NO_DEADLINE).faults
        assert (puzzle.board, set(puzzle.hand)) == (each.board, set(each.hand))
        # No generator would make these, and yet they are explained truly.
        assert_true(COMPOSER.explain(puzzle, NO_DEADLINE), puzzle)
        assert_true(coaching.hints(puzzle, (), NO_DEADLINE), puzzle)
        assert len(COMPOSER.answers(puzzle, NO_DEADLINE).steps) == len(puzzle.hand)


def test_each_solution_is_one_numbered_flaw():
    found = flaws(COOKED)
    solutions = [frozenset(map(parse_move, flaw.moves)) for flaw in found]
    expected = cpsat_model.solutions(COOKED, 1000)
    assert len(found) == len(expected) == 42
    assert set(solutions) == set(map(frozenset, expected))
    for number, (flaw, solution) in enumerate(zip(found, solutions, strict=True), start=1):
        assert flaw.kind == "other-solution"
        assert flaw.text.startswith(f"Solution {number} ")
        differing = solution - solutions[number == 1]
        assert flaw.cells == cell_names(covered_by(differing))
        assert flaw.text.count(" the ") == (1 if number == 1 else len(differing))


@pytest.mark.parametrize(
    ("draft", "causes", "first_repair"),
    [
        (problem("", board=hexagon(1)), ["The hand is empty"], "piece-added"),
        (
            problem("blue O, red I6", board=hexagon(1)),
            ["has 12 triangles, and the board has room for 6", "The red long bar fits nowhere"],
            "piece-removed",
        ),
        (
            problem("blue C5", board=hexagon(1), cover=hexagon(1)),
            ["has 5 triangles, and 6 must be covered"],
            "hole-added",
        ),
        (
            problem("blue O", board=hexagon(1) | parse_cells("a9"), cover="a9"),
            ["marked gap of 1 cell", "can cover the marked cell"],
            "star-removed",
        ),
        (
            problem("red O", ["blue:a9", "blue:r4,s4"], board=hexagon(1) | parse_cells("a9,r4,s4")),
            ["blue has left could join its groups"],
            "given-removed",
        ),
        (
            problem("blue I3, blue 2", board=hexagon(1)),
            ["An exhaustive search"],
            "hole-filled+hole-added",
        ),
    ],
)
def test_a_draft_without_a_solution_is_told_why_and_loosened(draft, causes, first_repair):
    found = flaws(draft)
    assert len(found) == len(causes)
    assert all(cause in flaw.text for cause, flaw in zip(causes, found, strict=True))
    assert repaired(draft, 1)[0].kind.startswith(first_repair)


def test_repairs_are_as_small_as_any_and_varied():
    solutions = cpsat_model.solutions(COOKED, 1000)
    filters = [{s for s in solutions if cell in covered_by(s)} for cell in COOKED.free]
    filters += [set(solutions) - covering for covering in filters]
    filters += [{s for s in solutions if laid in s} for laid in set().union(*solutions)]
    singles = [each for each in filters if len(each) == 1]
    pairs = [
        pair
        for pair in combinations([each for each in filters if len(each) > 1], 2)
        if len(pair[0] & pair[1]) == 1
    ]
    plans = list(repairs._plans(COOKED, NO_DEADLINE))
    assert sum(len(plan) == 1 for plan in plans) == len(singles) > 0
    assert sum(len(plan) == 2 for plan in plans) == min(len(pairs), narrowing._PLANS_A_SIZE)
    sorts = {change.sort for plan in plans for change in plan}
    assert sorts == {Sort.HOLE_ADDED, Sort.STAR_ADDED, Sort.GIVEN_ADDED}
    assert len(repaired(COOKED)) == 5


def test_a_symmetric_draft_is_not_given_one_repair_twelve_times():
    found = repaired(problem("blue C5", board=hexagon(1)))
    assert [repair.kind for repair in found] == ["hole-added"]
    assert found[0].text == f"Make a hole at {found[0].cells[0]}."


def test_a_draft_with_too_many_solutions_to_list_is_repaired_without_a_needless_change(monkeypatch):
    monkeypatch.setattr(repairs, "MOST_LISTED", 50)
    monkeypatch.setattr(repairs, "_TRIES", 2)
    draft = problem("blue F, blue G, red W", board=hexagon(3))
    plan = next(repairs._plans(draft, NO_DEADLINE))
    assert len(cpsat_model.solutions(changed(draft, plan), 2)) == 1
    for fewer in combinations(plan, len(plan) - 1):
        assert len(cpsat_model.solutions(changed(draft, fewer), 2)) == 2


def test_plans_beyond_the_exact_search_are_made_greedily(monkeypatch):
    monkeypatch.setattr(narrowing, "_STEPS", 1)
    monkeypatch.setattr(narrowing, "_ALWAYS_SEARCHED", 0)
    assert len(repaired(COOKED, 2)) == 2


def test_a_finish_stays_a_finish_without_stars():
    puzzle = next(each for each in some_shipped() if each.kind is Kind.FINISH)
    singles = [laid for laid in puzzle.given if len(laid.cells) == 1]
    draft = changed(bare(puzzle), lifting(singles[:2]))
    found = list(islice(COMPOSER.flaws(draft, NO_DEADLINE), 3))
    assert len(found) == 3
    assert all(is_solution(draft, list(map(parse_move, flaw.moves))) for flaw in found)
    kinds = [(repair.puzzle.kind, repair.puzzle.cover) for repair in repaired(draft, 3)]
    assert kinds == [(Kind.FINISH, frozenset())] * 3


def test_a_picture_is_named_by_its_outline_whatever_the_draft_claims():
    draft = TrigonProblem.parse(WHALE.fields() | {"picture": "fish"})
    assert draft.picture == "fish"
    assert COMPOSER.record_of(draft, NO_DEADLINE).picture == WHALE.picture == "whale"


def test_a_grade_does_not_depend_on_how_the_puzzle_is_turned_or_labelled():
    small = [puzzle for puzzle in some_shipped() if puzzle.board != BOARD and not puzzle.variety]
    for puzzle, symmetry in zip(small[::5], SYMMETRIES, strict=False):
        turned = puzzle.transformed(symmetry, REVERSED)
        mislabelled = turned.model_copy(update={"difficulty": None})
        assert COMPOSER.grade(mislabelled, NO_DEADLINE) is puzzle.difficulty
    record = COMPOSER.record_of(bare(turned), NO_DEADLINE)
    assert record == turned


@pytest.mark.parametrize("search", [COMPOSER.flaws, COMPOSER.repairs])
def test_at_the_deadline_nothing_is_guessed(search):
    with pytest.raises(UndecidedError):
        next(search(COOKED, Deadline.after(0)))
