import json
import signal
import subprocess
import sys

import pytest

from puzzles.kuan.notation import parse_move, parse_position
from puzzles.kuan.rules import START
from puzzles.kuan.two_player import RULES
from tests.reference import json_lines

ROW = json_lines("kuan/values.jsonl")[0]
WIN_IN_TWO = "...rb/brrrb/..r../r...r/.b.b. 2r3b 1r2b"


def results(done):
    return [json.loads(line) for line in done.stdout.splitlines()]


def test_json_gives_the_value_a_line_and_every_move(trikuan):
    done = trikuan("solve", "kuan", ROW["position"], "--moves", "--json", "--threads", 2)
    (result,) = results(done)
    line = result.pop("line")
    assert done.returncode == 0
    assert result == {
        "position": ROW["position"],
        "status": "decided",
        "outcome": "loss",
        "value": ROW["value"],
        "moves": ROW["moves"],
    }
    assert len(line) == -2 * ROW["value"]
    assert RULES.play_line(parse_position(ROW["position"]), map(parse_move, line))[-1].win


def test_text_lists_the_best_moves_first_even_for_an_unquoted_position(trikuan):
    first, *rest = trikuan("solve", "kuan", *ROW["position"].split(), "--moves").stdout.splitlines()
    assert first.startswith(f"{ROW['position']}  loss in 5 (-5): ")
    assert rest[0].split() == ["-5", "Rd2"]
    assert rest[-1].split()[0] == "-1"


def test_a_file_goes_on_after_an_undecided_position(trikuan):
    text = f"\ufeff# two positions\r\n{START}\r\n\r\n{WIN_IN_TWO.upper()}\r\n"
    options = "--outcome", "--json", "--no-book", "--table-size", 1, "--time-limit", 1
    done = trikuan("solve", "kuan", "--file", "-", *options, stdin=text)
    assert done.returncode == 3
    assert results(done) == [
        {"position": str(START), "status": "undecided"},
        {"position": WIN_IN_TWO, "status": "decided", "outcome": "win"},
    ]


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ((), "either a POSITION or --file"),
        ((WIN_IN_TWO, "--file", "-"), "either a POSITION or --file"),
        ((WIN_IN_TWO, "--outcome", "--moves"), "exclude each other"),
        ((WIN_IN_TWO, "--within", 2, "--moves"), "--within excludes"),
        ((WIN_IN_TWO, "--within", 0), "--within"),
        ((WIN_IN_TWO, "--threads", 0), "--threads"),
        ((WIN_IN_TWO.replace("2r3b", "3r3b"),), "11 red stones"),
        (("--file", "absent.txt"), "cannot read absent.txt"),
        (("-",), "standard input, line 2"),
    ],
)
def test_bad_input_is_named(trikuan, arguments, cause):
    done = trikuan("solve", "kuan", *arguments, stdin=f"{WIN_IN_TWO}\nnonsense\n")
    assert (done.returncode, done.stdout) == (2, "")
    assert cause in done.stderr


@pytest.mark.skipif(sys.platform == "win32", reason="Windows cannot send Ctrl-C to one process")
def test_ctrl_c_ends_a_search(tmp_path):
    positions = tmp_path / "positions.txt"
    positions.write_text(f"{WIN_IN_TWO}\n{START}\n")
    options = ["--file", positions, "--no-book", "--moves", "--json", "--table-size", "1"]
    with subprocess.Popen(
        [sys.executable, "-m", "trikuan", "solve", "kuan", *options],
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        text=True,
        # A test run in the background inherits a Ctrl-C that is ignored.
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as process:
        try:
            assert json.loads(process.stdout.readline())["value"] == 2
            process.send_signal(signal.SIGINT)
            assert process.wait(timeout=120) == 130
        finally:
            process.kill()
        assert process.stderr.read().strip() == "trikuan: interrupted"


def test_within_gives_the_fastest_win_and_every_key(trikuan, tmp_path):
    rows = json_lines("kuan/values.jsonl")[:60]
    (tmp_path / "rows.jsonl").write_text("".join(json.dumps(row) + "\n" for row in rows))
    done = trikuan("solve", "kuan", "--file", "rows.jsonl", "--within", 3, "--json")
    lengths = [row["value"] if 0 < row["value"] <= 3 else None for row in rows]
    assert (done.returncode, set(lengths)) == (0, {None, 2, 3})
    assert results(done) == [
        {
            "position": row["position"],
            "status": "decided",
            "win_in": win_in,
            "keys": sorted(move for move, value in row["moves"].items() if value == win_in),
        }
        for row, win_in in zip(rows, lengths, strict=True)
    ]
