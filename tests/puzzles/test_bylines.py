"""A composed puzzle keeps its setter's words and drawing, in records, tables and links."""

import csv
import io
import json

import pytest

from puzzles.byline import MOST_CHARACTERS, Byline
from puzzles.errors import InputError
from puzzles.games import parse_puzzle, public_record
from puzzles.links import drawing_id, portable_link, problem_token, read_token
from puzzles.record_files import parse_records
from puzzles.record_tables import header_line, row_line
from puzzles.trigon.record import TrigonProblem
from puzzles.trigon.symmetry import SYMMETRIES
from tests.composed import AWKWARD, KUAN, TRIGON, redrawn
from tests.samples import SAMPLES, STAR, WHALE, sample

both = pytest.mark.parametrize("puzzle", [KUAN, TRIGON], ids=["kuan", "trigon"])


def read(text):
    return [record for _, record in parse_records([text], "the text", parse_puzzle)]


@both
def test_the_byline_and_the_drawing_are_kept_and_are_no_part_of_the_id(puzzle):
    fields = json.loads(puzzle.to_json())
    assert (fields["title"], fields["author"]) == puzzle.byline
    assert public_record(puzzle).items() >= {"title": puzzle.setter_title}.items()
    assert parse_puzzle(fields).published() == puzzle
    original = next(each for each in SAMPLES if each.id == puzzle.computed_id())
    assert puzzle.statement() != original.statement() == puzzle.standard().statement()
    assert puzzle.title() == original.title()
    untitled = puzzle.composed(Byline())
    assert read(untitled.to_json())[0].published() == untitled


def test_a_board_without_holes_is_not_said_to_have_any():
    draft = TrigonProblem.parse({"board": "r9,s9", "hand": [{"colour": "red", "piece": "1"}]})
    assert "holes" not in draft.task()
    assert "holes" in sample("trigon", kind="fit").task()


def test_any_puzzle_can_be_drawn_in_any_of_its_ways():
    for puzzle in (*SAMPLES, WHALE):
        for way in range(1, len(SYMMETRIES), 2):
            wanted = redrawn(puzzle, way)
            assert puzzle.drawn_as(wanted) == wanted
    assert redrawn(STAR).composed(Byline()).published().statement() == redrawn(STAR).statement()


@pytest.mark.parametrize(
    "own",
    [
        {"title": 7, "author": {"name": "The desk"}, "as_drawn": "perhaps"},
        {"title": None, "author": ["a", "b"], "setter_title": 1.5},
        {"titles": "a", "Title": "b", "authors": "c", "Author": "d", "auther": "e", "drawn": 1},
        {"title": " ", "setter_titles": "a", "as_draw": True},
    ],
)
def test_a_released_record_with_similar_fields_of_its_own_opens_unchanged(own):
    for puzzle in SAMPLES:
        assert parse_puzzle(puzzle.fields() | own) == puzzle


def test_words_are_kept_to_one_line_and_a_limit():
    read_in = parse_puzzle(KUAN.fields() | {"title": "a\r\n\x1b[2Jb\ud800", "author": "z" * 999})
    assert read_in.byline == ("a [2Jb", "z" * (MOST_CHARACTERS - 1) + "…")
    assert parse_puzzle(read_in.fields()) == read_in
    assert Byline.typed(" Cafe\u0301 ", "").title == "Caf\xe9"
    with pytest.raises(InputError, match="the title has 121 characters, and the limit is 120"):
        Byline.typed("z" * 121, "")


@pytest.mark.parametrize(
    "byline", [AWKWARD, Byline("'=1", "+1"), Byline("1984", "true"), Byline("詰み", ""), Byline()]
)
@both
def test_a_table_keeps_them_as_text_beside_its_own_title(puzzle, byline):
    puzzle = puzzle.composed(byline)
    text = header_line() + row_line(puzzle)
    (row,) = csv.DictReader(io.StringIO(text))
    assert row["title"] == puzzle.title()
    assert row["setter_title"].endswith(byline.title)
    assert not any(cell.startswith(tuple("=+-@")) for cell in row.values())
    assert read(text) == read(text.replace('"true"\r', '"TRUE"\r')) == [puzzle]


@both
def test_a_link_carries_them_but_a_qr_code_only_the_drawing(puzzle):
    longest = Byline("\U0001f9e9" * MOST_CHARACTERS, "\U0001f9e9" * MOST_CHARACTERS)
    for byline in (puzzle.byline, longest, Byline()):
        problem, carried = read_token(problem_token(puzzle.composed(byline)) + ".")
        assert (problem.statement(), carried) == (puzzle.statement(), byline)
    assert read_token(portable_link("", puzzle).partition("=")[2]).byline == Byline()
    assert len({puzzle.id, drawing_id(puzzle), drawing_id(puzzle.standard())}) == 3
