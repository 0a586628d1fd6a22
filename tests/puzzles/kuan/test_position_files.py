import json

import pytest

from puzzles.errors import InputError
from puzzles.two_player.position_files import load_positions
from tests.samples import sample

PUZZLE = sample("kuan")


@pytest.mark.parametrize(
    "text",
    [
        f"# two\n{PUZZLE.position}\n{PUZZLE.position}",
        f"{PUZZLE.to_json()}\n{PUZZLE.to_json()}",
        json.dumps([{"position": str(PUZZLE.position), "value": 1}] * 2, indent=2),
    ],
)
def test_notation_and_records_are_told_apart_by_content(tmp_path, text):
    (tmp_path / "saved").write_text(text, encoding="utf-16")
    assert load_positions("kuan", tmp_path / "saved") == [PUZZLE.position] * 2


@pytest.mark.parametrize(
    ("record", "cause"),
    [
        (sample("trigon").to_json(), "this is a record of 'trigon', not of Kuan"),
        ('{"game": "kuan"}', "position: missing"),
    ],
)
def test_a_record_without_a_position_is_named_by_its_line(tmp_path, record, cause):
    (tmp_path / "saved").write_text(f"{PUZZLE.to_json()}\n{record}")
    with pytest.raises(InputError, match=f"line 2: {cause}"):
        load_positions("kuan", tmp_path / "saved")
