from datetime import date

import pytest

from generator.scheduling import schedule
from puzzles.errors import InputError
from puzzles.store import Pool, Selection
from puzzles.store.backup import back_up, restore
from tests.samples import RECORDS, SAMPLES, stand_ins


@pytest.fixture
def backup(any_store, tmp_path):
    any_store.add(stand_ins(2), Pool.DAILY)
    any_store.add(SAMPLES, Pool.OPEN)
    any_store.withdraw(SAMPLES[0].id)
    schedule(any_store, date(2031, 1, 12))
    back_up(any_store, tmp_path / "backup")
    return tmp_path / "backup"


def test_a_restored_store_is_the_same_and_schedules_the_same(
    backup, any_store, bare_store, tmp_path
):
    restore(bare_store, backup)
    for name, store in [("original", any_store), ("restored", bare_store)]:
        schedule(store, date(2031, 2, 1))
        back_up(store, tmp_path / name)
    assert (tmp_path / "original").read_text() == (tmp_path / "restored").read_text()
    assert bare_store.daily(date(2031, 1, 6)) == any_store.daily(date(2031, 1, 6)) != {}


def test_a_store_in_use_is_never_overwritten(backup, any_store):
    with pytest.raises(InputError, match="would be lost"):
        restore(any_store, backup)


def test_a_backup_that_was_cut_short_restores_nothing(backup, bare_store):
    backup.write_text("".join(backup.read_text().splitlines(keepends=True)[:-1]))
    with pytest.raises(InputError, match="damaged"):
        restore(bare_store, backup)
    assert bare_store.count(Selection(with_hidden=True)) == 0


def test_a_record_file_is_told_from_a_backup(bare_store):
    with pytest.raises(InputError, match="line 1: this is not a backup"):
        restore(bare_store, RECORDS)
