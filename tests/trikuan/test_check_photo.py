import json
import subprocess
import sys
from xml.etree import ElementTree

import pytest

from benchmarks.trigon_photos.layouts import with_side_contact
from benchmarks.trigon_photos.simulation import simulate
from puzzles.trigon.formats.grid import write_grid
from puzzles.trigon.ladder import challenge_named
from tests.puzzles.trigon.games import GRID, SOLITAIRE
from tests.solver.trigon.photo.pictures import ROWS, blank, saved, solved_board
from trikuan import InputError, check


def test_a_large_photo_is_checked_whatever_its_name(trikuan, tmp_path):
    (tmp_path / "board").write_bytes(solved_board().saved("PNG"))
    assert (tmp_path / "board").stat().st_size > 2**20
    result = trikuan("check", "board")
    assert (result.returncode, result.stdout[:6]) == (0, "Solved")
    assert write_grid(SOLITAIRE) in result.stdout


def test_corners_need_no_quotation_marks(trikuan, tmp_path):
    (tmp_path / "board.heic").write_bytes(saved(solved_board().image.reduce(2), "HEIF"))
    corners = [f"{x:.0f},{y:.0f}" for x, y in solved_board().corners / 2]
    report = json.loads(trikuan("check", "--corners", *corners, "board.heic", "--json").stdout)
    assert (report["verdict"], report["grid"], report["unsure"]) == ("solved", list(ROWS), [])


def test_faults_are_drawn_on_the_photo(trikuan, tmp_path):
    (tmp_path / "board.jpg").write_bytes(simulate(with_side_contact(SOLITAIRE, 0), 1).saved())
    result = trikuan("check", "board.jpg", "--picture", "faults.svg")
    assert (result.returncode, "side contact" in result.stdout) == (1, True)
    drawing = ElementTree.parse(tmp_path / "faults.svg")
    assert drawing.find("{*}image").get("href").startswith("data:image/jpeg")
    assert drawing.find(".//*[@class='mark']").get("d").count("M") >= 8


def test_a_challenge_is_named_like_a_puzzle(trikuan):
    challenge = challenge_named("ladder-2")
    grid = write_grid([*challenge.problem.given, *challenge.solution])
    assert trikuan("check", "-", "--puzzle", "ladder-2", stdin=grid).returncode == 0
    assert "there is no challenge" in trikuan("check", "-", "--puzzle", "ladder-99").stderr


@pytest.mark.parametrize(
    ("command", "cause"),
    [("check", "table.jpg: no Trigon board was found"), ("solve trigon", "table.jpg is a picture")],
)
def test_a_picture_that_cannot_be_used_gets_status_2(trikuan, tmp_path, command, cause):
    (tmp_path / "table.jpg").write_bytes(blank())
    result = trikuan(*command.split(), "table.jpg")
    assert (result.returncode, cause in result.stderr) == (2, True)


def test_python_takes_a_path_but_no_corners_for_text(tmp_path):
    (tmp_path / "board.webp").write_bytes(solved_board().saved("WEBP"))
    assert check(tmp_path / "board.webp").grid == ROWS == check(GRID).grid
    with pytest.raises(InputError, match="give its name as a Path"):
        check("board.webp")
    with pytest.raises(InputError, match="corners belong to a picture"):
        check(GRID, corners=range(12))


def test_only_a_picture_loads_opencv():
    script = (
        "import sys, trikuan, trikuan.commands.check, webapp.trigon.site;"
        "trikuan.check(sys.argv[1]); print({'cv2', 'pillow_heif', 'ortools'} & set(sys.modules))"
    )
    assert subprocess.check_output([sys.executable, "-c", script, GRID], text=True) == "set()\n"
