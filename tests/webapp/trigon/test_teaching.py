import pytest

from puzzles.trigon.board import cells_around, points_of
from puzzles.trigon.faults import FaultKind
from puzzles.trigon.judging import is_solution
from puzzles.trigon.pieces import SHAPES, Placement, orientation_of, places
from webapp.trigon.teaching import DIAGRAMS, LESSONS

BY_TITLE = {diagram.title: diagram for diagram in DIAGRAMS}


def answers(problem):
    ((colour, shape),) = problem.hand
    tries = [Placement(colour, cells) for cells in places(shape, problem.free)]
    return [laid for laid in tries if is_solution(problem, [laid])], tries


@pytest.mark.parametrize("name", LESSONS)
def test_a_lesson_can_be_passed_and_failed(name):
    right, tries = answers(LESSONS[name])
    assert 0 < len(right) < len(tries)


def test_the_first_lesson_needs_a_turn():
    (laid,), _ = answers(LESSONS["laying"])
    assert orientation_of(laid.cells) != orientation_of(SHAPES[laid.piece.shape])


def test_each_diagram_shows_what_its_title_says():
    kinds = {title: [fault.kind for fault in BY_TITLE[title].faults] for title in BY_TITLE}
    assert kinds == {
        "Corner to corner": [],
        "Corner against side": [],
        "Different colours": [],
        "Side to side": [FaultKind.SIDE_CONTACT],
        "Apart": [FaultKind.NO_CONTACT],
    }


@pytest.mark.parametrize(
    ("title", "is_mid_side"), [("Corner to corner", False), ("Corner against side", True)]
)
def test_the_two_kinds_of_contact_differ(title, is_mid_side):
    pieces = BY_TITLE[title].first.cells, BY_TITLE[title].second.cells
    (point,) = points_of(pieces[0]) & points_of(pieces[1])
    triangles_at_point = [len(cells.intersection(cells_around(point))) for cells in pieces]
    assert (3 in triangles_at_point) == is_mid_side
