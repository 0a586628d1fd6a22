from xml.etree import ElementTree

from puzzles.language import ENGLISH
from puzzles.svg import MONOCHROME
from puzzles.trigon.board import BOARD, hexagon, parse_cells
from puzzles.trigon.drawing import Hand, box_around, draw_board, holes_of, outline_path
from puzzles.trigon.pieces import SHAPES, Colour, Piece, Placement, shape_name
from tests.samples import sample

HOLE = parse_cells("r9")


def parts(svg, role):
    found = ElementTree.fromstring(svg).iter()
    return [part for part in found if role in part.get("class", "").split()]


def test_a_surrounded_gap_is_a_hole_and_a_notch_is_not():
    board = hexagon(3) - HOLE - {min(hexagon(3))}
    assert holes_of(board) == HOLE
    assert outline_path(board).count("Z") == 2
    assert len(parts(draw_board(board), "holes")) == 1
    assert not parts(draw_board(BOARD), "holes")


def test_a_problem_shows_its_hand_and_a_solution_shows_it_laid():
    puzzle = sample("trigon", kind="tiling")
    (hand,) = parts(puzzle.draw(), "hand")
    drawn = [
        Piece(
            Colour(piece.get("class").split()[1]), shape_name(parse_cells(piece.get("data-cells")))
        )
        for (piece,) in hand
    ]
    assert drawn == list(puzzle.hand)
    assert len(parts(puzzle.draw_solution(), "piece")) == len(puzzle.given) + len(puzzle.hand)
    assert not parts(puzzle.draw_solution(), "seams")


def test_a_hand_keeps_within_its_width():
    hand = Hand((Piece(Colour.RED, shape) for shape in SHAPES), 400, named_in=ENGLISH)
    assert 300 < hand.width <= 400
    assert "".join(hand.parts(MONOCHROME)).count(">R<") == len(SHAPES)


def test_a_star_shows_on_a_dark_piece():
    piece = Placement(Colour.BLUE, SHAPES["I3"])
    svg = draw_board(BOARD, [piece], MONOCHROME, stars=parse_cells("r9,r15"))
    assert [star.get("fill") for star in parts(svg, "star")] == ["#000000", "#ffffff"]


def test_a_frame_narrows_the_picture():
    box = ElementTree.fromstring(draw_board(BOARD, frame=HOLE)).get("viewBox")
    assert list(map(float, box.split())) == [round(length, 1) for length in box_around(HOLE)]
