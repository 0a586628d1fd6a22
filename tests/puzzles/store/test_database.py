import sqlite3
from contextlib import closing

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext

from puzzles.errors import InputError, StoreError
from puzzles.store import open_store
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
