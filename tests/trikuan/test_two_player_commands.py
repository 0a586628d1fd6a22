"""A two-player game has `solve` and `generate` without a line of its own."""

import json

import pytest
from click.testing import CliRunner

from tests.tiny_games import registered
from trikuan.cli import trikuan


@pytest.fixture
def run():
    with registered():
        yield lambda *words, stdin=None: CliRunner().invoke(
            trikuan, list(map(str, words)), input=stdin, standalone_mode=False
        )


def test_solve_within_reads_a_position_or_a_file(run, tmp_path):
    assert run("solve", "heaps", "3,3,3", "--within", 5).stdout == "3,3,3  win in 3: a3 b3 c3\n"
    (tmp_path / "doors.txt").write_text("\ufeff# mine\r\n135/2\r\n\r\n 12/1  # too few\r\n")
    done = run("solve", "doors", "--file", tmp_path / "doors.txt", "--within", 2, "--json")
    assert done.return_value == 0
    assert list(map(json.loads, done.stdout.splitlines())) == [
        {"position": "135/2", "status": "decided", "win_in": 2, "keys": ["3"]},
        {"position": "12/1", "status": "decided", "win_in": None, "keys": []},
    ]


def test_out_of_time_is_undecided_and_claims_nothing(run):
    done = run("solve", "noughts", "." * 9, "--within", 5, "--time-limit", 1e-9, "--json")
    assert (done.return_value, json.loads(done.stdout)) == (
        3,
        {"position": "." * 9, "status": "undecided"},
    )


def test_bad_input_is_named(run, tmp_path):
    assert "--within N" in str(run("solve", "heaps", "1,2,4").exception)
    (tmp_path / "heaps.txt").write_text("1,2,4\n1,2\n")
    done = run("solve", "heaps", "--file", tmp_path / "heaps.txt", "--within", 2)
    assert (done.stdout, "line 2: write three heaps" in str(done.exception)) == ("", True)


def test_what_generate_makes_solve_confirms(run, tmp_path):
    out = tmp_path / "pits.jsonl"
    run(
        "generate",
        "pits",
        "--win-in",
        2,
        "--theme",
        "long",
        "--count",
        3,
        "--seed",
        1,
        "--out",
        out,
    )
    records = map(json.loads, out.read_text().splitlines())
    solved = run("solve", "pits", "--file", out, "--within", 4).stdout.splitlines()
    assert len(solved) == 3
    assert solved == [f"{each['position']}  win in 2: {each['solution'][0]}" for each in records]
