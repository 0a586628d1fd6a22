import json

import pytest

from puzzles.store import Pool, open_store
from puzzles.trigon.formats.grid import write_grid
from tests.puzzles.trigon.games import GRID, game
from tests.reference import DATA
from tests.samples import sample

OVERLAP = DATA / "trigon" / "illegal" / "overlap_2.blksgf"


def test_a_grid_on_standard_input_is_solved(trikuan):
    result = trikuan("check", "-", stdin=GRID)
    assert result.returncode == 0
    assert result.stdout.startswith("Solved")
    assert ["total", "88", "80"] in map(str.split, result.stdout.splitlines())


def test_an_illegal_game_gets_status_1_the_designs_fields_and_a_picture(trikuan, tmp_path):
    result = trikuan("check", OVERLAP, "--json", "--picture", "board.svg")
    report = json.loads(result.stdout)
    assert (result.returncode, report["verdict"]) == (1, "illegal")
    assert report["placed"] == {"blue": 3, "yellow": 3, "red": 2, "green": 2}
    assert (
        report["fault"].pop("message").startswith("Move 11: red's I4 at v11,w11,x11,y11 overlaps")
    )
    assert report["fault"] == {"move": 11, "kind": "overlap", "cells": "v11"}
    assert 'class="mark"' in (tmp_path / "board.svg").read_text()


def test_corners_only_lists_every_fault(trikuan):
    result = trikuan("check", "-", "--corners-only", stdin=GRID)
    assert result.returncode == 1
    assert result.stdout.startswith("Illegal (no_contact)")
    assert "Other faults:" in result.stdout


def test_a_puzzle_is_a_file_or_a_stored_id(trikuan, tmp_path):
    puzzle = sample("trigon", kind="tiling")
    (tmp_path / "puzzle.json").write_text(puzzle.to_json())
    with open_store(with_collection=False) as store:
        store.add([puzzle], Pool.OPEN)
    answer, part = write_grid(puzzle.solution), write_grid(puzzle.solution[1:])
    assert trikuan("check", "-", "--puzzle", puzzle.id, stdin=answer).returncode == 0
    unfinished = trikuan("check", "-", "--puzzle", "puzzle.json", stdin=part)
    assert unfinished.returncode == 1
    assert "not finished" in unfinished.stdout


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["-"], "standard input, line 2: 'x' is not a cell"),
        (["absent.blksgf"], "cannot read absent.blksgf"),
        ([OVERLAP, "--picture", "board.png"], "must end .svg"),
        ([OVERLAP, "--puzzle", "absent.json"], "cannot read absent.json"),
    ],
)
def test_unusable_input_gets_status_2_and_its_cause(trikuan, arguments, message):
    result = trikuan("check", *arguments, stdin=game("\n;1[x]"))
    assert (result.returncode, result.stdout) == (2, "")
    assert message in result.stderr
