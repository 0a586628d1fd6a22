"""What earlier releases stored must open whole. The files are never edited."""

import shutil
import sqlite3
from contextlib import closing
from datetime import date

import pytest

from generator.backups import Inspection, restore
from puzzles.store import Pool, Selection, open_store
from tests.reference import DATA
from tests.samples import SAMPLES, sample

RELEASED = DATA / "released"


@pytest.fixture(params=[f"database-{version}.sqlite3" for version in (1, 2, 3, 4, 5)])
def opened(request, tmp_path, clock):
    shutil.copy(RELEASED / request.param, tmp_path / "database")
    with open_store(
        f"sqlite:///{tmp_path / 'database'}", clock=clock, with_collection=False
    ) as store:
        yield store


def check_contents(store):
    dailies = {"kuan": sample("kuan", win_in=2), "trigon": sample("trigon", kind="tiling")}
    withdrawn = sample("kuan", win_in=1)
    assert store.daily(date(2031, 1, 6)) == dailies
    assert set(store.find(Selection(pool=Pool.DAILY))) == set(dailies.values())
    assert set(store.find(Selection())) == set(SAMPLES) - {withdrawn}
    assert store.get(withdrawn.id) == withdrawn
    assert list(store.find(Selection(tag="bridge"))) == [sample("trigon", kind="bridge")]
    for variety in {puzzle.variety for puzzle in SAMPLES}:
        expected = {puzzle for puzzle in SAMPLES if puzzle.variety == variety} - {withdrawn}
        assert set(store.find(Selection(variety=variety))) == expected
    with store.reading_calendar() as calendar:
        assert calendar.is_private
        assert not calendar.has_unmarked([puzzle.id for puzzle in dailies.values()])


def pinned_games(store):
    with store.reading_calendar() as calendar:
        return [entry.game for entry in calendar.entries() if entry.is_pinned]


def test_a_database(opened, request):
    check_contents(opened)
    assert pinned_games(opened) == (["kuan"] if "database-5" in request.node.name else [])


def test_a_damaged_row_does_not_stop_the_upgrade(tmp_path):
    path = shutil.copy(RELEASED / "database-2.sqlite3", tmp_path)
    with closing(sqlite3.connect(path)) as connection, connection:
        connection.execute("UPDATE puzzles SET record = '{' WHERE id = ?", [SAMPLES[0].id])
    with open_store(f"sqlite:///{path}", with_collection=False) as store:
        assert store.get(SAMPLES[1].id, with_hidden=True) == SAMPLES[1]


@pytest.mark.parametrize("name", ["backup-1.jsonl", "backup-2.jsonl", "backup-2-pinned.jsonl"])
def test_a_backup(any_store, name):
    restore(any_store, RELEASED / name, Inspection())
    check_contents(any_store)
    assert pinned_games(any_store) == (["kuan"] if "pinned" in name else [])
