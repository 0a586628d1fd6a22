from puzzles.trigon.board import (
    BOARD,
    STARTS,
    cells_around,
    format_cells,
    hexagon,
    parse_cell,
    parse_cells,
    points_of,
)
from puzzles.trigon.contact import groups, in_laying_order
from puzzles.trigon.pieces import SHAPES, Colour, Placement, places, shape_name
from puzzles.trigon.symmetry import SYMMETRIES


def blue(cells):
    return Placement(Colour.BLUE, parse_cells(cells))


def test_the_boards_and_their_placements():
    for board, cells, placements in [(BOARD, 486, 32_131), (hexagon(8), 384, 24_859)]:
        assert len(board) == cells
        assert sum(1 for shape in SHAPES for _ in places(shape, board)) == placements
    assert (len(SHAPES), sum(map(len, SHAPES.values()))) == (22, 110)


def test_cells_are_read_in_any_order_and_written_in_one():
    assert format_cells(parse_cells(" AA3, z3,i1 ,ai10")) == "i1,z3,aa3,ai10"
    assert all(parse_cell(str(cell)) == cell for cell in BOARD)


def test_neighbours_share_two_points_and_six_cells_meet_at_each():
    for cell in BOARD:
        for neighbour in cell.neighbours():
            assert len(points_of([cell]) & points_of([neighbour])) == 2
    for point in points_of(BOARD):
        assert all(point in cell.corners() for cell in cells_around(point))


def test_symmetries_keep_the_board_its_starts_and_every_shape():
    assert len({symmetry.cells(SHAPES["L6"]) for symmetry in SYMMETRIES}) == 12
    for symmetry in SYMMETRIES:
        assert (symmetry.cells(BOARD), symmetry.cells(STARTS)) == (BOARD, STARTS)
        assert all(shape_name(symmetry.cells(cells)) == name for name, cells in SHAPES.items())


def test_groups_join_through_a_later_piece_of_their_own_colour_only():
    left, middle, right = blue("n15"), blue("p15"), blue("r15")
    assert len(groups([left, right, middle])) == 1
    assert len(groups([left, right, middle._replace(colour=Colour.RED)])) == 3


def test_laying_order_begins_on_a_start():
    left, middle, right = blue("n15"), blue("p15"), blue("r15")
    assert in_laying_order([left, right, middle], starts=STARTS) == (right, middle, left)
