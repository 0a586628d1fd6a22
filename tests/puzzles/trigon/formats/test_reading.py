"""Files as people save them, and files that cannot be used."""

import codecs
import json
import re
from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from puzzles.errors import InputError
from puzzles.trigon.checking.checker import check
from puzzles.trigon.checking.picture import draw_report
from puzzles.trigon.formats.blksgf import write_blksgf
from puzzles.trigon.formats.grid import MAX_LINES, write_grid
from puzzles.trigon.formats.json_pieces import piece_fields
from puzzles.trigon.formats.reading import MAX_BYTES, read_transcript
from puzzles.trigon.formats.sgf import MAX_DEPTH, MAX_ITEMS
from puzzles.trigon.transcript import MAX_STEPS
from tests.puzzles.trigon.games import GRID, SOLITAIRE, faults_of, game, laid, text_of
from tests.puzzles.trigon.wording import english_left

SGF = text_of("games/solitaire_1.blksgf")
PIECES = piece_fields(SOLITAIRE)
JSON = json.dumps({"status": "decided", "solution": PIECES}, indent=2)
ROWS = GRID.split()

SAVED = {
    "byte-order mark": lambda text: codecs.BOM_UTF8 + text.encode(),
    "UTF-16": lambda text: text.encode("utf-16"),
    "UTF-16 without a mark": lambda text: text.encode("utf-16-be"),
    "CRLF": lambda text: text.replace("\n", "\r\n"),
    "CR": lambda text: text.replace("\n", "\r"),
    "blank lines": lambda text: "\n \n" + text.replace("\n", "\n\n"),
    "lower case": str.lower,
}


def with_row(number, row):
    return "\n".join([*ROWS[: number - 1], row, *ROWS[number:]])


def assert_same_steps(content, clean):
    assert read_transcript(content).steps == read_transcript(clean).steps


@pytest.mark.parametrize("clean", [SGF, GRID, JSON], ids=["blksgf", "grid", "json"])
@pytest.mark.parametrize("way", SAVED)
def test_however_a_file_is_saved_it_reads_the_same(clean, way):
    assert_same_steps(SAVED[way](clean), clean)


@pytest.mark.parametrize(
    "text",
    [
        SGF.upper(),
        SGF.replace(",", " ,\n ").replace("[", " [ "),
        SGF.replace(",", "]["),
        SGF.replace(";1[", ";BLUE[").replace(";4[", ";GREEN["),
        SGF.replace(";2[", r";C[(a \] ;1[r15\] \\]XY[1][2]1L[30];2["),
        SGF.replace(";3[", ";C[déjà vu]3[").encode("latin-1"),
        SGF.replace(",", ",\\\n"),
        SGF.replace("\n;2[", "(;2[").rstrip()[:-1] + ")(;2[a1])" * 22 + ")",
        SGF + "Sent from my phone :-) [sic]\x1a",
        "Here is my game:\n" + SGF,
        SGF + game(";1[a1]"),
    ],
    ids=range(11),
)
def test_ways_to_write_a_game(text):
    assert_same_steps(text, SGF)


def test_text_that_is_skipped_is_mentioned():
    assert "after the game's last bracket" in check(game("") + " thanks").notes[0]
    assert "another begins on line 2" in check(game("") + "\n" + game("")).notes[0]
    assert check(game("") + "\n").notes == ()


@pytest.mark.parametrize(
    "text",
    [
        "\n".join(ROWS),
        "Grandpa's go, 3 May (by Gregory)\n=====\n" + GRID + "\nAll 88!",
        "BY RGB\n" + GRID + "GG",
        "[Sunday]\n" + GRID,
        "(Sunday)\n# a comment\n" + GRID,
        *("\n".join(map(gap.join, ROWS)) for gap in (" ", "\t", ",", ", ", ";", "\xa0")),
        "\n".join(",".join(f'"{c}"'.replace('" "', "") for c in row.center(35)) for row in ROWS),
        "\n".join(f"{18 - index:2} {row}" for index, row in enumerate(ROWS)),
        GRID.replace("...", "…"),
    ],
    ids=range(14),
)
def test_ways_to_type_a_grid(text):
    assert_same_steps(text, GRID)


@pytest.mark.parametrize(
    "text",
    [
        json.dumps(PIECES),
        json.dumps({"moves": PIECES}),
        "\n".join(map(json.dumps, PIECES)),
        json.dumps([piece | {"cells": piece["cells"].upper().split(",")} for piece in PIECES]),
    ],
    ids=range(4),
)
def test_ways_to_list_moves_in_json(text):
    assert_same_steps(text, JSON)


