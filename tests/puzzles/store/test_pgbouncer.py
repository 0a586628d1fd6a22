"""The store behind a real PgBouncer, pooling by session and by transaction."""

from contextlib import ExitStack
from datetime import date

import psycopg
import pytest

from generator.scheduling import schedule
from puzzles.errors import StoreError
from puzzles.store import EVERYTHING, Pool, database
from puzzles.store.backup import back_up
from tests.databases import open_bare_store
from tests.samples import stand_ins


def test_stores_that_share_the_poolers_sessions_work(pgbouncer, clock, tmp_path):
    pooled, _ = pgbouncer
    with ExitStack() as opened:
        stores = [opened.enter_context(open_bare_store(pooled, clock=clock)) for _ in range(2)]
        for store in stores:
            assert store.add(stand_ins(), Pool.DAILY) == 60
        # Often enough for the driver to want to prepare the statements.
        for day in range(6, 26):
            assert schedule(stores[day % 2], date(2031, 1, day)) == 3
        assert back_up(stores[0], tmp_path / "saved") == stores[1].count(EVERYTHING) == 120


def test_waits_for_locks_are_limited_but_not_for_the_poolers_other_clients(pgbouncer, monkeypatch):
    pooled, direct = pgbouncer
    with open_bare_store(pooled) as store, psycopg.connect(direct) as rival:
        monkeypatch.setattr(database, "READ_WAIT_SECONDS", 0.05)
        monkeypatch.setattr(database, "WRITE_WAIT_SECONDS", 0.05)
        rival.execute("LOCK TABLE puzzles")
        with pytest.raises(StoreError, match="lock timeout"):
            store.count(EVERYTHING)
        with pytest.raises(StoreError, match="lock timeout"):
            store.add(stand_ins(), Pool.OPEN)
        with psycopg.connect(pooled) as neighbour:
            assert neighbour.execute("SHOW lock_timeout").fetchone() == ("0",)
