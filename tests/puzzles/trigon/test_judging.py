import pytest

from puzzles.trigon.board import format_cells, hexagon
from puzzles.trigon.judging import faults, is_solution
from tests.solver.trigon.problems import placement, problem

PUZZLE = problem("blue 2, red 1", ["blue:r9"], board=hexagon(2))


def judged(puzzle, *laid):
    found = faults(puzzle, [placement(text) for text in laid])
    return [(fault.kind, format_cells(fault.cells)) for fault in found]


@pytest.mark.parametrize(
    ("laid", "fault"),
    [
        (["blue:u9,v9"], ("off_board", "v9")),
        (["blue:o9,u9"], ("not_a_piece", "o9,u9")),
        (["blue:"], ("not_a_piece", "")),
        (["green:o9"], ("not_in_hand", "o9")),
        (["blue:o9"], ("not_in_hand", "o9")),
        (["red:o9", "red:u9"], ("piece_reused", "u9")),
        (["red:r9"], ("overlap", "r9")),
        (["red:t9", "blue:t9,u9"], ("overlap", "t9")),
        (["blue:s9,t9"], ("side_contact", "r9,s9")),
    ],
)
def test_rules_broken_at_once(laid, fault):
    assert judged(PUZZLE, *laid) == [fault]


def test_each_faulty_piece_is_reported():
    assert [kind for kind, _ in judged(PUZZLE, "red:r9", "blue:s9,t9")] == [
        "overlap",
        "side_contact",
    ]


def test_other_colours_touch_freely_and_a_point_joins():
    assert is_solution(PUZZLE, [placement("red:s9"), placement("blue:t9,u9")])


def test_a_corner_against_the_middle_of_a_side_joins():
    assert judged(problem("blue 1", ["blue:p15,q15,r15"]), "blue:q14") == []


def test_the_layout_is_judged_only_when_the_hand_is_empty():
    puzzle = problem("blue 2, red 1", ["blue:a9"], starts="r4", cover="r15,a9")
    assert judged(puzzle, "blue:r9,s9") == []
    assert not is_solution(puzzle, [placement("blue:r9,s9")])
    assert judged(puzzle, "blue:r9,s9", "red:r4") == [
        ("not_on_start", "a9,r9,s9"),
        ("no_contact", "r9,s9"),
        ("not_covered", "r15"),
    ]


def test_a_colour_with_nothing_in_hand_is_judged_too():
    puzzle = problem("red 1", ["blue:a9", "blue:r9,s9"])
    assert [kind for kind, _ in judged(puzzle, "red:r4")] == ["no_contact"]
