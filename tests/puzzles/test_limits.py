"""Input of any size or depth is read in bounded memory, or refused by its limit."""

import json
from functools import partial
from itertools import chain, repeat

import pytest
from hypothesis import given
from hypothesis import strategies as st

from puzzles import files, json_stream
from puzzles.errors import InputError
from puzzles.games import parse_puzzle
from puzzles.json_stream import MAX_RECORD_CHARACTERS, json_values
from puzzles.kuan.notation import each_position
from puzzles.record_files import held, read_puzzles
from puzzles.trigon.formats.sources import load_content, load_tasks
from puzzles.two_player.position_files import load_positions
from tests.samples import SAMPLES, sample

TEXT = '# a "remark\n{"a": "é, #"},\n[{"b": [1,\n2]}, # more\n {"c": true}]  {"d": null}\n# end'


def outcome(chunks):
    try:
        return list(json_values(chunks))
    except InputError as error:
        return str(error)


@given(st.integers(1, 9), st.sampled_from(["", '\n  {"e": tru}', '\n[{"e": 1} {"f": "x', "\n“"]))
def test_where_chunks_end_makes_no_difference(size, fault):
    text = TEXT + fault
    assert outcome(text[at : at + size] for at in range(0, len(text), size)) == outcome([text])
    assert [line for line, _ in outcome([TEXT])] == [2, 3, 5, 5]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-32", "shift-jis"])
@pytest.mark.parametrize("block", [16, 17, 19, 23])
def test_chunks_are_the_whole_text(tmp_path, monkeypatch, encoding, block):
    monkeypatch.setattr(files, "_BLOCK_BYTES", block)
    (tmp_path / "file").write_bytes(("ソ, ぱず\r\nx\rパ " * 20 + "\r").encode(encoding))
    assert "".join(files.read_chunks(tmp_path / "file")) == "ソ, ぱず\nx\nパ " * 20 + "\n"


@pytest.mark.parametrize(
    ("start", "filler"),
    [('{"a": "', "x"), ("", "x"), ('[{"a": [', "1,\n"), ("", " "), ("#", "x"), ("[", "\n")],
)
def test_endless_text_meets_a_limit(monkeypatch, start, filler):
    monkeypatch.setattr(json_stream, "MAX_GAP_CHARACTERS", 2**20)
    assert "the limit of" in outcome(chain([start], repeat(filler * 2**16)))


def test_the_limit_is_on_a_record_and_not_on_a_line_of_many(tmp_path):
    fields = sample("kuan").fields() | {"notes": ""}
    fields["notes"] = "x" * (MAX_RECORD_CHARACTERS - len(json.dumps(fields)))
    (tmp_path / "file").write_text(json.dumps([fields] * 3))
    assert list(read_puzzles(tmp_path / "file")) == [sample("kuan")] * 3
    (tmp_path / "file").write_text("\n" + json.dumps(fields | {"a": 1}))
    with pytest.raises(
        InputError, match="line 2: the record is longer than the limit of 4,194,304"
    ):
        list(read_puzzles(tmp_path / "file"))


@pytest.mark.parametrize(
    "reader",
    [
        lambda path: list(read_puzzles(path)),
        partial(load_positions, "kuan"),
        load_tasks,
        load_content,
    ],
)
def test_every_reader_stops_on_a_file_without_end(reader):
    with pytest.raises(InputError, match="the limit of"):
        reader("/dev/zero")


def test_what_is_held_whole_has_a_limit():
    assert held(range(3), "file", 3) == [0, 1, 2]
    with pytest.raises(InputError, match="more than the limit of 3"):
        held(repeat(0), "file", 3)
    with pytest.raises(InputError, match="line 2: a position has a limit"):
        list(each_position("\n" + "rb " * 10**5, "file"))


@pytest.mark.parametrize(
    "puzzle", [SAMPLES[0], sample("trigon", kind="bridge")], ids=["kuan", "trigon"]
)
def test_a_deep_value_in_any_field_is_refused_briefly(puzzle):
    deep = []
    for _ in range(5000):
        deep = [deep]
    for value in (deep, [{"colour": "red", "piece": deep, "cells": deep}]):
        for name in puzzle.fields():
            with pytest.raises(InputError, match=f"^{name}|nested too deeply") as refusal:
                parse_puzzle(puzzle.fields() | {name: value})
            assert len(str(refusal.value)) < 400


def test_a_huge_number_is_named():
    assert "a number is too large" in outcome(['{"win_in": ' + "9" * 5000 + "}"])
