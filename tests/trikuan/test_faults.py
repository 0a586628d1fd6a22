"""Kills, a full disk, locks and a restarted database: nothing is lost, and the site recovers."""

import resource
import signal
import sqlite3
import subprocess
import sys
from contextlib import closing, contextmanager
from datetime import date

import pytest
from sqlalchemy import create_engine, inspect

from puzzles.store import Pool, Selection, database, open_store
from puzzles.store.backup import back_up
from puzzles.store.database import Database
from tests.databases import open_bare_store
from tests.reference import ROOT
from tests.samples import sample, stand_ins
from tests.serving import require_private_mounts
from webapp.app import close_app, create_app
from webapp.settings import Settings

PUZZLE = sample("kuan", win_in=2)


def kill_midway(statement, times, *arguments):
    command = [sys.executable, "-m", "tests.killed_midway", statement, times, *arguments]
    assert subprocess.run(list(map(str, command)), cwd=ROOT).returncode == -signal.SIGKILL


def contents(store, tmp_path):
    back_up(store, tmp_path / "contents")
    return (tmp_path / "contents").read_text()


@contextmanager
def running_site(store):
    store.add(stand_ins(2), Pool.DAILY)
    app = create_app(Settings(), store, in_background=False)
    try:
        yield app.test_client()
    finally:
        close_app(app)


@contextmanager
def full_disk():
    """No file of this process can grow or be written."""
    limits = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (0, limits[1]))
    try:
        yield
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)


@contextmanager
def locked_sqlite(store):
    with closing(sqlite3.connect(store.database.engine.url.database)) as connection:
        connection.execute("BEGIN EXCLUSIVE")
        yield


def test_a_kill_during_migration_leaves_no_half_built_database(database_url):
    kill_midway("CREATE TABLE tags", 1, "schedule")
    untouched = Database(database_url)
    assert inspect(untouched.engine).get_table_names() == []
    untouched.engine.dispose()
    with open_store(database_url, with_collection=False) as store:
        assert store.add([PUZZLE], Pool.OPEN) == 1


def test_a_kill_during_the_first_start_leaves_nothing_to_back_up(trikuan, tmp_path):
    kill_midway("INSERT INTO puzzles", 1, "schedule")
    assert "there is no store" in trikuan("backup", "saved").stderr
    assert trikuan("schedule").returncode == 0


def test_a_kill_during_import_changes_nothing(any_store, tmp_path):
    any_store.add(stand_ins(), Pool.OPEN)
    before = contents(any_store, tmp_path)
    (tmp_path / "new").write_text(PUZZLE.to_json())
    kill_midway("INSERT INTO puzzles", 1, "import", tmp_path / "new")
    assert contents(any_store, tmp_path) == before


def test_a_kill_during_scheduling_changes_no_date(any_store, tmp_path, trikuan):
    any_store.add(stand_ins(2), Pool.DAILY)
    first_days = trikuan("schedule", "--days", 3).stdout
    before = contents(any_store, tmp_path)
    kill_midway("INSERT INTO calendar", 5, "schedule", "--days", 14)
    assert contents(any_store, tmp_path) == before
    assert trikuan("schedule", "--days", 14).stdout.startswith(first_days)


@pytest.mark.parametrize("fault", [lambda _: full_disk(), locked_sqlite], ids=["full", "locked"])
def test_sqlite_that_cannot_be_written_still_serves_what_it_has(fault, clock, monkeypatch):
    monkeypatch.setattr(database, "WRITE_WAIT_SECONDS", 0.1)
    store = open_bare_store(clock=clock)
    with running_site(store) as client:
        served = store.daily(date(2031, 1, 6))
        with fault(store):
            clock.advance(days=3)
            scheduled = client.get("/api/v1/daily/2031-01-09")
            clock.advance(days=30)
            unscheduled = client.get("/api/v1/daily/2031-02-08")
        assert (scheduled.status_code, unscheduled.status_code) == (200, 503)
        assert unscheduled.headers["Retry-After"]
        assert client.get("/api/v1/daily/2031-02-08").status_code == 200
        assert store.daily(date(2031, 1, 6)) == served


def test_an_import_onto_a_full_disk_gets_one_line_and_changes_nothing(
    room_for, bare_store, tmp_path
):
    bare_store.add(stand_ins(), Pool.OPEN)
    before = contents(bare_store, tmp_path)
    result = subprocess.run(
        [sys.executable, "-m", "trikuan", "import", "-"],
        input=PUZZLE.to_json(),
        capture_output=True,
        text=True,
        preexec_fn=room_for(40_000),
    )
    assert (result.returncode, result.stderr.count("\n")) == (2, 1), result.stderr
    assert contents(bare_store, tmp_path) == before


@pytest.mark.parametrize(
    "script",
    [
        "fill; trikuan schedule",
        "TRIKUAN_HOME=small/home; head -c 3500000 /dev/zero >small/most; trikuan schedule",
        "cp -r home small; fill; TRIKUAN_HOME=small/home; trikuan schedule",
        "fill; TRIKUAN_HOME=home; trikuan backup small/backup",
    ],
    ids=["creating", "filling", "opening", "backup"],
)
def test_a_full_disk_is_called_that(bare_store, tmp_path, script):
    require_private_mounts()
    bare_store.add(stand_ins(), Pool.DAILY)
    bare_store.close()
    preamble = """
        mkdir small && mount -t tmpfs -o size=4m tmpfs small || exit 99
        fill() { cat /dev/zero >small/filler 2>/dev/null; }
        trikuan() { "$0" -m trikuan "$@"; }
        export TRIKUAN_HOME=small/home
    """
    command = ["unshare", "-rm", "sh", "-c", preamble + script, sys.executable]
    result = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True)
    assert (result.returncode, result.stderr.count("\n")) == (2, 1), result.stderr
    assert result.stderr.endswith(": disk full\n")


def test_the_site_answers_503_while_postgresql_is_locked_or_down(postgres, clock):
    store = open_bare_store(postgres.new_database(), clock=clock)
    with running_site(store) as client:
        served = store.daily(date(2031, 1, 6))
        paths = ["/healthz", f"/api/v1/puzzles/{served['kuan'].id}", "/daily/2031-01-06/kuan"]

        rival = create_engine(store.database.engine.url)
        with rival.begin() as connection:
            connection.exec_driver_sql("LOCK TABLE puzzles")
            assert client.get(paths[0]).status_code == 503
        rival.dispose()

        postgres.stop()
        try:
            assert [client.get(path).status_code for path in paths] == [503] * 3
        finally:
            postgres.start()
        assert [client.get(path).status_code for path in paths] == [200] * 3
        assert store.daily(date(2031, 1, 6)) == served
        assert store.count(Selection(with_hidden=True)) == 120
