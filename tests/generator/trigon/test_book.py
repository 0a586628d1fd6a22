import re
from xml.etree import ElementTree

import pytest

from generator.books.drawings import MM, Room
from generator.books.games import Use
from generator.books.layout.grids import Page, fits
from generator.books.layout.manuscript import Entry
from generator.books.paper import SIZES, Style
from generator.games import COMPOSERS
from generator.trigon.book import PAGES
from generator.trigon.book_diagrams import View
from generator.trigon.book_regions import idle_cells, region_in_play
from generator.trigon.book_rules import CONTACTS, FIRST_PIECE
from puzzles.links import portable_link
from puzzles.svg import MONOCHROME
from puzzles.trigon.board import BOARD, Cell, cells_beside, cells_touching, parse_cell, parse_cells
from puzzles.trigon.drawing import SIDE, centre, stars_of
from puzzles.trigon.nicknames import nickname
from puzzles.trigon.pictures import PICTURES
from puzzles.trigon.pieces import SHAPES, Colour, Piece, Placement
from puzzles.trigon.record import Kind, TrigonProblem
from solver.deadline import NO_DEADLINE
from solver.trigon.area_problem import AreaProblem
from solver.trigon.deduction.areas import members
from solver.trigon.deduction.placement_index import PlacementIndex
from tests.samples import SAMPLES, WHALE, open_pool

PUZZLES = [*PAGES.examples(), WHALE, *(puzzle for puzzle in SAMPLES if puzzle.game == "trigon")]
FINISH = next(puzzle for puzzle in PAGES.examples() if puzzle.kind is Kind.FINISH)
ORDINALS = ["first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth", "ninth"]


def test_each_kind_has_a_sound_example():
    assert sorted(example.kind for example in PAGES.examples()) == sorted(Kind)
    for example in PAGES.examples():
        assert example.id == example.computed_id()
        assert not COMPOSERS["trigon"].verify(example, NO_DEADLINE).faults


@pytest.mark.parametrize("example", PAGES.examples(), ids=lambda example: example.kind)
def test_a_worked_example_has_one_picture_for_each_piece(example):
    (passage,) = PAGES.worked_examples([example], NO_DEADLINE)
    assert len(passage.steps) == len(example.hand)


@pytest.mark.parametrize(("second", "allowed", "caption"), CONTACTS)
def test_each_picture_of_a_contact_shows_what_its_caption_says(second, allowed, caption):
    assert second.piece
    assert second.cells & cells_touching(FIRST_PIECE.cells)
    shares_a_side = bool(second.cells & cells_beside(FIRST_PIECE.cells))
    assert allowed == (second.colour is not FIRST_PIECE.colour or not shares_a_side)
    assert allowed == caption.startswith("Right")


@pytest.mark.parametrize("puzzle", PUZZLES, ids=lambda puzzle: puzzle.kind)
def test_triangles_can_be_shaded_and_the_whole_hand_is_drawn(puzzle):
    for diagram in PAGES.diagrams(puzzle):
        assert diagram.least * SIDE >= 6 * MM
        assert diagram.draw(MONOCHROME).count('class="seams"') == len(puzzle.hand)


@pytest.mark.parametrize("puzzle", PUZZLES, ids=lambda puzzle: puzzle.kind)
def test_the_region_in_play_holds_the_solution_and_all_that_touches_it(puzzle):
    laid = frozenset().union(*(cells for _, cells in puzzle.solution))
    assert laid | (cells_touching(laid) & puzzle.board) <= region_in_play(puzzle)


@pytest.mark.parametrize("pieces", [10, 20])
def test_every_picture_fits_the_smallest_page_whole_with_its_hand_and_a_code(pieces):
    hand = tuple(Piece(colour, shape) for colour in Colour for shape in list(SHAPES)[::3][:5])
    link = portable_link("https://puzzles.example.org/trikuan", WHALE)
    for name, picture in PICTURES.items():
        puzzle = WHALE.model_copy(
            update={"board": picture.cells, "given": (), "hand": hand[:pieces]}
        )
        entry = Entry(1, puzzle, "", puzzle.task(), "", PAGES.diagrams(puzzle), link)
        assert fits(Page([entry]), Style(SIZES["a5"], large_print=True)), name
        assert region_in_play(puzzle) == picture.cells


def test_a_finish_is_cropped_unless_a_colour_depends_on_what_is_far_away():
    assert len(region_in_play(FINISH)) < len(BOARD) / 2
    colour = FINISH.hand[0].colour
    adrift = [
        each for each in FINISH.given if each.colour != colour or not each.cells & FINISH.starts
    ]
    assert region_in_play(FINISH.model_copy(update={"given": tuple(adrift)})) == BOARD


