import os

import psutil
import pytest

from generator.books.context import BuildContext
from generator.books.helper import helper_for
from generator.books.layout.explainer import Explainer
from generator.books.layout.manuscript import Manuscript
from generator.books.writing.interior import set_book
from generator.processes import Processes
from puzzles.errors import UndecidedError
from puzzles.language import ENGLISH
from solver.deadline import Deadline
from tests.generator.books.proofs import manuscript
from tests.samples import SAMPLES


def with_helper(book, helper, **settings):
    context = BuildContext(helper=helper, **settings)
    explainer = Explainer(ENGLISH, context)
    explainer.expect(book.puzzles, is_last=True)
    return Manuscript(book.plan, book.chapters, context, explainer)


def test_a_helper_changes_nothing_in_the_book_and_leaves_when_it_is_done(monkeypatch):
    book = manuscript(techniques=False)
    alone = set_book(book).pdf
    # From here on, only the helper can explain Kuan.
    monkeypatch.setattr("generator.two_player.book._commentary", None)
    with Processes(1) as helper:
        process = psutil.Process(helper.submit(os.getpid).result())
        assert set_book(with_helper(book, helper)).pdf == alone
        process.wait(60)


def test_the_work_of_a_helper_that_dies_is_done_here():
    book = manuscript(techniques=False)
    with Processes(1) as helper:
        helper.submit(os._exit, 1)
        entries = with_helper(book, helper).all_entries
    assert [each.hints for each in entries] == [each.hints for each in book.all_entries]


def test_waiting_for_a_helper_ends_at_the_deadline():
    with Processes(1) as helper, pytest.raises(UndecidedError):
        set_book(with_helper(manuscript(SAMPLES[:1]), helper, deadline=Deadline.after(0)))


def test_only_a_game_with_an_engine_gets_a_helper(monkeypatch):
    monkeypatch.setattr(os, "cpu_count", lambda: 2)
    with helper_for(["trigon"]) as none, helper_for(["trigon", "kuan"]) as helper:
        assert (none, bool(helper)) == (None, True)
