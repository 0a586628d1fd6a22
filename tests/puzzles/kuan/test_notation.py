from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

from puzzles.errors import InputError
from puzzles.kuan.notation import each_position, parse_move, parse_position

CLEAN = ".b..r/...r./..r../b..rr/b.rr. 1r5b 2r2b"


@pytest.mark.parametrize(
    "typed",
    [
        CLEAN,
        CLEAN.upper(),
        f"\ufeff  {CLEAN}  # a note/with/five/slashes/in it\r\n",
        CLEAN.replace("/", " / ").replace("1r5b", "1r 5b"),
        CLEAN.replace("/", " "),
        CLEAN.replace("...", "…"),
        "# rows\r\n\r\n" + CLEAN.replace("/", "\r\n"),
        CLEAN.replace("/", "\n").replace(" ", "\n"),
        "\n".join(" ".join(row) for row in CLEAN[:29].split("/")) + "\n1r5b\t2r2b",
    ],
)
def test_positions_as_people_type_them(typed):
    assert str(parse_position(typed)) == CLEAN
    assert list(map(str, each_position(f"{typed}\n{typed}", "file"))) == [CLEAN, CLEAN]


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("", "5 rows, not 0"),
        (CLEAN[6:], "5 rows, not 4"),
        (CLEAN[1:], "row 5 has 4 cells"),
        (CLEAN.replace("b..rr", "x..rr"), "row 2 holds 'x'"),
        (CLEAN[:-5], "two stocks"),
        (CLEAN.replace("1r5b", "2r5b"), "11 red stones"),
        ("rrrrr/...../...../...../..... 2r5b 3r5b", "five red stones"),
        ("...../...../...../...../..... 0r0b 10r10b", "has no stone"),
    ],
)
def test_a_bad_position_names_its_cause(typed, cause):
    with pytest.raises(InputError, match=cause):
        parse_position(typed)


def test_a_file_names_the_line_of_a_bad_position():
    with pytest.raises(InputError, match=r"list\.txt, line 3: .*two stocks"):
        list(each_position(f"{CLEAN}\n\n{CLEAN[:29]}\n{CLEAN}", "list.txt"))


def test_moves():
    assert str(parse_move(" rC3 ")) == "Rc3"
    with pytest.raises(InputError, match="not a move"):
        parse_move("Rf3")


@given(st.integers(0, len(CLEAN)), st.integers(0, 3), st.text("rb./ 015#\n٣", max_size=3))
def test_a_slip_gives_a_position_that_round_trips_or_a_clear_error(start, cut, slip):
    with suppress(InputError):
        position = parse_position(CLEAN[:start] + slip + CLEAN[start + cut :])
        assert parse_position(str(position)) == position
