from benchmarks.trigon_photos.layouts import with_side_contact
from puzzles.trigon.board import BOARD, cells_beside, parse_cell
from puzzles.trigon.pieces import Colour
from solver.deadline import NO_DEADLINE, Deadline
from solver.trigon.photo.settling import settle
from tests.puzzles.trigon.games import BLUE, SOLITAIRE, laid

BLUE_CELL = min(next(cells for _, cells in BLUE if len(cells) == 6))


def contents_of(layout):
    return dict.fromkeys(sorted(BOARD)) | {
        cell: colour for colour, cells in layout for cell in cells
    }


def settled(layout, doubts, deadline=NO_DEADLINE):
    sure = {cell: {content: 0} for cell, content in contents_of(layout).items()}
    return settle(sure | doubts, deadline)


def test_the_box_confirms_a_cell_that_looks_right():
    contents, unsure = settled(SOLITAIRE, {BLUE_CELL: {Colour.BLUE: 0, Colour.GREEN: 1, None: 2}})
    assert (contents, unsure) == (contents_of(SOLITAIRE), frozenset())


def test_the_box_corrects_a_cell_that_looks_wrong_and_leaves_it_unsure():
    contents, unsure = settled(SOLITAIRE, {BLUE_CELL: {Colour.GREEN: 0, Colour.BLUE: 3}})
    assert (contents, unsure) == (contents_of(SOLITAIRE), {BLUE_CELL})


def test_a_doubtful_triangle_against_its_own_colour_is_not_read_away():
    """As empty it would leave a legal game. As blue it is the single triangle, wrongly laid."""
    beside = parse_cell("s15")
    first = laid("blue", "m15,n15,o15,p15,q15,r15")
    contents, unsure = settled([first], {beside: {Colour.BLUE: 0, None: 0.3}})
    assert (contents[beside], unsure) == (Colour.BLUE, {beside})


def test_a_loose_piece_off_the_starts_is_not_read_away():
    alone = parse_cell("a9")
    assert settled([], {alone: {Colour.RED: 0, None: 0.3}}).contents[alone] is Colour.RED


def test_side_contact_on_a_full_board_stands_though_its_cells_are_doubtful():
    layout = with_side_contact(SOLITAIRE, seed=0)
    truth = contents_of(layout)
    doubts = {
        cell: dict.fromkeys([None, *Colour], 1) | {truth[cell]: 0}
        for cell in sorted(BOARD & (layout[-2].cells | cells_beside(layout[-2].cells)))
        if truth[cell]
    }
    assert settled(layout, doubts).contents == truth


def test_a_piece_from_a_second_set_does_not_stop_the_rest_from_being_settled():
    twins = [laid("red", "a9"), laid("red", "r15")]
    doubt = parse_cell("z7")
    contents, _ = settled(twins, {doubt: {Colour.RED: 0, Colour.YELLOW: 1}})
    assert contents == contents_of(twins) | {doubt: Colour.YELLOW}


def test_without_time_every_doubt_remains():
    doubts = {BLUE_CELL: {Colour.GREEN: 0, Colour.BLUE: 3}}
    contents, unsure = settled(SOLITAIRE, doubts, Deadline(0))
    assert (contents[BLUE_CELL], unsure) == (Colour.GREEN, {BLUE_CELL})
