import pytest

from puzzles.errors import IllegalMoveError
from puzzles.trigon.board import cells_beside, cells_touching, parse_cell
from puzzles.trigon.formats.reading import read_transcript
from puzzles.trigon.ordering import best_order
from puzzles.trigon.pieces import SHAPES, Colour, Placement, places
from puzzles.trigon.rules import Position
from puzzles.trigon.variants import THREE_PLAYER
from tests.puzzles.trigon.games import BLUE, EXPECTED, SOLITAIRE, laid, moves_of, text_of

COUNTED = [expected for expected in EXPECTED if "legal_counts" in expected]


def played(moves):
    position = Position()
    for move in moves:
        position = position.play(move)
    return position


@pytest.mark.parametrize("expected", COUNTED, ids=lambda expected: expected["file"])
def test_legal_placements_are_counted_as_pentobi_counts_them(expected):
    transcript = read_transcript(text_of(expected["file"]))
    position, counts = Position(transcript.variant), []
    for move, _ in transcript.steps:
        counts.append(sum(1 for _ in position.legal_placements(move.colour)))
        position = position.play(move)
    assert counts == expected["legal_counts"]
    assert not any(map(position.can_move, transcript.variant.colours))


@pytest.mark.parametrize("corners_only", [False, True])
def test_legal_placements_are_those_that_break_no_rule(corners_only):
    position = Position(corners_only=corners_only).with_only(
        moves_of("games/trigon_02.blksgf")[:40]
    )
    free = position.variant.board - position.occupied
    anywhere = (Placement(Colour.RED, cells) for shape in SHAPES for cells in places(shape, free))
    legal = {placement for placement in anywhere if not position.breach(placement)}
    assert set(position.legal_placements(Colour.RED)) == legal != set()


@pytest.mark.parametrize("start", ["r15", "r4"])
def test_contact_is_found_at_every_single_point_and_refused_along_every_side(start):
    position = Position().play(laid("blue", start))
    cells = {parse_cell(start)}
    beside = cells_beside(cells)
    at_points = cells_touching(cells) - beside
    assert (len(beside), len(at_points)) == (3, 9)
    for cell in at_points:
        outward = next(other for other in cell.neighbours() if other not in cells_touching(cells))
        assert position.breach(Placement(Colour.BLUE, frozenset({cell, outward}))) is None
    for cell in beside:
        outward = next(other for other in cell.neighbours() if other not in cells)
        breach = position.breach(Placement(Colour.BLUE, frozenset({cell, outward})))
        assert breach == ("side_contact", {cell})


@pytest.mark.parametrize(
    ("first", "second"),
    [("q15,r15,s15", "r16"), ("r15", "q16,r16,s16")],
    ids=["corner on an old side", "side on an old corner"],
)
def test_a_corner_against_a_side_counts_unless_only_corners_may_meet(first, second):
    first, second = laid("blue", first), laid("blue", second)
    position = Position().play(first)
    strict = Position(corners_only=True).play(first)
    assert position.leans_on_a_side(second)
    assert position.breach(second) is None
    assert strict.breach(second).kind == "no_contact"


def test_different_colours_may_share_a_side():
    position = Position().play(laid("blue", "r15,s15"))
    assert position.laying_breach(laid("red", "q15")) is None
    assert position.laying_breach(laid("blue", "q15")).kind == "side_contact"


def test_a_full_set_scores_20_with_the_single_last_and_15_otherwise():
    assert played(BLUE).score(Colour.BLUE) == 20
    assert played(BLUE[:-1]).score(Colour.BLUE) == -1
    assert Position().with_only([*BLUE[:-2], BLUE[-1], BLUE[-2]]).score(Colour.BLUE) == 15
    assert Position().play(laid("blue", "r15")).score(Colour.BLUE) == -109
    assert Position().score(Colour.BLUE) == -110


def test_playing_leaves_the_old_position_alone_and_refuses_illegal_moves():
    empty = Position()
    empty.play(laid("blue", "r15"))
    assert empty == Position()
    assert empty.placed(Colour.BLUE) == 0
    with pytest.raises(IllegalMoveError, match="not_on_start"):
        empty.play(laid("blue", "r14"))
    with pytest.raises(IllegalMoveError, match="green takes no part"):
        Position(THREE_PLAYER).play(laid("green", "r15"))


def test_the_best_order_is_legal_in_turn_and_follows_the_moves_played():
    opening = SOLITAIRE[:6]
    moves = [*opening, *best_order(reversed(SOLITAIRE[6:]), opening)]
    assert [move.colour for move in moves] == list(Colour) * 22
    assert [played(moves).score(colour) for colour in Colour] == [20] * 4
