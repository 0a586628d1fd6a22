"""`backup` and `restore` lose nothing, and pass on no damage."""

import json
import os
import shutil
import sqlite3
from contextlib import closing
from datetime import date
from pathlib import Path

import pytest
from sqlalchemy import inspect, update

from generator.backups import Inspection, back_up, restore
from generator.scheduling import schedule
from puzzles.errors import InputError, StoreError
from puzzles.record_files import read_puzzles
from puzzles.store import EVERYTHING, Pool, Selection, open_store
from puzzles.store.database import Database
from puzzles.store.tables import puzzles
from tests.reference import DATA
from tests.samples import SAMPLES, sample

RELEASED = DATA / "released"
ONE_LETTER = DATA / "cases" / "one-letter.backup"
KUAN = sample("kuan", win_in=2)
KEY, OTHER_MOVE = '"solution":["Be1"', '"solution":["Re1"'


@pytest.fixture
def first_database(home):
    home.mkdir()
    return shutil.copy(RELEASED / "database-1.sqlite3", home / "trikuan.sqlite3")


def edit_sqlite(file, statement, *values):
    with closing(sqlite3.connect(file, isolation_level=None)) as connection:
        assert connection.execute(statement, values).rowcount


def ids_in(backup):
    return {json.loads(line)["record"]["id"] for line in backup.read_text().splitlines()[1:]}


def test_a_mistyped_home_is_not_created_and_the_backup_is_kept(trikuan, home, tmp_path):
    (tmp_path / "saved").write_text("good")
    result = trikuan("backup", "saved")
    assert (result.returncode, f"there is no store at {home}" in result.stderr) == (2, True)
    assert [path.read_text() for path in tmp_path.iterdir()] == ["good"]


def test_a_mistyped_url_gets_no_file_and_no_table(trikuan, database_url, tmp_path):
    assert trikuan("backup", "saved").returncode == 2
    assert list(tmp_path.iterdir()) == []
    database = Database(database_url)
    assert inspect(database.engine).get_table_names() == []
    database.engine.dispose()


def test_a_backup_never_replaces_the_database(bare_store):
    bare_store.add(SAMPLES, Pool.OPEN)
    with pytest.raises(InputError, match="is the database itself"):
        back_up(bare_store, bare_store.database.file, Inspection())


def test_another_stores_backup_is_kept_but_its_own_is_replaced(bare_store, tmp_path):
    bare_store.add([KUAN], Pool.OPEN)
    shutil.copy(RELEASED / "backup-1.jsonl", tmp_path / "saved")
    for _ in range(2):
        back_up(bare_store, tmp_path / "saved", Inspection())
    kept = {path.name: len(ids_in(path)) for path in tmp_path.glob("saved*")}
    assert kept == {"saved": 1, "saved.1": len(SAMPLES)}


def test_an_emptied_database_is_refused_until_it_is_restored(trikuan, first_database):
    os.truncate(first_database, 0)
    for command in (["schedule"], ["backup", "saved"], ["serve", "--port", 0]):
        result = trikuan(*command)
        assert (result.returncode, "empty or cut short" in result.stderr) == (2, True)
    assert "Restored 9 puzzles" in trikuan("restore", RELEASED / "backup-2.jsonl").stderr


def test_a_refused_restore_leaves_an_emptied_database_refused(trikuan, first_database, home):
    os.truncate(first_database, 0)
    for file in (ONE_LETTER, "mistyped"):
        assert trikuan("restore", file).returncode == 2
    assert "empty or cut short" in trikuan("schedule").stderr
    assert [path.name for path in home.iterdir()] == ["trikuan.sqlite3"]


def test_the_log_of_an_emptied_database_does_not_spoil_its_restore(trikuan, first_database):
    log = Path(f"{first_database}-wal")
    with open_store(with_collection=False) as store:
        store.withdraw(KUAN.id)
        stale = log.read_bytes()
    log.write_bytes(stale)
    os.truncate(first_database, 0)
    assert trikuan("restore", RELEASED / "backup-2.jsonl").returncode == 0
    with open_store(with_collection=False) as store:
        assert KUAN in set(store.find(Selection(with_hidden=True)))


