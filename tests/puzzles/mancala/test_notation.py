import pytest

from puzzles.errors import InputError
from puzzles.games import GAMES, parse_puzzle, public_record
from puzzles.links import parse_token, problem_token
from puzzles.mancala.position import Position
from puzzles.mancala.reading import read_marks, read_move
from puzzles.record_files import read_puzzles
from tests.reference import DATA

CLEAN = "kalah-empty 1,2,3,0,5,16/7 0,1,0,0,2,4/7"
AVALANCHE = "avalanche 1,0,0,0,0,1/30 1,0,0,0,0,0/1"


@pytest.mark.parametrize(
    "typed",
    [
        "\ufeff  KALAH-EMPTY\t1, 2, 3, 0, 5, 16 / 7\r\n0, 1, 0, 0, 2, 4 / 07  # mine",
        "Kalah empty: 1 2 3 0 5 16/7 0 1 0 0 2 4/7",
        "kalah–empty\u00a01,2,3,0,5,16/7,0,1,0,0,2,4/7",
        "ｋａｌａｈーｅｍｐｔｙ　１、２、３、０、５、１６／７　０、１、０、０、２、４／７",
    ],
)
def test_a_position_is_read_however_it_is_typed(typed):
    assert str(Position(typed)) == CLEAN


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "begins with its rules"),
        ("4,4,4,4,4,4/0 4,4,4,4,4,4/0", "begins with its rules"),
        ("congkak 4,4,4,4,4,4/0 4,4,4,4,4,4/0", "no rules called 'congkak'"),
        (f"{CLEAN} {AVALANCHE}", "more than one position"),
        ("kalah 4,4,4,4,4,4/0", "a slash and its store"),
        ("kalah 4,4,4,4,4/0 4,4,4,4,4,4/0", "first row has 5 pits"),
        ("kalah 4,4,4,4,4,4/0 4,4,4,4,4,4,4/0", "second row has 7 pits"),
        ("kalah 4,4,4,4,4,4/0 4,4,4,4,4,4/", "one store"),
        ("kalah 4,,4,4,4,4,4/0 4,4,4,4,4,4/0", "write 0 for an empty pit"),
        ("kalah 4,-1,4,4,4,4/0 4,4,4,4,4,4/0", "'-1' is not a number"),
        ("kalah 4,²,4,4,4,4/0 4,4,4,4,4,4/0", "not a number"),
        ("kalah 9999,4,4,4,4,4/0 4,4,4,4,4,4/0", "limit of 9,999 seeds"),
        (f"kalah {'9' * 5000},4,4,4,4,4/0 4,4,4,4,4,4/0", "limit of 9,999 seeds"),
        ("kalah 0,0,0,0,0,0/4 4,4,4,4,4,4/0", "no seeds to sow"),
        ("kalah 4,4,4,4,4,4/0 0,0,0,0,0,0/4", "row is bare"),
        ("oware 1,0,0,0,1,0/23 0,0,0,0,0,0/23", "no pit can feed"),
        ("oware 1,0,0,0,1,0/20 1,0,0,0,0,0/25", "other player has stored more than half"),
    ],
    ids=lambda text: text[:40],
)
def test_a_malformed_or_finished_position_is_told_why(text, cause):
    with pytest.raises(InputError, match=cause):
        Position(text)


def test_turns_and_marks_are_read_however_they_are_typed():
    assert read_move(" ３ – 6 ") == [3, 6]
    assert read_marks(["3-6", 5, "O1 s"]) == [2, 4, 6, 7]


@pytest.mark.parametrize(
    ("fields", "cause"),
    [
        ({"position": CLEAN}, "either win_in or bank"),
        ({"position": CLEAN, "win_in": 1, "bank": 3}, "not both"),
        ({"position": AVALANCHE, "win_in": 1}, "no known ending"),
        ({"position": AVALANCHE.replace("avalanche", "kalah"), "win_in": 1}, "more than half"),
        ({"position": CLEAN.replace("kalah-empty", "oware"), "bank": 2}, "no bank puzzles"),
        ({"position": CLEAN.replace("kalah-empty", "oware"), "win_in": 6}, "stop at wins in 5"),
    ],
)
def test_a_problem_has_one_task_that_its_rules_allow(fields, cause):
    with pytest.raises(InputError, match=cause):
        GAMES["mancala"].problem.parse(fields)


def test_a_record_has_only_its_own_task_and_keeps_it_in_a_link():
    ids = set()
    for task, other in (("win_in", "bank"), ("bank", "win_in")):
        fields = {"game": "mancala", "position": CLEAN, "difficulty": "easy", "solution": ["1"]}
        puzzle = parse_puzzle(fields | {task: 2}).published()
        assert public_record(puzzle)[task] == 2
        assert other not in puzzle.fields()
        assert parse_token(problem_token(puzzle)).computed_id() == puzzle.id
        ids.add(puzzle.id)
    assert len(ids) == 2


def test_released_records_and_links_keep_their_ids():
    puzzles = list(read_puzzles(DATA / "released" / "records-1-mancala.jsonl"))
    assert {puzzle.variety for puzzle in puzzles} == set(GAMES["mancala"].varieties)
    assert [puzzle.published() for puzzle in puzzles] == puzzles
    tokens = [
        "mancala.b3dhcmUgMSwwLDAsMSwyLDEzLzE2IDEsMSwwLDIsMCwwLzExIDI",
        "mancala.a2FsYWggNyw1LDAsMiwyLDEvMiA1LDUsMCwwLDYsNi83IGJhbmsgMTE",
    ]
    assert {parse_token(token).computed_id() for token in tokens} < {each.id for each in puzzles}
