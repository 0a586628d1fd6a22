"""`solve mancala`, and the same answers in the Python API."""

import json
import re

import pytest
from click.testing import CliRunner

import trikuan as package
from puzzles.errors import IllegalMoveError, InputError, UndecidedError
from tests.reference import json_lines
from trikuan.commands.solve.mancala import command

ENDING = "kalah 0,1,1,0,3,1/21 2,0,1,0,0,2/16"
AVALANCHE = "avalanche 4,4,4,4,4,4/0 4,4,4,4,4,4/0"
OWARE = "oware 4,4,4,4,4,4/0 4,4,4,4,4,4/0"
DECIDED = "kalah 0,1,1,0,3,1/31 2,0,1,0,0,2/6"
#: A database this small is built at once, and is never written to disk.
SMALL = "--endgame-seeds", "8"


def results(output):
    return [json.loads(line) for line in output.splitlines()]


def solve(*arguments, stdin=None):
    """In this process, which has loaded the kernels already."""
    return CliRunner().invoke(command, [*arguments, *SMALL], stdin, catch_exceptions=False).stdout


def played(position, line, race=False):
    turns = []
    for move in line:
        turns.append(package.play_mancala(position, move, race=race))
        position = turns[-1].after
    return turns


def test_a_file_of_mixed_rules_gets_values_lines_and_every_pit():
    rows = [row for row in json_lines("mancala/margins.jsonl") if "moves" in row]
    text = "\n".join([*(row["position"].upper() for row in rows), "# one turn", AVALANCHE])
    *margins, bank = results(
        solve("--file", "-", "--moves", "--json", "--threads", "2", stdin=text)
    )
    for row, found in zip(rows, margins, strict=True):
        turns = played(row["position"], found.pop("line"))
        assert found == row | {"status": "decided"}
        assert turns[-1].finish
        assert turns[-1].after.lead * (-1) ** len(turns) == row["value"]
    (turn,) = played(AVALANCHE, bank["line"])
    assert turn.gain == bank["value"] == max(bank["moves"].values()) == 43


def test_within_gives_the_keys_whatever_the_other_flags():
    rows = [row for row in json_lines("mancala/wins.jsonl") if row["within"] == 4]
    asked = "--file", "-", "--within", "4", "--json"
    text = "".join(json.dumps(row) + "\n" for row in rows)
    output = solve(*asked, stdin=text)
    assert output == solve(*asked, "--threads", "2", "--no-book", "--table-size", "1", stdin=text)
    for row, found in zip(rows, results(output), strict=True):
        assert found.keys() == {"position", "status", "win_in", "keys", "line"}
        assert (found["win_in"], found["keys"]) == (row["win_in"], sorted(row["keys"]))
        assert found["line"][0] in row["keys"] if row["win_in"] else found["line"] == []


def test_text_names_the_result_and_lists_the_best_pits_first():
    first, *pits = solve(*ENDING.split(), "--moves").splitlines()
    assert first.startswith(f"{ENDING}  win by 4 (+4): ")
    assert [row.split() for row in pits] == [["+4", "3", "6"], ["0", "2"], ["-2", "5"]]
    assert solve(ENDING, "--within", "3") == f"{ENDING}  win in 2: 3 6-3\n  best play: 6-3 6 5\n"
    assert solve(AVALANCHE).startswith(f"{AVALANCHE}  stores 43: 6-3-2-")
    assert solve(DECIDED).startswith(f"{DECIDED}  win by 24 (+24): ")


def test_a_file_goes_on_after_an_undecided_position(trikuan):
    options = "--within", 50, "--time-limit", 0.5, "--json"
    done = trikuan("solve", "mancala", "--file", "-", *options, stdin=f"{OWARE}\n{ENDING}")
    first, second = results(done.stdout)
    assert (done.returncode, first) == (3, {"position": OWARE, "status": "undecided"})
    assert second["win_in"] == 2


@pytest.mark.parametrize(
    ("second", "options", "cause"),
    [
        (OWARE, (), "Oware has no exact margins.*--within N"),
        (AVALANCHE, ("--within", 2), f"{AVALANCHE}: avalanche has no known ending"),
        (DECIDED, ("--within", 2), "more than half"),
        (ENDING, ("--within", 2, "--moves"), "--within excludes --moves"),
    ],
)
def test_a_question_that_a_position_lacks_is_refused_before_any_result(
    trikuan, second, options, cause
):
    done = trikuan("solve", "mancala", "--file", "-", *options, *SMALL, stdin=f"{ENDING}\n{second}")
    assert (done.returncode, done.stdout) == (2, "")
    assert re.search(cause, done.stderr)


def test_python_gives_the_same_answers():
    search = package.MancalaSearch(table_mb="1", endgame_seeds="8")
    position = package.MancalaPosition(ENDING)
    assert eval(repr(position), {"MancalaPosition": package.MancalaPosition}) == position
    assert search.value({"game": "mancala", "position": ENDING}) == 4
    assert search.pit_values(position, deadline="60") == {2: 0, 3: 4, 5: -2, 6: 4}
    assert search.line(ENDING) == results(solve(ENDING, "--json"))[0]["line"]
    assert [search.fastest_win(ENDING, within) for within in (1, "5")] == [None, 2]
    assert search.keys(ENDING, 2) == ["3", "6-3"]
    assert played(ENDING, search.winning_line(ENDING, 2), race=True)[-1].result == "win"
    (turn,) = played(AVALANCHE, search.line(AVALANCHE))
    assert turn.gain == search.value(AVALANCHE) == search.pit_values(AVALANCHE)[6] == 43
    assert "<svg" in turn._repr_svg_()
    with pytest.raises(UndecidedError):
        search.keys(OWARE, 50, deadline=0)


def test_a_real_game_goes_on_where_a_race_stops():
    position = "kalah 1,0,0,0,0,1/4 1,0,0,0,0,0/1"
    assert [turn.move for turn in package.mancala_turns(position)] == ["1", "6-1"]
    assert [turn.move for turn in package.mancala_turns(position, race="yes")] == ["1", "6"]
    with pytest.raises(IllegalMoveError, match="sow again"):
        package.play_mancala(position, 6)


@pytest.mark.parametrize(
    ("call", "cause"),
    [
        (lambda: package.MancalaSearch().value(OWARE), "Oware has no exact margins"),
        (lambda: package.MancalaSearch().keys(ENDING, 51), "within must be from 1 to 50"),
        (lambda: package.MancalaSearch().keys(DECIDED, 1), "more than half"),
        (lambda: package.mancala_turns(5), "a MancalaPosition, its notation or a record"),
        (lambda: package.mancala_turns(package.MancalaPosition("kalah", (-1,) * 14)), "'-1'"),
        (lambda: package.play_mancala(ENDING, None), "move must be"),
        (lambda: played("kalah 0,0,0,0,0,1/0 1,0,0,0,0,0/0", "61"), "the game is over"),
    ],
)
def test_python_names_what_it_cannot_use(call, cause):
    with pytest.raises(InputError, match=cause):
        call()
