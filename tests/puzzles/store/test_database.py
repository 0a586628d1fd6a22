import os
import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext
from sqlalchemy import inspect

from puzzles.errors import InputError, StoreError
from puzzles.store import open_store
from puzzles.store.database import Database
from puzzles.store.tables import metadata
from tests.databases import free_port


def test_the_migrations_build_the_tables_that_the_code_uses(any_store):
    with any_store.database.reading() as connection:
        assert compare_metadata(MigrationContext.configure(connection), metadata) == []


def test_a_newer_database_is_refused(any_store, database_url):
    with any_store.database.writing() as connection:
        connection.exec_driver_sql("UPDATE alembic_version SET version_num = '9999'")
    with pytest.raises(StoreError, match="newer release"):
        open_store(database_url)


def test_a_newer_sqlite_file_is_not_changed_by_a_byte(tmp_path):
    path = tmp_path / "newer.sqlite3"
    with closing(sqlite3.connect(path)) as connection:
        connection.executescript("CREATE TABLE alembic_version AS SELECT '9999' AS version_num")
    before = path.read_bytes()
    with pytest.raises(StoreError, match="newer release"):
        open_store(f"sqlite:///{path}")
    assert path.read_bytes() == before


@pytest.mark.parametrize("revisions", [["ae1027a6acf"], ["0001"], ["0042"], [], ["0001", "b"]])
def test_another_programs_database_is_named_as_such_and_left_alone(database_url, revisions):
    theirs = Database(database_url)
    with theirs.writing() as connection:
        connection.exec_driver_sql("CREATE TABLE orders (id integer)")
        connection.exec_driver_sql("CREATE TABLE alembic_version (version_num text)")
        for revision in revisions:
            connection.exec_driver_sql(f"INSERT INTO alembic_version VALUES ('{revision}')")
    with pytest.raises(StoreError, match="belongs to another program"):
        open_store(database_url)
    assert sorted(inspect(theirs.engine).get_table_names()) == ["alembic_version", "orders"]
    theirs.engine.dispose()


@pytest.mark.parametrize("size", [0, 1, 100, 4096])
def test_a_file_that_was_cut_is_not_taken_for_a_new_one(bare_store, size):
    file = bare_store.database.file
    bare_store.close()
    os.truncate(file, size)
    with pytest.raises(StoreError, match=r"cut short|malformed"):
        open_store()
    assert file.stat().st_size == size


def test_the_log_of_a_lost_file_is_kept(home):
    home.mkdir()
    (home / "trikuan.sqlite3-wal").write_bytes(b"the last changes")
    with pytest.raises(StoreError, match="is missing, but its log is there"):
        open_store()
    assert [path.read_bytes() for path in home.iterdir()] == [b"the last changes"]


def test_all_who_open_a_new_store_at_once_get_the_same_one(home):
    def seed(_):
        with open_store(with_collection=False) as store, store.reading_calendar() as calendar:
            return calendar.seed

    with ThreadPoolExecutor(8) as threads:
        assert len(set(threads.map(seed, range(8)))) == 1
    assert not list(home.glob("*.part"))


def test_a_url_in_sqlites_own_form_names_the_same_file(bare_store):
    url = f"sqlite:///file:{bare_store.database.file}?uri=true"
    with open_store(url, create=False, with_collection=False) as store:
        assert store.database.file == bare_store.database.file


def test_a_file_that_is_no_database_is_named_and_kept(tmp_path):
    (tmp_path / "notes").write_text("my notes " * 50)
    with pytest.raises(StoreError, match="notes: file is not a database"):
        open_store(f"sqlite:///{tmp_path / 'notes'}")
    assert (tmp_path / "notes").read_text() == "my notes " * 50


@pytest.mark.parametrize(
    "url", ["nonsense", "mysql://localhost/x", "sqlite://", "postgresql://h:x/"]
)
def test_a_bad_url(url):
    with pytest.raises(InputError, match="TRIKUAN_DATABASE_URL"):
        open_store(url)


def test_a_failed_connection_does_not_show_the_password():
    with pytest.raises(StoreError, match="cannot use the database") as failure:
        open_store(f"postgresql://me:secret@127.0.0.1:{free_port()}/puzzles")
    assert "secret" not in str(failure.value)
