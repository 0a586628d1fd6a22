"""Connections, transactions and migrations: all that differs between SQLite and PostgreSQL."""

import os
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any

from sqlalchemy import URL, Connection, Engine, create_engine, event, exc, make_url

from puzzles.errors import InputError, StoreError
from puzzles.files import DISK_FULL, cause_in_sqlite, cause_of
from puzzles.home import data_folder
from puzzles.store import sqlite_file
from puzzles.store.revisions import known_revisions, read_revision, upgrade

#: In the data folder.
FILE_NAME = "trikuan.sqlite3"
#: A reader gives up soon, so that the site can answer 503. A writer waits its turn.
READ_WAIT_SECONDS = 2
WRITE_WAIT_SECONDS = 20
_WRITE_LOCK = int.from_bytes(b"trikuan")
_POSTGRESQL_DISK_FULL = "53100"


def default_url(*, create: bool = True) -> str | URL:
    if url := os.environ.get("TRIKUAN_DATABASE_URL"):
        return url
    folder = data_folder()
    if create:
        _prepare_folder(folder)
    return URL.create("sqlite", database=str(folder / FILE_NAME))


class Database:
    def __init__(self, url: str | URL) -> None:
        self.engine = _create_engine(url)
        url = self.engine.url
        #: None for PostgreSQL.
        self.file = sqlite_file.path_of(url) if self.engine.dialect.name == "sqlite" else None
        #: For messages, so without the password.
        self.place = str(self.file or url.set(drivername="postgresql", query={}))

    @contextmanager
    def reading(self) -> Iterator[Connection]:
        with self._connected() as connection:
            self._limit_reader(connection)
            yield connection

    @contextmanager
    def snapshot(self) -> Iterator[Connection]:
        """Read several tables as they were at one moment."""
        with self._connected() as connection:
            if self.file:
                connection.exec_driver_sql("BEGIN")
            else:
                connection.execution_options(isolation_level="REPEATABLE READ")
            self._limit_reader(connection)
            yield connection

    @contextmanager
    def writing(self, wait_seconds: float | None = None) -> Iterator[Connection]:
        """A transaction that is the only one writing, across all processes and machines."""
        wait_seconds = wait_seconds or WRITE_WAIT_SECONDS
        with self._connected() as connection:
            if self.file:
                _begin_writing_sqlite(connection, wait_seconds)
            else:
                _limit_lock_waits(connection, wait_seconds)
                connection.exec_driver_sql(f"SELECT pg_advisory_xact_lock({_WRITE_LOCK})")
            yield connection
            connection.commit()

    def migrate(self, *, create: bool = True) -> None:
        """Bring the tables up to date in one transaction. A newer database is left untouched."""
        if self.file:
            sqlite_file.require_intact(self.file)
        if self.file and not self.file.exists():
            if not create:
                raise self.absence()
            sqlite_file.create(self.file)
        with self.snapshot() as connection:
            revision = read_revision(connection, self.place)
        if revision is None and not create:
            raise self.absence()
        if revision != known_revisions()[-1]:
            with self.writing() as connection:
                upgrade(connection)
        if self.file:
            # The log lets pages be read during an import. Switching to it fails while another
            # process is busy, and then the next process to open the store does it.
            with suppress(StoreError), self.reading() as connection:
                connection.exec_driver_sql("PRAGMA journal_mode = WAL")

    def absence(self) -> StoreError:
        return StoreError(
            f"there is no store at {self.place}: check TRIKUAN_HOME and TRIKUAN_DATABASE_URL"
        )

    def _limit_reader(self, connection: Connection) -> None:
        if not self.file and "lock_timeout" not in str(self.engine.url.query.get("options")):
            _limit_lock_waits(connection, READ_WAIT_SECONDS)

    @contextmanager
    def _connected(self) -> Iterator[Connection]:
        try:
            with self.engine.connect() as connection:
                yield connection
        except (exc.DBAPIError, exc.TimeoutError) as error:
            cause = self._cause(getattr(error, "orig", error))
            raise StoreError(f"cannot use the database {self.place}: {cause}") from error

    def _cause(self, error: Exception) -> str:
        name = getattr(error, "sqlite_errorname", "")
        if getattr(error, "sqlstate", "") == _POSTGRESQL_DISK_FULL:
            return DISK_FULL
        is_vague = name.startswith(("SQLITE_IOERR", "SQLITE_CANTOPEN"))
        if is_vague and self.file and sqlite_file.is_disk_full(self.file):
            return DISK_FULL
        cause = cause_in_sqlite(error) or str(error).strip().partition("\n")[0]
        if name.startswith("SQLITE_CORRUPT"):
            return f"{cause}: run `trikuan restore` with a backup, into a new TRIKUAN_HOME"
        return cause


def _prepare_folder(folder: Path) -> None:
    try:
        folder.mkdir(parents=True, exist_ok=True)
        tempfile.TemporaryFile(dir=folder).close()
    except OSError as error:
        cause = cause_of(error)
        cure = "" if DISK_FULL in cause else "; set TRIKUAN_HOME to another"
        raise StoreError(f"cannot write to the data folder {folder}: {cause}{cure}") from error


def _limit_lock_waits(connection: Connection, seconds: float) -> None:
    # For the transaction alone: PgBouncer refuses start-up options, and shares out its sessions.
    connection.exec_driver_sql(f"SET LOCAL lock_timeout = {round(1000 * seconds)}")


def _begin_writing_sqlite(connection: Connection, wait_seconds: float) -> None:
    connection.exec_driver_sql(f"PRAGMA busy_timeout = {round(1000 * wait_seconds)}")
    try:
        connection.exec_driver_sql("BEGIN IMMEDIATE")
    finally:
        connection.exec_driver_sql(f"PRAGMA busy_timeout = {round(1000 * WRITE_WAIT_SECONDS)}")


def _create_engine(address: str | URL) -> Engine:
    try:
        url = make_url(address)
    except (exc.ArgumentError, ValueError) as error:
        raise InputError(
            "TRIKUAN_DATABASE_URL is not a URL like postgresql://user@host/name"
        ) from error
    backend = url.get_backend_name()
    if backend == "sqlite":
        return _sqlite_engine(url)
    if backend not in ("postgresql", "postgres"):
        raise InputError(f"TRIKUAN_DATABASE_URL names {backend}: use sqlite or postgresql")
    try:
        return create_engine(
            url.set(drivername="postgresql+psycopg"),
            pool_pre_ping=True,
            pool_timeout=2 * READ_WAIT_SECONDS,
            # Behind a pooler, the next transaction's session would lack a prepared statement.
            connect_args={"connect_timeout": 5, "prepare_threshold": None},
        )
    except ImportError as error:
        raise InputError("PostgreSQL needs Trikuan's `postgres` extra to be installed") from error


def _sqlite_engine(url: URL) -> Engine:
    if url.database in (None, "", ":memory:"):
        raise InputError("TRIKUAN_DATABASE_URL must name a file, as in sqlite:////data/trikuan.db")
    # The driver's own transactions leave out schema changes, so `Database` begins them itself.
    arguments = {"timeout": WRITE_WAIT_SECONDS, "isolation_level": None}
    engine = create_engine(url.set(drivername="sqlite"), max_overflow=-1, connect_args=arguments)

    @event.listens_for(engine, "connect")
    def prepare(connection: Any, _: object) -> None:
        connection.execute("PRAGMA foreign_keys = ON")
        # A damaged byte must not fail the whole query: the row's checksum tells of it.
        connection.text_factory = lambda data: data.decode(errors="replace")

    return engine
