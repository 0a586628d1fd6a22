"""The shipped book of Kalah's first turns, and the program that builds it."""

import random
import subprocess
import sys

import pytest
from click.testing import CliRunner

from puzzles.mancala.board import Variant
from puzzles.mancala.position import Position, start
from solver.mancala.margins import build_book
from solver.mancala.margins.opening_book import BOOK_FILE, BOOK_TURNS, SEPARATOR, Book
from solver.mancala.margins.search import MarginSearch
from solver.mancala.margins.steps import step, steps

WITHOUT_AN_ENGINE = """
import sys
from puzzles.mancala.position import Position
from solver.mancala.margins.search import MarginSearch

search, position = MarginSearch(), Position("kalah 4,4,4,4,4,4/7 4,4,4,4,4,4/0")
print(search.value(position), search.pit_value(position, 3), search.line(position)[0])
print(search.guess(position), "numba" in sys.modules, "numpy" in sys.modules)
"""


def positions_in(file):
    return [Position(line.split(SEPARATOR)[0]) for line in file.read_text().splitlines()]


def test_the_start_is_answered_without_an_engine():
    output = subprocess.check_output([sys.executable, "-c", WITHOUT_AN_ENGINE], text=True)
    assert output.split() == ["15", "15", "3-6", "3", "False", "False"]


@pytest.mark.parametrize(("variant", "margin"), [(Variant.KALAH, 8), (Variant.KALAH_EMPTY, 10)])
def test_every_pit_of_the_first_turns_leads_back_to_the_published_margin(variant, margin):
    search = MarginSearch()

    def minimax(position, turns):
        if not turns:
            assert search.is_in_book(position, every_pit=False)
            return search.value(position)
        assert search.is_in_book(position)
        value = max(
            each.margin(lambda after, each=each: minimax(after, turns - (not each.again)))
            for each in steps(position)
        )
        assert search.value(position) == value
        return value

    assert minimax(start(variant), BOOK_TURNS) == margin


def test_lines_of_the_book_end_at_their_values():
    book = Book(BOOK_FILE.read_text())
    for position in random.Random(0).sample(positions_in(BOOK_FILE), 300):
        entry, sign = book.get(position), 1
        for pit in entry.pits:
            assert pit in [each.pit for each in steps(position)]
            move = step(position, pit)
            position, sign = move.after, sign if move.again else -sign
        assert move.is_last
        assert sign * position.lead == entry.value


def test_the_search_agrees_with_the_book_where_that_is_quick():
    with_book, without = (MarginSearch(16, 1, use_book, 10) for use_book in (True, False))
    for variant in (Variant.KALAH, Variant.KALAH_EMPTY):
        own = [each for each in positions_in(BOOK_FILE) if each.variant is variant]
        for position in sorted(own, key=lambda each: each.in_play)[:2]:
            assert without.value(position) == with_book.value(position)
    assert with_book.nodes == 0 < without.nodes


def test_a_build_goes_on_from_where_it_stopped(tmp_path):
    file = tmp_path / "book.txt"
    options = f"--out {file} --turns 2 --seeds-a-pit 1 --endgame-seeds 6".split()
    assert CliRunner().invoke(build_book.main, options).exit_code == 0
    whole, search = file.read_text(), MarginSearch(1, 1, False, 6)
    assert all(Book(whole).get(each).value == search.value(each) for each in positions_in(file))
    file.write_text("".join(whole.splitlines(keepends=True)[::2]))
    assert CliRunner().invoke(build_book.main, options).exit_code == 0
    assert file.read_text() == whole
