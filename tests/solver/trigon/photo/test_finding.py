import numpy as np
import pytest
from PIL import Image, ImageDraw

from benchmarks.trigon_photos.simulation import simulate
from puzzles.errors import InputError
from puzzles.trigon.formats.photo import NoBoardError, parse_corners
from solver.trigon.photo.finding import find_board, turns_of
from solver.trigon.photo.lattices import TRIGON, project
from solver.trigon.photo.reader import read_photo
from tests.puzzles.trigon.games import SOLITAIRE
from tests.solver.trigon.photo.pictures import blank, saved, solved_board
from trikuan import check


def rows_off(view, corners):
    """How far a view puts the worst corner from its place."""
    return min(
        np.linalg.norm(project(np.linalg.inv(turned), corners) - TRIGON.outline, axis=1).max()
        for turned in turns_of(view, TRIGON)
    )


@pytest.mark.parametrize(("seed", "laid"), [(2, 88), (3, 70), (6, 12), (7, 4), (31, 0), (119, 4)])
def test_the_board_is_found_however_few_pieces_it_has(seed, laid):
    photo = simulate(SOLITAIRE[:laid], seed)
    assert rows_off(find_board(np.asarray(photo.image), TRIGON), photo.corners) < 0.25


def test_a_board_far_off_is_found_and_placed_in_the_whole_pictures_pixels():
    room = Image.new("RGB", (4000, 3000), "saddlebrown")
    room.paste(solved_board().image, (1500, 900))
    place = read_photo(saved(room)).photo
    assert (place.width, place.height) == room.size
    assert np.array(place.corners) == pytest.approx(
        np.add(solved_board().corners, (1500, 900)), abs=6
    )


def ruled(normals):
    paper = Image.new("RGB", (700, 700), "ivory")
    for x, y in normals:
        for row in range(-30, 30):
            ends = [
                (350 + 20 * row * x + far * y, 350 + 20 * row * y - far * x) for far in (-900, 900)
            ]
            ImageDraw.Draw(paper).line(ends, "teal", 2)
    return saved(paper)


@pytest.mark.parametrize(
    "picture",
    [
        blank,
        lambda: saved(Image.new("RGB", (1, 1)), "PNG"),
        lambda: saved(Image.new("RGB", (5000, 3)), "PNG"),
        lambda: ruled(TRIGON.normals),
        lambda: ruled([(0, 1), (1, 0)]),
        lambda: saved(solved_board().image.crop((680, 440, 1040, 800))),
    ],
    ids=["blank", "speck", "strip", "triangles without end", "squares", "close-up"],
)
def test_a_picture_without_a_whole_board_says_so(picture):
    with pytest.raises(NoBoardError, match=r"no Trigon board was found|outside the picture"):
        read_photo(picture())


@pytest.mark.parametrize("order", [[0, 1, 2, 3, 4, 5], [0, 5, 4, 3, 2, 1], [0, 3, 1, 5, 2, 4]])
def test_rough_corners_in_any_order_snap_to_the_lattice(order):
    photo = solved_board()
    rough = photo.corners + np.random.default_rng(order).uniform(-14, 14, (6, 2))
    report = check(photo.saved(), corners=rough[order])
    assert (report.verdict, report.unsure) == ("solved", ())
    assert np.array(report.photo.corners) == pytest.approx(photo.corners, abs=4)


def test_the_corners_of_the_rim_will_do():
    photo = solved_board()
    middle = photo.corners.mean(axis=0)
    assert (
        check(photo.saved(), corners=middle + 1.08 * (photo.corners - middle)).verdict == "solved"
    )


def test_the_first_corner_is_the_left_end_of_the_top_row():
    photo = solved_board()
    upright, upside_down = (
        check(photo.saved(), corners=np.roll(photo.corners, turns, axis=0)).grid for turns in (0, 3)
    )
    assert upside_down == tuple(row[::-1] for row in reversed(upright))


def test_corners_in_the_wrong_place_are_followed_with_a_warning():
    photo = solved_board()
    middle = photo.corners.mean(axis=0)
    report = check(photo.saved(), corners=middle + 0.7 * (photo.corners - middle))
    assert any("lines were not seen between these corners" in note for note in report.notes)
    assert len(report.unsure) > 50


@pytest.mark.parametrize(
    ("corners", "cause"),
    [
        ("1,2 3,4", "are 4 numbers, but need twelve"),
        ("1 2 3 4 5 6 7 8 9 10 11 nan", "'nan' among the corners"),
        ("0,0 " * 6, "do not make the outline"),
        ("0,0 10,10 20,20 30,30 40,40 50,50", "do not make the outline"),
        ("0.3,0.1 0.7,0.1 0.9,0.5 0.7,0.9 0.3,0.9 0.1,0.5", "give them in pixels"),
        ("220,60 420,60 520,240 420,420 220,420 120,240", "no Trigon board lies between"),
        ("9220,60 9420,60 9520,240 9420,420 9220,420 9120,240", "outside the picture"),
        ("-5e5,0 " * 6, "is not a number of pixels"),
        ("-4000,-7000 4000,-7000 8000,0 4000,7000 -4000,7000 -8000,0", "outside the picture"),
    ],
)
def test_unusable_corners_name_their_fault(corners, cause):
    with pytest.raises(InputError, match=cause):
        check(blank(), corners=corners)


@pytest.mark.parametrize(
    "typed",
    ["1,2 3,4 5,6 7,8 9,10 -11,12.5", "[(1, 2), (3, 4), (5, 6), (7, 8), (9, 10), (-11, 12.5)]"],
)
def test_corners_are_read_however_they_are_separated(typed):
    assert parse_corners(typed) == ((1, 2), (3, 4), (5, 6), (7, 8), (9, 10), (-11, 12.5))
