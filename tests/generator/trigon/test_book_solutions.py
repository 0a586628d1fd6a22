import re
from xml.etree import ElementTree

import pytest

from generator.books.games import Cut
from generator.games import explain
from generator.trigon.book import PAGES
from generator.trigon.book_emblems import picture_emblem
from generator.trigon.notes import parse_move
from puzzles.record import Difficulty
from puzzles.svg import COLOUR
from puzzles.trigon.board import parse_cells
from puzzles.trigon.drawing import centre
from puzzles.trigon.nicknames import nickname
from puzzles.trigon.pictures import PICTURES
from puzzles.trigon.record import Kind
from solver.deadline import NO_DEADLINE
from tests.samples import open_pool

PUZZLES = [
    next(
        each
        for each in open_pool("trigon").values()
        if (each.kind, each.difficulty) == (kind, grade)
    )
    for kind in Kind
    for grade in Difficulty
]
every_sort = pytest.mark.parametrize(
    "puzzle", PUZZLES, ids=lambda each: f"{each.difficulty} {each.kind}"
)


def in_order_of_deduction(puzzle):
    return [parse_move(move) for note in explain(puzzle) for move in note.moves]


def cell_at(puzzle, x, y):
    return min(puzzle.board, key=lambda cell: abs(complex(*centre(cell)) - complex(x, y)))


@every_sort
def test_pieces_are_numbered_as_the_site_deduces_them(puzzle):
    (diagram,) = PAGES.solution(puzzle, NO_DEADLINE).drawings
    svg, laid = ElementTree.fromstring(diagram.draw(COLOUR)), in_order_of_deduction(puzzle)
    drawn = [parse_cells(each.get("data-cells")) for each in svg.findall("{*}g[@data-cells]")]
    labels = [each for each in svg.findall("{*}text") if each.text.isdigit()]

    assert drawn == [cells for _, cells in laid]
    assert [int(label.text) for label in labels] == list(range(1, len(puzzle.hand) + 1))
    for label, cells in zip(labels, drawn, strict=True):
        middle = float(label.get("y")) - 0.35 * float(label.get("font-size"))
        assert cell_at(puzzle, float(label.get("x")), middle) in cells


@every_sort
def test_the_words_account_for_every_piece_and_point_only_at_what_is_drawn(puzzle):
    solution, laid = PAGES.solution(puzzle, NO_DEADLINE), in_order_of_deduction(puzzle)
    svg = ElementTree.fromstring(solution.drawings[0].draw(COLOUR))
    rings = svg.findall("{*}circle[@class='ring']")
    ringed = {cell_at(puzzle, float(ring.get("cx")), float(ring.get("cy"))) for ring in rings}
    numbers = []
    for text, lead in solution.paragraphs:
        numbers.append(int(re.fullmatch(r"Piece (\d+)\.", lead)[1]))
        placement = laid[numbers[-1] - 1]
        assert nickname(placement.piece) in text
        assert "marked" not in text
        assert ("ringed" in text) == bool(ringed & placement.cells)
        if passed := re.search(r"Pieces? (\d+)(?: to (\d+))?", text):
            numbers += range(int(passed[1]), int(passed[2] or passed[1]) + 1)
    assert numbers == list(range(1, len(laid) + 1))


@every_sort
def test_a_puzzle_that_needs_a_what_if_draws_a_wrong_turn(puzzle):
    solution = PAGES.solution(puzzle, NO_DEADLINE)
    assert bool(solution.steps) == any(note.supposed for note in explain(puzzle))
    for turn in solution.steps:
        svg = turn.draw(COLOUR)
        assert svg.count(">?<") == 1
        assert "marked" not in turn.caption or 'class="mark"' in svg


def test_a_solution_can_be_cut_down_to_its_diagram():
    solution = PAGES.solution(PUZZLES[-1], NO_DEADLINE)
    assert solution.after(Cut.TECHNIQUES).steps
    assert (solution.after(Cut.ROOM).steps, solution.after(Cut.ROOM).paragraphs) == (
        (),
        solution.paragraphs,
    )
    assert (solution.after(Cut.WORDS).paragraphs, solution.after(Cut.WORDS).drawings) == (
        (),
        [solution.alone],
    )


def test_every_picture_can_be_a_volumes_emblem():
    emblems = {picture_emblem(number).draw(COLOUR) for number in range(len(PICTURES))}
    assert len(emblems) == len(PICTURES)
