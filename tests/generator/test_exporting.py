import csv
from xml.etree import ElementTree

import pytest

from generator.exporting import Tally, check_request, export
from puzzles.errors import InputError
from puzzles.record_files import read_puzzles
from puzzles.store import Selection
from puzzles.trigon.checking.checker import check
from tests.samples import SAMPLES, sample


def rows(path):
    with path.open(newline="", encoding="utf-8") as stream:
        return list(csv.DictReader(stream))


def test_json_lines_read_back_as_the_same_puzzles(tmp_path):
    assert export(iter(SAMPLES), "jsonl", tmp_path / "all") == Tally(len(SAMPLES))
    assert list(read_puzzles(tmp_path / "all")) == SAMPLES


def test_a_spreadsheet_has_a_row_for_each_puzzle_and_a_column_for_each_field(tmp_path):
    kuan, trigon = sample("kuan", win_in=2), sample("trigon", kind="tiling")
    export([kuan, trigon], "csv", tmp_path / "all")
    first, second = rows(tmp_path / "all")

    assert (first["id"], first["position"], first["kind"]) == (kuan.id, str(kuan.position), "")
    assert first["solution"].split() == list(map(str, kuan.solution))
    assert second["hand"].split() == [f"{colour}:{shape}" for colour, shape in trigon.hand]


@pytest.mark.parametrize("theme", ["=1+1", "+1", "-1", "@SUM(A1)", " =1", "\t1", "\r=1"])
def test_no_cell_can_run_as_a_formula(tmp_path, theme):
    export([sample("kuan").model_copy(update={"themes": (theme,)})], "csv", tmp_path / "all")
    assert rows(tmp_path / "all")[0]["themes"] == "'" + theme


def test_each_puzzle_and_solution_gets_a_picture(tmp_path):
    assert export(SAMPLES, "svg", tmp_path / "new" / "folder") == Tally(len(SAMPLES))
    for name in (f"{puzzle.id}{end}.svg" for puzzle in SAMPLES for end in ("", "-solution")):
        assert ElementTree.parse(tmp_path / "new" / "folder" / name).getroot().get("viewBox")


def test_a_finish_becomes_a_solved_game_and_what_a_game_cannot_state_is_counted(tmp_path):
    finish = sample("trigon", kind="finish")
    puzzles = [finish, sample("trigon", kind="tiling"), sample("kuan")]
    assert export(puzzles, "blksgf", tmp_path) == Tally(written=1, skipped=2)
    assert check((tmp_path / f"{finish.id}.blksgf").read_bytes()).verdict == "solved"


def test_a_failed_export_leaves_the_file_as_it_was(tmp_path):
    def failing():
        yield SAMPLES[0]
        raise InputError("the store went away")

    (tmp_path / "all").write_text("before")
    with pytest.raises(InputError):
        export(failing(), "jsonl", tmp_path / "all")
    assert (tmp_path / "all").read_text() == "before"


@pytest.mark.parametrize(
    ("format_name", "selection", "cause"),
    [
        ("blksgf", Selection("kuan"), "Kuan puzzles cannot be written as blksgf"),
        ("csv", Selection("trigon", tag="five"), "choose from finish, tiling"),
        ("csv", Selection(tag="nine"), "Kuan has no theme 'nine': .*; Trigon has no kind 'nine'"),
    ],
)
def test_a_request_that_no_puzzle_could_meet_is_refused(format_name, selection, cause):
    with pytest.raises(InputError, match=cause):
        check_request(format_name, selection)


def test_only_puzzles_that_are_written_count_towards_the_limit(tmp_path):
    finish = sample("trigon", kind="finish")
    puzzles = [sample("kuan"), finish, finish]
    assert export(puzzles, "blksgf", tmp_path, most=1) == Tally(written=1, skipped=1)
    assert export(puzzles, "jsonl", tmp_path / "all", most=2) == Tally(written=2)


def test_a_tag_may_be_asked_for_as_it_is_printed():
    assert check_request("csv", Selection(tag="Double threat")).tag == "double-threat"
