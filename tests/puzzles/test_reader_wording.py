"""The shared readers' errors, which reach pages and the API, can be translated."""

import pickle
from datetime import date

import pytest

from puzzles.dates import parse_date
from puzzles.error_places import LineError
from puzzles.errors import InputError
from puzzles.json_stream import json_values
from puzzles.links import parse_token
from puzzles.schema import Schema
from puzzles.trigon.record import TrigonPuzzle
from tests.puzzles.trigon.wording import english_left
from tests.samples import sample


def refusal(read, text):
    with pytest.raises(InputError) as caught:
        read(text)
    return caught.value


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("tomorrow", "write it as YYYY-MM-DD"),
        ("0000-01-01", "year 0 is out of range"),
        ("2031-13-01", "month must be in 1..12"),
        ("2031-02-29", "day is out of range for month"),
    ],
)
def test_dates(text, cause):
    error = refusal(parse_date, text)
    assert str(error).endswith(f"is not a date: {cause}")
    assert english_left(error) == []


@pytest.mark.parametrize("token", ["trigon.AAAA", "trigon." + "A" * 2000], ids=len)
def test_links(token):
    assert english_left(refusal(parse_token, token)) == []


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ('{"a": }', "expecting value at line 1, column 7"),
        ("{a}", "expecting property name enclosed in double quotes at"),
        ('{"a" 1}', "expecting ':' delimiter at"),
        ('{"a": 1 2}', "expecting ',' delimiter at"),
        ('{"a', "unterminated string starting at"),
        ('{"a\tb": 1}', "invalid control character at"),
        ('{"\\q": 1}', "invalid \\escape at"),
        ('{"\\u12zz": 1}', "invalid \\uXXXX escape at"),
        ("{“a”: 1}", "curly quotation mark"),
        ('{"a"\uff1a 1}', "full-width"),
        ("```", "Markdown fence"),
        ("[{}", "closing bracket"),
        ("9" * 5000, "too large"),
    ],
    ids=lambda value: value[:20],
)
def test_json(text, cause):
    error = refusal(list, json_values([text]))
    assert isinstance(pickle.loads(pickle.dumps(error)), LineError)
    assert cause in str(error)
    assert english_left(error) == []


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"kind": "maze"}, "kind: must be 'finish', 'tiling', 'fit', 'stars' or 'bridge'"),
        ({"game": "kuan"}, "game: must be 'trigon'"),
        ({"id": 7, "hand": 7}, "id: expected text in quotation marks; hand: expected a list"),
        ({"hand": [7]}, "hand[0]: expected an object with named fields"),
        ({"hand": [{"colour": "red"}]}, "hand[0].piece: missing"),
        ({"hand": [{"colour": "red", "piece": "1"}] * 89}, "must have at most 88 items, not 89"),
        ({"format": float("inf")}, "format: must be a finite number"),
        ({"board": 7}, "board: expected text"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_pydantics_own_errors(change, cause):
    error = refusal(TrigonPuzzle.parse, sample("trigon").fields() | change)
    assert cause in str(error)
    assert english_left(error) == []


def test_an_error_that_only_a_command_meets_keeps_pydantics_words():
    class Dated(Schema):
        day: date

    assert str(refusal(Dated.parse, {"day": []})) == "day: must be a valid date"
