"""Grids from a spreadsheet, with blank cells for dots."""

import pytest

from puzzles.errors import InputError
from puzzles.trigon.board import column_name
from puzzles.trigon.checking.checker import check
from puzzles.trigon.formats.grid import write_grid
from puzzles.trigon.formats.reading import read_transcript
from tests.puzzles.trigon.games import GRID, SOLITAIRE, laid, text_of
from tests.puzzles.trigon.wording import english_left

THREE = read_transcript(text_of("games/trigon_3_02.blksgf"))
GRIDS = {
    "whole": GRID,
    "half": write_grid(SOLITAIRE[:30]),
    "opening": write_grid(SOLITAIRE[:5]),
    "three players": write_grid((move for move, _ in THREE.steps), THREE.variant),
}


def sheet(grid, fit=str.center):
    rows = grid.split()
    width = max(map(len, rows))
    return [[letter.strip(". ") for letter in fit(row, width)] for row in rows]


def saved(rows, delimiter=","):
    return "".join(delimiter.join(row) + "\r\n" for row in rows)


def headed(rows):
    letters = [column_name(column) for column in range(1, len(rows[0]) + 1)]
    return [["", *letters], *([str(len(rows) - index), *row] for index, row in enumerate(rows))]


WAYS = {
    "commas": lambda grid: saved(sheet(grid)),
    "tabs": lambda grid: saved(sheet(grid), "\t").lower(),
    "quoted": lambda grid: saved(([f'"{cell}"' for cell in row] for row in sheet(grid)), ";"),
    "spaces": lambda grid: saved([cell or " " for cell in row] for row in sheet(grid)),
    "from the left": lambda grid: saved(sheet(grid, str.ljust)),
    "ragged": lambda grid: saved(sheet(grid, lambda row, _: row)),
    "ends cut": lambda grid: "\n".join("\t".join(row).rstrip() for row in sheet(grid)) + "\n",
    "headed": lambda grid: saved(headed(sheet(grid))),
    "titled": lambda grid: saved([["Sunday's game", *[""] * 34], *sheet(grid), ["Good game"]]),
    "spaced out": lambda grid: saved(sheet(grid)).replace("\n", "\n\n"),
}


@pytest.mark.parametrize("way", WAYS)
@pytest.mark.parametrize("grid", GRIDS)
def test_blank_cells_are_dots(grid, way):
    found, clean = read_transcript(WAYS[way](GRIDS[grid])), read_transcript(GRIDS[grid])
    assert (found.steps, found.variant) == (clean.steps, clean.variant)


def test_a_margin_matters_only_where_it_hides_the_number_of_players():
    def with_margin(grid):
        return saved([[""] * 37, *(["", "", *row] for row in sheet(grid))])

    assert read_transcript(with_margin(GRID)).steps == read_transcript(GRID).steps
    with pytest.raises(InputError, match="hide where the board lies"):
        read_transcript(with_margin(GRIDS["three players"]))


def test_a_fault_is_not_shifted_away():
    grid = write_grid([*SOLITAIRE[:3], laid("green", "s14,t14,t15")])
    assert check(saved(sheet(grid))).faults == check(grid).faults != ()


def test_a_place_that_had_to_be_chosen_is_mentioned():
    assert check(saved(sheet(GRID))).notes == check(GRID).notes
    assert (
        "hide the board's edge" in check(saved(sheet(write_grid([laid("blue", "r15")])))).notes[0]
    )


def with_cell(row, column, letter, grid=GRID):
    rows = sheet(grid)
    rows[row][column] = letter
    return saved(rows)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (with_cell(4, 10, "X"), "line 5: cell 11 has 'X'"),
        (with_cell(4, 10, "BB"), "line 5: cell 11 has 'BB'"),
        (with_cell(4, 10, "8"), "line 5: cell 11 has '8'"),
        (with_cell(2, 17, "X", write_grid([laid("blue", "r15")])), "line 3: cell 18 has 'X'"),
        (with_cell(0, 0, "B"), "do not fit the board: type a dot for each empty triangle"),
        (",,,,,,,,,,B,,,,\n", "blank cells hide where the board lies: type a dot"),
        ("\n".join(map(",".join, GRID[:-2].split())), "row 18 from the top has 18 letters"),
    ],
    ids=lambda value: value[-25:],
)
def test_a_sheet_that_is_wrong_or_ambiguous_is_refused(text, message):
    with pytest.raises(InputError, match=message) as caught:
        check(text)
    assert english_left(caught.value) == []
