"""A date is frozen by being given out, and not by what a clock once said."""

import json
import sqlite3
from contextlib import closing
from datetime import date, timedelta

import pytest

from generator.scheduling import schedule, withdraw
from puzzles.store import Pool, open_store
from puzzles.store.backup import back_up, restore
from puzzles.store.rows import Holding, insert_new
from puzzles.store.settings import Setting, write_setting
from tests.databases import open_bare_store
from tests.samples import stand_in, stand_ins
from webapp.app import close_app, create_app
from webapp.settings import Settings

MONDAY, FRIDAY = date(2031, 1, 6), date(2031, 1, 10)


@pytest.fixture
def site(any_store):
    any_store.add(stand_ins(3), Pool.DAILY)
    app = create_app(Settings(), any_store, in_background=False)
    yield app.test_client()
    close_app(app)


def kuan_ids(store):
    with store.reading_calendar() as calendar:
        return {entry.day: entry.puzzle_id for entry in calendar.entries() if entry.game == "kuan"}


def frozen_dates(store):
    """Those that keep their puzzle when every puzzle is withdrawn."""
    before = kuan_ids(store)
    for puzzle_id in before.values():
        store.withdraw(puzzle_id)
    return set(kuan_ids(store)) - {MONDAY, MONDAY + timedelta(1)}


def test_a_year_that_the_clock_skipped_stays_free(site, any_store, clock):
    clock.advance(days=365)
    assert site.get("/api/v1/daily/2032-01-06").status_code == 200
    assert site.get("/healthz").status_code == 200
    clock.advance(days=-365)
    before = kuan_ids(any_store)
    outcome = withdraw(any_store, before[FRIDAY])
    assert kuan_ids(any_store) == before | {FRIDAY: outcome.successor} != before
    assert frozen_dates(any_store) == {date(2032, 1, 6)}


@pytest.mark.parametrize(
    "path", ["/api/v1/daily/{day}", "/daily/{day}/trigon", "/api/v1/puzzles/{id}", "/feed.xml"]
)
def test_a_date_that_was_given_out_survives_the_clock_and_a_backup(
    site, any_store, bare_store, clock, tmp_path, path
):
    clock.advance(days=4)
    assert site.get(path.format(day=FRIDAY, id=kuan_ids(any_store)[FRIDAY])).status_code == 200
    clock.advance(days=-4)
    back_up(any_store, tmp_path / "saved")
    restore(bare_store, tmp_path / "saved")
    for store in (any_store, bare_store):
        assert max(frozen_dates(store)) == FRIDAY


def test_a_date_given_out_while_the_database_is_locked_is_marked_later(bare_store, clock):
    bare_store.add(stand_ins(), Pool.DAILY)
    app = create_app(Settings(), bare_store, in_background=False)
    clock.advance(days=4)
    with closing(sqlite3.connect(bare_store.database.file)) as rival:
        rival.execute("BEGIN IMMEDIATE")
        assert app.test_client().get(f"/api/v1/daily/{FRIDAY}").status_code == 200
    close_app(app)
    clock.advance(days=-4)
    assert frozen_dates(bare_store) == {FRIDAY}


@pytest.mark.parametrize("source", ["database", "backup"])
def test_the_first_formats_mark_freezes_only_the_dates_current_at_the_jump(
    any_store, bare_store, database_url, clock, tmp_path, source
):
    any_store.add(stand_ins(2), Pool.DAILY)
    schedule(any_store, date(2031, 1, 31))
    with any_store.database.writing() as connection:
        write_setting(connection, Setting.SERVED_THROUGH, "2031-01-22")
    current = {date(2031, 1, day) for day in (20, 21, 22)}
    if source == "database":
        with open_store(database_url, clock=clock) as reopened:
            assert frozen_dates(reopened) == current
    else:
        back_up(any_store, tmp_path / "saved")
        restore(bare_store, tmp_path / "saved")
        assert frozen_dates(bare_store) == current


def test_the_commands_say_what_became_of_each_date(trikuan):
    with open_bare_store() as store, store.database.writing() as connection:
        shipped = [Holding(stand_in("kuan"), Pool.DAILY, shipped=True) for _ in range(7)]
        insert_new(connection, shipped)
    listing = trikuan("schedule", "--days", 6, "--json").stdout.splitlines()
    first, *_, last_but_one, last = map(json.loads, listing)

    assert f"stays the puzzle of {first['date']}" in trikuan("withdraw", first["id"]).stdout
    assert f"{last['date']}, goes to" in trikuan("withdraw", last["id"]).stdout
    assert f"{last_but_one['date']}, is empty" in trikuan("withdraw", last_but_one["id"]).stdout
    assert f"have been given out: {first['date']}, " in trikuan("schedule", "--private").stderr