@pytest.mark.parametrize("puzzle", PUZZLES, ids=lambda puzzle: puzzle.kind)
def test_counting_along_a_hints_row_finds_the_cell_that_the_site_would_mark(puzzle):
    look, nudge = PAGES.hints(puzzle, NO_DEADLINE)
    assert "marked" not in look + nudge
    place, noun, number = re.search(
        r"the (\w* ?)(empty triangle|star) in row\xa0(\d+)", nudge
    ).groups()
    shown = region_in_play(puzzle)
    row = min(shown).row - 1 + int(number)
    counted = puzzle.cover if noun == "star" else shown - idle_cells(puzzle)
    cells = sorted(cell for cell in puzzle.free & counted if cell.row == row)
    indices = {"": 0, "last": -1} | {word: index for index, word in enumerate(ORDINALS)}
    index = indices[place.strip()] if place.strip() in indices else int(place[:-3]) - 1

    notes = COMPOSERS["trigon"].hints(puzzle, None, NO_DEADLINE)
    assert cells[index] == parse_cell(
        next(each for each in notes if each.topic == "nudge").cells[0]
    )


@pytest.mark.parametrize("puzzle", PUZZLES, ids=lambda puzzle: puzzle.kind)
@pytest.mark.parametrize("use", list(Use))
def test_rows_are_numbered_from_the_bottom(puzzle, use):
    svg = ElementTree.fromstring(PAGES.diagrams(puzzle, use)[0].draw(MONOCHROME))
    numbers = svg.findall(".//{*}text[@text-anchor='end']")
    upwards = [int(each.text) for each in sorted(numbers, key=lambda each: -float(each.get("y")))]
    assert upwards == list(range(1, len(numbers) + 1)) != []


def test_fading_hides_nothing_that_a_piece_in_hand_could_touch():
    finishes = [each for each in open_pool("trigon").values() if each.kind is Kind.FINISH][:25]
    for puzzle in finishes:
        faded = idle_cells(puzzle)
        index = PlacementIndex(AreaProblem.of(puzzle))
        for option in members(index.start().fitting):
            cells = index.placement(option).cells
            assert not faded & (cells | (cells_touching(cells) - puzzle.free))
        assert all(cells <= faded or not cells & faded for _, cells in puzzle.given)
    assert sum(len(idle_cells(each)) for each in finishes) > len(finishes) * len(BOARD) / 2
    assert not idle_cells(WHALE)


def test_a_card_has_every_given_piece_of_a_finish_in_full():
    for diagram in PAGES.diagrams(FINISH, Use.CARD):
        initials = re.findall(r">[BYRG]</text>", diagram.draw(MONOCHROME))
        assert len(initials) == len(FINISH.given) + len(FINISH.hand) == 88


@pytest.mark.parametrize("puzzle", PUZZLES, ids=lambda puzzle: puzzle.kind)
def test_a_description_is_enough_to_rebuild_the_board(puzzle):
    text = PAGES.diagrams(puzzle, Use.CARD)[0].describe()
    bottom, left = min(puzzle.board).row, min(cell.column for cell in puzzle.board)
    read = {}
    for row, way, column, runs in re.findall(
        r"Row (\d+), .*? points (\w+) in column (\d+): (.*?)\.", text
    ):
        cell = Cell(bottom + int(row) - 1, left + int(column) - 1)
        assert cell.points_up == (way == "up")
        for count, content in (run.split(" ", 1) for run in runs.split(", ")):
            read |= {cell.shifted(0, step): content for step in range(int(count))}
            cell = cell.shifted(0, int(count))
    assert {cell for cell in read if read[cell] not in ("off the board", "hole")} == puzzle.board
    assert {cell for cell in read if read[cell].startswith("empty")} == puzzle.free
    assert {cell for cell in read if "starred" in read[cell]} == stars_of(puzzle)
    for given in puzzle.given:
        assert all(read[cell].startswith(nickname(given.piece)) for cell in given.cells)
    assert text.endswith(f"In hand: {', '.join(map(nickname, puzzle.hand))}.")


def test_the_cut_outs_are_all_88_pieces_at_the_scale_of_their_board():
    room = Room(330, 400)
    drawings = [extra.drawing for extra in PAGES.extras(["pieces"], room)]
    assert sum(drawing.draw(MONOCHROME).count('class="piece ') for drawing in drawings) == 88
    scales = [drawing.scale_in(room) for drawing in drawings]
    assert scales == pytest.approx([scales[0]] * len(scales))
    assert PAGES.extras(["board"], room) == []


def test_a_pieces_initial_stays_clear_of_the_marked_cell():
    bar = Placement(Colour.RED, parse_cells("m15,n15,o15,p15,q15,r15"))
    for cell in bar.cells:
        view = View(TrigonProblem(hand=()), bar.cells, laid=[bar], marked=[cell])
        svg = ElementTree.fromstring(view.drawing(1, 1).draw(MONOCHROME))
        (initial,) = svg.findall(".//{*}text")
        assert abs(float(initial.get("x")) - centre(cell)[0]) >= SIDE