def test_only_json_pieces_are_free_of_order():
    assert check(json.dumps({"pieces": PIECES[::-1]})).verdict == "solved"
    assert faults_of(check(json.dumps(PIECES[::-1])))[0] == (1, "not_on_start")


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "the file is empty"),
        ("Dear Sir", "not a .blksgf game, a colour grid or a JSON list"),
        ("(;GM[Blokus Trigon]\n;1[r15]\n", "line 2: the file ends before"),
        ("(;GM[Blokus Trigon]\n;1[r15", "line 2: the '[' of 1 is never closed"),
        ("(;GM[Blokus Trigon]\n;C[a\\])", "line 2: the '[' of C is never closed"),
        (game("\n\n;1;2[r4]"), "line 3: expected a value in square brackets after '1'"),
        (game("\n;1[r15]]"), "line 2: expected a property"),
        (game("(;1[r15])\n;2[r4]"), "line 2: expected '(' or ')', but found ';'"),
        ("(GM[Blokus Trigon])", "line 1: expected ';'"),
        (game(";1[r15])\n;2[r4]"), "line 2: a move is outside the game's brackets"),
        (game("\n;1[r15,15r]"), "line 2: '15r' is not a cell"),
        (game("\n;B[r15]"), "line 2: B[...] names no colour of Trigon"),
        (game("AW[r15]"), "AW[...] names no colour"),
        (game(";5[r15]"), "5[...] names no colour"),
        (game("PL[7]"), "PL must name a colour"),
        ("(;1[r15])", "the game is not named"),
        ("(;GM[1];B[dd])", "a game of 'Go'"),
        *(
            (game(";1[a1]", name), f"a game of {name!r}")
            for name in ("Blokus", "Blokus Duo", "Nexos", "Callisto", "GembloQ Two-Player")
        ),
        (("." * 20 + "\n") * 20, "square board of 'Blokus'"),
        ('{"game": "kuan", "position": "x"}', "a record of 'kuan'"),
        (
            "Title\n" + with_row(5, ROWS[4][1:]),
            "line 6: row 5 from the top has 26 letters, but needs 27",
        ),
        (with_row(1, "GG"), "row 1 from the top has 2 letters, but needs 19"),
        (with_row(18, "YY"), "row 18 from the top has 2 letters, but needs 19"),
        (with_row(9, ROWS[8] + "B"), "row 9 from the top has 36 letters, but needs 35"),
        (with_row(3, "8" + ROWS[2][1:]), "line 3: row 3 from the top has '8' as letter 1"),
        (with_row(4, ""), "17 rows, but needs 18; row 4 from the top has 27 letters where 25"),
        ("\n".join(ROWS[:16]), "16 rows, but needs 18"),
        (GRID + GRID, "line 19: the grid has 36 rows"),
        ("\n".join(row[2:-2] for row in ROWS[1:-1]), "green takes no part"),
        ('[\n{"colour": "pink", "cells": "r15"}]', "line 2: colour:"),
        ("// mine\n" + JSON, "line 1: not valid JSON"),
        ("[][]", "the JSON holds no record"),
        ("[7]", "line 1: expected an object, such as"),
        (with_row(1, "G"), "row 1 from the top has 1 letter, but needs 19"),
        ('{"solution": null}', "there are no pieces here"),
        ('{"pieces": [', "line 1: not valid JSON"),
        ('{"pieces": []}\n{"pieces": []}', "line 2: a second record"),
    ],
    ids=lambda value: value[:30],
)  # fmt: skip
def test_an_unusable_file_is_refused_with_its_cause(text, message):
    with pytest.raises(InputError, match=re.escape(message)) as caught:
        check(text)
    assert english_left(caught.value) == []


@pytest.mark.parametrize(
    ("build", "limit"),
    [
        (lambda size: game("C[" + "x" * (size - 23) + "]"), MAX_BYTES),
        (lambda depth: game("(;" * (depth - 1) + ")" * (depth - 1)), MAX_DEPTH),
        (lambda items: game(";" * (items - 2)), MAX_ITEMS),
        (lambda steps: game(";1[r15]" * steps), MAX_STEPS),
        (lambda steps: json.dumps(PIECES[:1] * steps), MAX_STEPS),
        (lambda lines: "\n" * (lines - 18) + GRID, MAX_LINES),
    ],
)
def test_each_limit_is_exact(build, limit):
    assert read_transcript(build(limit))
    with pytest.raises(InputError, match=f"limit of {limit:,}") as caught:
        read_transcript(build(limit + 1))
    assert english_left(caught.value) == []


def test_deep_json_is_refused():
    with pytest.raises(InputError, match="nested too deeply"):
        check("[" * 100_000)


def test_writers_write_what_pentobi_and_people_read():
    assert write_grid(SOLITAIRE) == GRID
    assert write_blksgf(SOLITAIRE) == SGF.replace("Trigon]", "Trigon]CA[UTF-8]")
    set_up = [laid("red", "s16,r16"), laid("red", "r15")]
    assert "A3[r16,s16][r15]\n;1[r4]" in write_blksgf([laid("blue", "r4")], set_up=set_up)
    three = text_of("games/trigon_3_02.blksgf")
    transcript = read_transcript(three)
    written = write_blksgf((move for move, _ in transcript.steps), transcript.variant)
    assert written.replace("CA[UTF-8]", "") == three


def survives(content, corners_only=False):
    with suppress(InputError):
        report = check(content, corners_only=corners_only)
        assert (report.verdict == "illegal") == bool(report.faults)
        assert draw_report(report).startswith("<svg")


CELLS = st.sampled_from(
    ["r15", "q15,r15", "s15", "s16,t16", "r16", "r4", "a1", "", "r15,r4", "p14"]
)
PROPERTIES = st.tuples(st.sampled_from([";1", ";2", "A1", ";A1", "A2", ";AE", "AE"]), CELLS)


@settings(max_examples=150)
@given(st.lists(PROPERTIES, max_size=10), st.booleans())
def test_any_sequence_of_properties_gets_a_verdict_or_a_clear_error(properties, corners_only):
    survives(game("".join(f"{name}[{value}]" for name, value in properties)), corners_only)


@settings(max_examples=150)
@given(
    st.sampled_from([SGF[:300] + "]C[x](;1[])(;2[]))", GRID, json.dumps(PIECES[:4])]),
    st.lists(
        st.tuples(
            st.integers(0, 600), st.integers(0, 3), st.text('()[];\\,.BYG14 \n"{é', max_size=3)
        ),
        max_size=4,
    ),
)
def test_a_damaged_file_gets_a_verdict_or_a_clear_error(text, edits):
    for at, cut, inserted in edits:
        text = text[:at] + inserted + text[at + cut :]
    survives(text)


@given(st.one_of(st.binary(), st.text()))
def test_anything_gets_a_verdict_or_a_clear_error(content):
    survives(content)
