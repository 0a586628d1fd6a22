from random import Random

import pytest

from generator.games import Request
from generator.runs import check_request, generate
from generator.trigon import coaching, tiling
from generator.trigon.composer import COMPOSER
from generator.trigon.cutting import Cutter
from generator.trigon.sketch import Sketch
from puzzles.errors import InputError
from puzzles.record import Difficulty
from puzzles.trigon.board import hexagon, regions
from puzzles.trigon.judging import is_solution
from puzzles.trigon.pictures import PICTURES
from puzzles.trigon.record import Kind, TrigonPuzzle
from solver.deadline import NO_DEADLINE
from solver.trigon.deduction.areas import area_of


def first(seed=1, **asked):
    return next(generate(Request("trigon", **asked), 1, seed))


@pytest.mark.parametrize("difficulty", Difficulty)
def test_a_large_tiling_of_any_grade_is_a_picture_that_both_engines_prove(difficulty):
    puzzle = first(difficulty=difficulty, options={"pieces": 12})
    assert (puzzle.kind, puzzle.variety, len(puzzle.hand)) == (Kind.TILING, "large", 12)
    assert puzzle.board == PICTURES[puzzle.picture].cells
    assert TrigonPuzzle.model_validate_json(puzzle.to_json()) == puzzle
    assert len(regions(puzzle.free)) == 1
    proof = COMPOSER.verify(puzzle, NO_DEADLINE)
    assert (proof.faults, proof.engines) == ((), ("cpsat", "constraint"))
    assert coaching.grade(puzzle) is difficulty
    assert "trial" not in {note.topic for note in COMPOSER.explain(puzzle, NO_DEADLINE)}


def test_the_large_variety_is_the_same_for_one_seed():
    puzzle = first(difficulty="medium", variety="large")
    assert 12 <= len(puzzle.hand) <= 16
    assert puzzle == first(difficulty="medium", variety="large")


@pytest.mark.parametrize("pieces", [4, 9, 10])
def test_the_hand_has_the_size_asked_for(pieces):
    puzzle = first(difficulty="medium", tag="tiling", options={"pieces": pieces})
    assert (len(puzzle.hand), puzzle.variety, bool(puzzle.picture)) == (pieces, "", pieces == 10)


@pytest.mark.parametrize(
    ("asked", "cause"),
    [
        ({"options": {"pieces": 3}}, "from 4 to 20 pieces in hand, not 3"),
        ({"options": {"pieces": 21}}, "from 4 to 20 pieces in hand, not 21"),
        ({"options": {"pieces": 11}, "variety": "large"}, "from 12 to 20"),
        ({"options": {"pieces": 17}, "difficulty": "easy"}, "an easy tiling has at most 16"),
        ({"options": {"pieces": 5}, "tag": "fit"}, "only a tiling"),
        ({"variety": "large", "tag": "finish"}, "only a tiling"),
    ],
)
def test_a_size_that_cannot_be_made_is_refused(asked, cause):
    with pytest.raises(InputError, match=cause):
        check_request(Request("trigon", **asked))


def test_every_picture_has_room_for_a_large_tiling():
    assert tiling.pictures_for(12, Difficulty.EXPERT) == list(PICTURES)


def test_cuttings_fill_the_outline_by_the_rules():
    outline = area_of(hexagon(4) - hexagon(1))
    layouts = list(Cutter(outline, 17, Random(1)).layouts(15))
    assert layouts
    for layout in layouts:
        puzzle = Sketch(outline, (), layout, outline).puzzle(Kind.TILING, Difficulty.EASY)
        assert is_solution(puzzle, puzzle.solution)