def test_a_database_that_was_cut_in_half_names_the_cure(trikuan, first_database):
    os.truncate(first_database, 20_000)
    assert "malformed: run `trikuan restore`" in trikuan("backup", "saved").stderr


def test_shipped_puzzles_that_a_cut_backup_lost_come_back(home, tmp_path):
    with open_store() as store:
        shipped = back_up(store, tmp_path / "saved", Inspection())
    os.truncate(tmp_path / "saved", 20_000)
    with open_store(f"sqlite:///{tmp_path / 'new'}", with_collection=False) as store:
        assert restore(store, tmp_path / "saved", Inspection(salvage=True)) < shipped
        store.add_collection()
        assert store.count(EVERYTHING) == shipped


def test_one_letter_is_found_by_proof_and_mended_from_the_shipped_copy(trikuan, clock):
    refused = trikuan("restore", ONE_LETTER)
    assert refused.returncode == 2
    assert "line 2: puzzle d7aaa73106deb756 of 2026-12-25 is damaged" in refused.stderr
    assert "--salvage" in refused.stderr
    assert trikuan("restore", "--salvage", ONE_LETTER).returncode == 0
    with open_store(clock=clock, with_collection=False) as store:
        assert str(store.daily(date(2026, 12, 25))["kuan"].solution[0]) == "Re3"


@pytest.mark.parametrize(
    ("version", "intact", "damaged"),
    [
        (1, KEY, OTHER_MOVE),
        (1, KEY, KEY[:-1]),
        (2, KEY, OTHER_MOVE),
        (2, KEY, KEY[:-1]),
        (2, '"easy"', '"hard"'),
        (2, "2031-01-06", "2031-01-08"),
        (2, '"checksum"', '"chucksum"'),
    ],
)
def test_a_damaged_line_is_named_and_the_rest_can_be_saved(
    bare_store, tmp_path, version, intact, damaged
):
    lines = (RELEASED / f"backup-{version}.jsonl").read_text().splitlines(keepends=True)
    file, told = tmp_path / "saved", []
    file.write_text("".join(x.replace(intact, damaged) if KUAN.id in x else x for x in lines))
    with pytest.raises(InputError, match="--salvage"):
        restore(bare_store, file, Inspection(tell=told.append))
    assert [f"line 6: puzzle {KUAN.id}" in message for message in told] == [True]
    assert bare_store.count(EVERYTHING) == 0
    restore(bare_store, file, Inspection(salvage=True))
    assert set(bare_store.find(EVERYTHING)) == set(SAMPLES) - {KUAN}


@pytest.mark.parametrize(
    ("spoil", "cause", "saved"),
    [
        (lambda text: text.replace('"private":"yes"', '"private":""'), "heading", 9),
        (lambda text: text[5:], "heading", 9),
        (lambda text: text.partition("\n")[2], "heading is missing", 9),
        (lambda text: text[:-100], "not a valid JSON", 8),
        (lambda text: text + text.splitlines()[-1], "the same id", 9),
    ],
)
def test_damage_to_the_file_as_a_whole(bare_store, tmp_path, spoil, cause, saved):
    file, told = tmp_path / "saved", []
    file.write_text(spoil((RELEASED / "backup-2.jsonl").read_text()))
    with pytest.raises(InputError, match="--salvage"):
        restore(bare_store, file, Inspection(tell=told.append))
    assert cause in told[0]
    assert restore(bare_store, file, Inspection(salvage=True)) == saved


@pytest.mark.parametrize(
    "rewrite",
    [
        lambda text: text.replace("\n", "\r\n").encode("utf-16"),
        lambda text: json.dumps(
            list(map(json.loads, text.splitlines())), indent=2, sort_keys=True
        ).encode(),
        lambda text: f"Backup of Monday\n{text}".encode(),
    ],
    ids=["powershell", "indented", "titled"],
)
def test_a_backup_that_a_tool_rewrote_needs_no_proofs(bare_store, tmp_path, rewrite):
    (tmp_path / "saved").write_bytes(rewrite((RELEASED / "backup-2.jsonl").read_text()))
    inspection = Inspection()
    assert (restore(bare_store, tmp_path / "saved", inspection), inspection.proofs) == (9, 0)


