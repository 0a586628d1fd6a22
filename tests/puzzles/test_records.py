import json
from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

from puzzles.errors import InputError
from puzzles.games import parse_puzzle, public_record
from puzzles.kuan.symmetry import SYMMETRIES
from puzzles.links import parse_token, problem_token
from puzzles.record_files import read_puzzles
from tests.samples import RECORDS, SAMPLES, sample

CLEAN = RECORDS.read_text()
FIRST, SECOND = CLEAN.splitlines()[:2]
OBJECTS = [puzzle.fields() for puzzle in SAMPLES]
JSON = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(max_size=5),
    lambda inner: (
        st.lists(inner, max_size=3) | st.dictionaries(st.text(max_size=6), inner, max_size=3)
    ),
    max_leaves=5,
)


@pytest.mark.parametrize(
    "saved",
    [
        CLEAN.replace("\n", "\r\n").encode("utf-8-sig"),
        CLEAN.encode("utf-16"),
        CLEAN.replace("\n", "\r").encode(),
        ("# My puzzles\n\n" + CLEAN.replace("\n", "\n\n  ").rstrip()).encode(),
        CLEAN.replace("\n", ",\n").encode(),
        json.dumps(OBJECTS).encode(),
        json.dumps(OBJECTS, indent=2, sort_keys=True).encode(),
        "\n".join(json.dumps(fields, indent=1) for fields in OBJECTS).encode(),
    ],
    ids=["windows", "utf-16", "cr", "spaced", "commas", "array", "indented array", "indented"],
)
def test_record_files_as_people_save_them(saved, tmp_path):
    (tmp_path / "file").write_bytes(saved)
    assert list(read_puzzles(tmp_path / "file")) == SAMPLES


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("\n", "holds no record"),
        (f"{FIRST}\n\n{SECOND[:40]}\n{FIRST}", "line 3: not valid JSON"),
        (f"{FIRST}\n7", "line 2: a record is a JSON object"),
        (f"[\n{FIRST},\n", "ends before its closing bracket"),
        ('{"game": "go"}', "line 1: there is no game 'go'"),
        (FIRST.replace('"win_in"', '"moves"'), "line 1: win_in: missing"),
        ('{"a":' * 100_000, "nested too deeply"),
    ],
    ids=lambda value: value[:25],
)
def test_a_bad_file_names_its_line_and_cause(text, cause, tmp_path):
    (tmp_path / "file").write_text(text)
    with pytest.raises(InputError, match=cause):
        list(read_puzzles(tmp_path / "file"))


@given(st.sampled_from(OBJECTS), st.data())
def test_any_value_in_any_field_gives_a_record_or_a_clear_error(fields, data):
    changed = fields | {data.draw(st.sampled_from(sorted(fields))): data.draw(JSON)}
    with suppress(InputError):
        puzzle = parse_puzzle(changed)
        assert parse_puzzle(json.loads(puzzle.to_json())) == puzzle


def test_released_records_keep_their_ids_and_their_form():
    assert "".join(f"{puzzle.published().to_json()}\n" for puzzle in SAMPLES) == CLEAN


def test_a_kuan_record_has_one_form_however_it_is_turned():
    puzzle = sample("kuan", win_in=3)
    assert {puzzle.transformed(symmetry).published() for symmetry in SYMMETRIES} == {puzzle}


def test_public_records_hold_the_problem_alone():
    common = {"format", "id", "game", "difficulty"}
    assert public_record(sample("kuan")).keys() == common | {"position", "win_in"}
    finish = public_record(sample("trigon", kind="finish"))
    assert finish.keys() == common | {"kind", "starts", "given", "hand"}


@pytest.mark.parametrize("puzzle", SAMPLES, ids=lambda puzzle: puzzle.id)
def test_a_link_carries_the_problem_and_notices_being_cut(puzzle):
    token = problem_token(puzzle)
    assert parse_token(token).statement() == puzzle.statement()
    with pytest.raises(InputError, match="damaged"):
        parse_token(token[:-4])
