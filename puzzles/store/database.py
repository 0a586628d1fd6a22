"""Connections, transactions and migrations: all that differs between SQLite and PostgreSQL."""

import os
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any

from sqlalchemy import URL, Connection, Engine, create_engine, event, exc, inspect, make_url

from puzzles.errors import InputError, StoreError
from puzzles.home import data_folder

MIGRATIONS = Path(__file__).parent / "migrations"
#: A reader gives up soon, so that the site can answer 503. A writer waits its turn.
READ_WAIT_SECONDS = 2
WRITE_WAIT_SECONDS = 20
_WRITE_LOCK = int.from_bytes(b"trikuan")


def default_url() -> str | URL:
    if url := os.environ.get("TRIKUAN_DATABASE_URL"):
        return url
    folder = data_folder()
    try:
        folder.mkdir(parents=True, exist_ok=True)
        tempfile.TemporaryFile(dir=folder).close()
    except OSError as error:
        raise StoreError(
            f"cannot write to the data folder {folder}: {error.strerror}; "
            "set TRIKUAN_HOME to another"
        ) from error
    return URL.create("sqlite", database=str(folder / "trikuan.sqlite3"))


class Database:
    def __init__(self, url: str | URL) -> None:
        self.engine = _create_engine(url)
        self._is_sqlite = self.engine.dialect.name == "sqlite"

    @contextmanager
    def reading(self) -> Iterator[Connection]:
        with self._connected() as connection:
            yield connection

    @contextmanager
    def snapshot(self) -> Iterator[Connection]:
        """Read several tables as they were at one moment."""
        with self._connected() as connection:
            if self._is_sqlite:
                connection.exec_driver_sql("BEGIN")
            else:
                connection.execution_options(isolation_level="REPEATABLE READ")
            yield connection

    @contextmanager
    def writing(self) -> Iterator[Connection]:
        """A transaction that is the only one writing, across all processes and machines."""
        with self._connected() as connection:
            if self._is_sqlite:
                connection.exec_driver_sql("BEGIN IMMEDIATE")
            else:
                connection.exec_driver_sql(f"SET LOCAL lock_timeout = '{WRITE_WAIT_SECONDS}s'")
                connection.exec_driver_sql(f"SELECT pg_advisory_xact_lock({_WRITE_LOCK})")
            yield connection
            connection.commit()

    def migrate(self) -> None:
        """Bring the tables up to date in one transaction. A newer database is left untouched."""
        known = sorted(path.name.partition("_")[0] for path in MIGRATIONS.glob("versions/*.py"))
        with self.reading() as connection:
            revision = _revision(connection)
        if revision not in (None, *known):
            raise StoreError(
                f"the database was written by a newer release of Trikuan (its version is "
                f"{revision}, and this release reads up to {known[-1]}): upgrade Trikuan"
            )
        if revision != known[-1]:
            with self.writing() as connection:
                _upgrade(connection)
        if self._is_sqlite:
            # The log lets pages be read during an import. Switching to it fails while another
            # process is busy, and then the next process to open the store does it.
            with suppress(StoreError), self.reading() as connection:
                connection.exec_driver_sql("PRAGMA journal_mode = WAL")

    @contextmanager
    def _connected(self) -> Iterator[Connection]:
        try:
            with self.engine.connect() as connection:
                yield connection
        except (exc.DBAPIError, exc.TimeoutError) as error:
            cause = str(getattr(error, "orig", error)).strip().partition("\n")[0]
            place = self.engine.url.database if self._is_sqlite else self.engine.url.set(query={})
            raise StoreError(f"cannot use the database {place}: {cause}") from error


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
    options = f"-c lock_timeout={READ_WAIT_SECONDS}s {url.query.get('options', '')}"
    try:
        return create_engine(
            url.set(drivername="postgresql+psycopg"),
            pool_pre_ping=True,
            pool_timeout=2 * READ_WAIT_SECONDS,
            connect_args={"connect_timeout": 5, "options": options},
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
    def enforce_foreign_keys(connection: Any, _: object) -> None:
        connection.execute("PRAGMA foreign_keys = ON")

    return engine


def _revision(connection: Connection) -> str | None:
    if not inspect(connection).has_table("alembic_version"):
        return None
    return connection.exec_driver_sql("SELECT version_num FROM alembic_version").scalar()


def _upgrade(connection: Connection) -> None:
    from alembic import command
    from alembic.config import Config

    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", str(MIGRATIONS).replace("%", "%%"))
    command.upgrade(config, "head")