def test_an_empty_hand_that_the_first_release_stored_is_no_damage(bare_store, tmp_path):
    (puzzle,) = read_puzzles(DATA / "cases" / "empty-hand.jsonl")
    heading = {"trikuan_backup": 1, "puzzles": 1, "settings": {}}
    standing = {"pool": "open", "shipped": False, "withdrawn": False, "day": None}
    line = standing | {"record": puzzle.published().fields()}
    (tmp_path / "saved").write_text(f"{json.dumps(heading)}\n{json.dumps(line)}\n")
    told = []
    assert restore(bare_store, tmp_path / "saved", Inspection(tell=told.append)) == 1
    assert back_up(bare_store, tmp_path / "again", Inspection()) == 1
    assert "the hand is empty. It is kept" in told[0]


def test_a_later_format_asks_for_a_later_release(bare_store, tmp_path):
    (tmp_path / "saved").write_text('{"trikuan_backup": 99}')
    with pytest.raises(InputError, match=r"format 99.*upgrade Trikuan"):
        restore(bare_store, tmp_path / "saved", Inspection(salvage=True))


def test_a_proof_that_runs_out_of_time_is_undecided_and_loses_nothing(trikuan):
    result = trikuan("restore", "--time-limit", 1e-9, RELEASED / "backup-1.jsonl")
    assert (result.returncode, "is undecided" in result.stderr) == (3, True)
    assert "Restored 9 puzzles" in result.stderr


def test_a_damaged_row_is_neither_served_nor_backed_up(any_store, trikuan, tmp_path):
    any_store.add([KUAN], Pool.DAILY)
    any_store.add(SAMPLES, Pool.OPEN)
    schedule(any_store, date(2031, 1, 6))
    back_up(any_store, tmp_path / "saved", Inspection())
    with any_store.database.writing() as connection:
        record = KUAN.to_json().replace(KEY, OTHER_MOVE)
        connection.execute(update(puzzles).where(puzzles.c.id == KUAN.id).values(record=record))

    with pytest.raises(StoreError, match=f"puzzle {KUAN.id} is damaged"):
        any_store.daily(date(2031, 1, 6))
    refused = trikuan("backup", "saved")
    assert (refused.returncode, KUAN.id in refused.stderr) == (2, True)
    assert KUAN.id in ids_in(tmp_path / "saved")
    assert trikuan("backup", "--salvage", "saved").returncode == 0
    assert ids_in(tmp_path / "saved.1") - ids_in(tmp_path / "saved") == {KUAN.id}


@pytest.mark.parametrize(
    "statement",
    [
        f"UPDATE puzzles SET record = replace(record, '{KEY}', '{OTHER_MOVE}') WHERE id = ?",
        "UPDATE puzzles SET record = substr(record, 9) WHERE id = ?",
        "UPDATE puzzles SET record = CAST(x'7bff' AS TEXT) WHERE id = ?",
        "UPDATE puzzles SET pool = 'dairy' WHERE id = ?",
        "UPDATE calendar SET day = '2031-13-06' WHERE puzzle_id = ?",
        "DELETE FROM puzzles WHERE id = ?",
    ],
)
def test_damage_from_before_there_were_checksums_is_found(first_database, tmp_path, statement):
    edit_sqlite(first_database, statement, KUAN.id)
    with open_store(with_collection=False) as store:
        for _ in range(2):
            inspection = Inspection(salvage=True)
            assert back_up(store, tmp_path / "saved", inspection) == len(SAMPLES) - 1
            assert [damage.puzzle_id for damage in inspection.losses] == [KUAN.id]


def test_older_rows_are_proved_once(first_database, tmp_path):
    first, second = Inspection(), Inspection()
    with open_store(with_collection=False) as store:
        back_up(store, tmp_path / "saved", first)
        back_up(store, tmp_path / "saved", second)
    assert (first.proofs > 0, second.proofs) == (True, 0)
