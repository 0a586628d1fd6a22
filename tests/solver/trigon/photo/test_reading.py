import numpy as np
import pytest
from PIL import Image, ImageDraw

from benchmarks.trigon_photos.layouts import with_side_contact
from benchmarks.trigon_photos.marking import marks, square_truths, trigon_marks
from benchmarks.trigon_photos.real import real_photos
from benchmarks.trigon_photos.simulation import simulate
from puzzles.errors import InputError
from puzzles.trigon.board import parse_cells
from puzzles.trigon.formats.photo import NoBoardError
from puzzles.trigon.ladder import challenge_named
from puzzles.trigon.pieces import Colour
from solver.trigon.photo.colours import read_colours
from solver.trigon.photo.decoding import decode_photo
from solver.trigon.photo.finding import find_board
from solver.trigon.photo.lattices import SQUARE
from solver.trigon.photo.reader import read_photo
from solver.trigon.photo.tints import sample_cells
from tests.puzzles.trigon.games import SOLITAIRE
from tests.reference import ROOT
from tests.solver.trigon.photo.pictures import ROWS, saved, solved_board
from trikuan import check

REAL = ROOT.parent / "shared" / "trigon" / "photos"
needs_real_photos = pytest.mark.skipif(not REAL.exists(), reason="the real photographs are absent")


def test_a_solved_board_is_read_cell_for_cell():
    report = check(solved_board().saved())
    assert (report.verdict, report.format, report.unsure) == ("solved", "photo", ())
    assert report.grid == ROWS


@pytest.mark.parametrize(
    ("seed", "laid"), [(0, 88), (34, 88), (57, 88), (51, 70), (22, 12), (79, 4), (46, 1)]
)
def test_glare_shadow_and_a_warm_lamp_leave_no_wrong_cell_unmarked(seed, laid):
    marked = trigon_marks(read_photo(simulate(SOLITAIRE[:laid], seed).saved()), SOLITAIRE[:laid])
    assert marked.missed == 0
    assert marked.wrong <= 2
    assert marked.unsure < 60


@pytest.mark.parametrize(
    "gains", [(1, 0.8, 0.5), (0.6, 0.8, 1), (0.25, 0.25, 0.25)], ids=["tungsten", "dusk", "dark"]
)
def test_the_colours_are_learnt_from_the_picture(gains):
    tinted = (np.asarray(solved_board().image) * gains).astype(np.uint8)
    assert check(saved(Image.fromarray(tinted))).grid == ROWS


@pytest.mark.parametrize(
    "plastics",
    [
        [(110, 60, 170), (235, 165, 30), (215, 40, 100), (0, 150, 160)],
        [(0, 170, 255), (210, 235, 30), (250, 80, 30), (90, 200, 50)],
    ],
    ids=["violet, orange, pink and teal", "azure, lemon, vermilion and lime"],
)
def test_a_set_in_unusual_hues_is_read(plastics, monkeypatch):
    kinds = {colour: (plastic,) for colour, plastic in zip(Colour, plastics, strict=True)}
    monkeypatch.setattr("benchmarks.trigon_photos.scene._PLASTICS", kinds)
    assert check(simulate(SOLITAIRE, seed=26, turn=0, glare=0).saved()).grid == ROWS


@pytest.mark.parametrize(("seed", "laid"), [(0, 88), (112, 88), (43, 60)])
def test_pieces_side_by_side_are_reported_even_in_glare(seed, laid):
    layout = with_side_contact(SOLITAIRE[:laid], seed)
    report = check(simulate(layout, seed, turn=0).saved())
    assert report.verdict == "illegal"
    assert any(layout[-2].cells <= parse_cells(fault.cells) for fault in report.faults)
    assert all(correction.cell in report.unsure for correction in report.corrections)


@pytest.mark.parametrize("cover", ["white", "black"])
def test_a_verdict_on_a_partly_hidden_board_says_that_it_is_unsure(cover):
    image, (x, y) = solved_board().image.copy(), solved_board().corners.mean(axis=0)
    ImageDraw.Draw(image).ellipse((x - 60, y - 60, x + 60, y + 60), cover)
    assert trigon_marks(read_photo(saved(image)), SOLITAIRE).missed == 0
    assert check(saved(image)).notes[0].startswith("This verdict rests on")


def test_a_corner_outside_the_picture_is_unsure():
    image = solved_board().image
    left = round(solved_board().corners[:, 0].min()) + 50
    game = read_photo(saved(image.crop((left, 0, *image.size))))
    assert trigon_marks(game, SOLITAIRE).missed == 0
    assert game.unsure
    assert max(cell.column for cell in game.unsure) < 6


def test_a_picture_in_greys_is_refused():
    with pytest.raises(InputError, match="no colour"):
        read_photo(saved(solved_board().image.convert("L")))


@pytest.mark.parametrize(("rung", "turn"), [(1, 60), (1, 130), (3, 250), (7, 300)])
def test_a_challenge_is_judged_from_any_side_of_the_table(rung, turn):
    challenge = challenge_named(f"ladder-{rung}")
    layout = [*challenge.problem.given, *challenge.solution]
    report = check(simulate(layout, seed=5, turn=turn, glare=0).saved(), problem=challenge.id)
    assert report.verdict == "solved"


def test_a_challenges_grid_shows_only_what_is_in_the_picture():
    report = check(simulate(SOLITAIRE[:1], seed=5, glare=0).saved(), problem="ladder-10")
    assert "".join(report.grid).replace(".", "") == "B" * len(SOLITAIRE[0].cells)


@needs_real_photos
def test_the_same_code_reads_real_square_boards():
    photos = real_photos(REAL)
    assert len(photos) == 8
    for photo in photos:
        image = np.asarray(decode_photo(photo.content).image)
        reading = read_colours(sample_cells(image, find_board(image, SQUARE), SQUARE), SQUARE)
        marked = marks(reading.costs.argmin(axis=1), reading.is_doubtful, square_truths(photo))
        assert marked.wrong == 0
        assert marked.unsure < 8


@needs_real_photos
def test_a_square_board_is_not_taken_for_trigons():
    with pytest.raises(NoBoardError):
        read_photo(real_photos(REAL)[2].content)
