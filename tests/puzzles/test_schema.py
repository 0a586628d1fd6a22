import pytest

from puzzles.errors import InputError
from puzzles.games import parse_puzzle
from tests.samples import sample


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"solution": "Rc3 Bd2"}, "solution: expected a list in square brackets"),
        ({"id": 7}, "id: expected text in quotation marks"),
        ({"win_in": "two"}, "win_in: expected a whole number"),
        ({"win_in": 0}, "win_in: must be greater than or equal to 1"),
        ({"only_win": None}, "only_win: expected true or false"),
        ({"history": ["Ra1"] * 21}, "history: must have at most 20 items, not 21"),
    ],
)
def test_a_bad_value_is_described_without_pythons_types(change, message):
    with pytest.raises(InputError) as caught:
        parse_puzzle(sample("kuan").fields() | change)
    assert str(caught.value) == message
