import json

import pytest

from puzzles.trigon.checking.checker import check
from puzzles.trigon.formats.blksgf import write_blksgf
from puzzles.trigon.formats.writing import Solved, writer_for
from puzzles.trigon.variants import THREE_PLAYER
from tests.puzzles.trigon.games import SOLITAIRE, moves_of, text_of
from tests.reference import json_lines
from tests.samples import sample


def test_the_empty_board_is_solved_into_a_file_and_as_json(trikuan, tmp_path):
    result = trikuan("solve", "trigon", "--seed", 3, "--out", "game.blksgf", "--json")
    assert (result.returncode, json.loads(result.stdout)["status"]) == (0, "decided")
    written, printed = check((tmp_path / "game.blksgf").read_bytes()), check(result.stdout)
    assert (written.verdict, sum(written.score.values())) == ("solved", 80)
    assert written.moves == printed.moves


@pytest.mark.parametrize("name", ["a.blksgf", "a.TXT", "a.json"])
def test_what_is_written_can_be_checked(name):
    write = writer_for(name)
    assert check(write(Solved(SOLITAIRE))).verdict == "solved"
    three = check(write(Solved(moves_of("games/trigon_3_02.blksgf"), THREE_PLAYER)))
    assert (three.verdict, list(three.placed.values())) == ("legal", [20, 21, 21])
    puzzle = sample("trigon", kind="bridge")
    assert check(write(Solved(puzzle.solution, problem=puzzle)), problem=puzzle).verdict == "solved"


def test_a_picture_holds_every_piece():
    assert writer_for("a.svg")(Solved(SOLITAIRE)).count('class="piece ') == 88


@pytest.mark.parametrize("engine", ["cpsat", "constraint"])
def test_each_problem_of_a_file_is_counted(trikuan, engine):
    lines = [line for line in json_lines("trigon/counts.jsonl") if len(line["puzzle"]["hand"]) <= 4]
    cases = [next(line for line in lines if line["solutions"] == count) for count in (1, 0)]
    problems = "\n".join(json.dumps(case["puzzle"]) for case in cases)
    options = ["--count", 5, "--engine", engine, "--json"]
    result = trikuan("solve", "trigon", "-", *options, stdin=problems)
    sound, impossible = map(json.loads, result.stdout.splitlines())
    assert (sound["solutions"], len(sound["solution"])) == (1, len(cases[0]["puzzle"]["hand"]))
    assert (impossible["solutions"], impossible["solution"], result.returncode) == (0, None, 1)


def test_a_game_that_cannot_be_completed_gets_a_reason(trikuan):
    result = trikuan("solve", "trigon", "-", stdin=text_of("games/trigon_02.blksgf"))
    assert result.returncode == 1
    assert result.stdout.startswith("No solution. Blue's")


def test_running_out_of_time_is_undecided_and_writes_nothing(trikuan, tmp_path):
    options = ["--time-limit", "0.000001", "--json", "--out", "game.txt"]
    result = trikuan("solve", "trigon", "-", *options, stdin=write_blksgf(SOLITAIRE[:80]))
    fields = json.loads(result.stdout)
    assert (result.returncode, fields["status"], fields["solution"]) == (3, "undecided", None)
    assert not (tmp_path / "game.txt").exists()


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["--out", "game.png"], "end it .blksgf"),
        (["-"], "line 1: hand[0].piece: there is no piece"),
    ],
)
def test_unusable_input_gets_status_2_and_its_cause(trikuan, arguments, message):
    problem = '{"hand": [{"colour": "red", "piece": "Z9"}]}'
    result = trikuan("solve", "trigon", *arguments, stdin=problem)
    assert (result.returncode, result.stdout) == (2, "")
    assert message in result.stderr


def test_a_repair_names_pieces_to_lift_and_writes_the_finished_game(trikuan, tmp_path):
    options = ["--repair", "--time-limit", "0.2", "--json", "--out", "game.blksgf"]
    result = trikuan("solve", "trigon", "-", *options, stdin=text_of("games/trigon_02.blksgf"))
    fields = json.loads(result.stdout)
    assert (result.returncode, fields["status"], fields["finishable"]) == (0, "decided", "no")
    assert fields["lift"]
    assert fields["reason"] in fields["message"]
    written = check((tmp_path / "game.blksgf").read_bytes())
    assert (written.verdict, written.moves) == ("solved", check(result.stdout).moves)


def test_a_repair_in_words_leaves_standard_output_to_the_file(trikuan):
    game = write_blksgf(SOLITAIRE[:84])
    result = trikuan("solve", "trigon", "-", "--repair", "--out", "-", stdin=game)
    assert (result.returncode, result.stderr) == (0, "This can be finished.\n")
    assert check(result.stdout).verdict == "solved"


@pytest.mark.parametrize(
    ("options", "content", "complaint"),
    [
        (["--count", "2"], "[]", "--count"),
        (["--engine", "local"], "[]", "--engine"),
        ([], '{"hand": [{"colour": "red", "piece": "1"}]}', "a puzzle"),
        ([], write_blksgf(SOLITAIRE[:1] * 2), "not legal"),
    ],
)
def test_what_cannot_be_repaired_is_refused(trikuan, options, content, complaint):
    result = trikuan("solve", "trigon", "-", "--repair", *options, stdin=content)
    assert (result.returncode, result.stdout) == (2, "")
    assert complaint in result.stderr
