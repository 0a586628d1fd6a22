import pytest
from hypothesis import assume, given
from hypothesis import strategies as st

from puzzles.errors import InputError
from puzzles.trigon.board import BOARD
from puzzles.trigon.judging import is_solution
from puzzles.trigon.pieces import Colour
from puzzles.trigon.record import TrigonProblem
from puzzles.trigon.symmetry import SYMMETRIES
from tests.puzzles.trigon.wording import english_left
from tests.reference import json_lines
from tests.samples import SAMPLES

PROBLEMS = [TrigonProblem.parse(row["puzzle"]) for row in json_lines("trigon/counts.jsonl")]
PUZZLES = [puzzle for puzzle in SAMPLES if puzzle.game == "trigon"]
SINGLE = {"colour": "red", "piece": "1"}


@given(
    st.sampled_from(PUZZLES),
    st.sampled_from(SYMMETRIES),
    st.sampled_from([(0, 0), (1, 1), (-2, 4), (0, -6)]),
    st.permutations(list(Colour)),
)
def test_one_id_is_one_picture(puzzle, turning, shift, colours):
    recolouring = dict(zip(Colour, colours, strict=True))
    moved = puzzle.transformed(turning._replace(shift=shift), recolouring)
    assume(moved.board <= BOARD)
    assert is_solution(moved, moved.solution)
    assert moved.published() == puzzle


def test_ids_are_pinned_and_tell_problems_apart():
    ids = [problem.computed_id() for problem in PROBLEMS]
    assert ids[:3] == ["afb272fa8169e250", "0af10ffe50e5e7e6", "39081ef0601b2b09"]
    assert len(set(ids)) == len(set(PROBLEMS))


def test_the_canonical_form_lies_on_the_board_even_from_corner_to_corner():
    for board in ("a9,ai10", "i1,aa18,a10", "i18"):
        canonical = TrigonProblem.parse({"board": board, "hand": [SINGLE]}).canonical()
        assert canonical.board <= BOARD


def test_fields_as_people_write_them():
    typed = {
        "board": ["R15", "q15"],
        "cover": None,
        "hand": [{"colour": "Red", "piece": 1}],
        "by": "me",
    }
    assert TrigonProblem.parse(typed) == TrigonProblem.parse({"board": "q15,r15", "hand": [SINGLE]})


@pytest.mark.parametrize(
    ("fields", "cause"),
    [
        ({"board": "a1"}, "board: a1 is off the board"),
        ({"board": ""}, "no cells"),
        ({"board": "r15", "cover": "q15"}, "cover: q15 is off the board"),
        ({"covers": "r15"}, "did you mean 'cover'"),
        ({"starts": "15r"}, "starts: '15r' is not a cell"),
        ({"hand": [SINGLE, SINGLE]}, "red 1 appears twice"),
        ({"hand": [{"colour": "red", "piece": "Z9"}]}, r"hand\[0\]\.piece: there is no piece 'Z9'"),
        ({"hand": [{"colour": "pink", "piece": "1"}]}, r"hand\[0\]\.colour"),
        ({"given": [{"colour": "red", "cells": "r15,r4"}]}, "do not make a piece"),
        (
            {"given": [{"colour": "blue", "cells": cells} for cells in ("r15", "q15,r15")]},
            "overlap",
        ),
        ({"given": [{"colour": "blue", "cells": cells} for cells in ("r15", "p15,q15")]}, "a side"),
    ],
)
def test_a_bad_problem_names_its_cause(fields, cause):
    with pytest.raises(InputError, match=cause) as caught:
        TrigonProblem.parse({"hand": [SINGLE]} | fields)
    assert english_left(caught.value) == []


def test_a_later_format_is_refused():
    with pytest.raises(InputError, match="reads format 1, not 2"):
        TrigonProblem.parse({"hand": [SINGLE], "format": 2})
