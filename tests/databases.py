"""Fixtures for real databases: SQLite in the test's folder, and a private PostgreSQL server."""

import os
import secrets
import shutil
import socket
import subprocess
import tempfile
from pathlib import Path

import psycopg
import pytest

from puzzles import collection
from puzzles.store import open_store
from puzzles.store.settings import Setting, write_setting
from tests.reference import missing
from tests.serving import listening, system_program


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return listener.getsockname()[1]


class Postgres:
    def __init__(self, programs, folder):
        self.programs, self.folder, self.port = programs, folder, free_port()
        # PostgreSQL refuses to run as root.
        self.user = "nobody" if os.geteuid() == 0 else None
        if self.user:
            shutil.chown(folder, self.user)
        self._run("initdb", "--auth=trust", "--username=trikuan", "--no-sync", "--encoding=UTF8")

    def start(self):
        options = f"-p {self.port} -h 127.0.0.1 -k '' -c fsync=off"
        self._run("pg_ctl", "start", "--wait", "--options", options, "--log", self.folder / "log")

    def stop(self):
        self._run("pg_ctl", "stop", "--wait", "--mode=immediate")

    def new_database(self):
        name, server = f"test_{secrets.token_hex(4)}", f"postgresql://trikuan@127.0.0.1:{self.port}"
        with psycopg.connect(f"{server}/postgres", autocommit=True) as connection:
            connection.execute(f"CREATE DATABASE {name}")
        return f"{server}/{name}"

    def _run(self, program, *arguments):
        command = [self.programs / program, *arguments, "--pgdata", self.folder / "data"]
        subprocess.run(
            command, check=True, user=self.user, cwd=self.folder, stdout=subprocess.DEVNULL
        )


@pytest.fixture(scope="session")
def postgres():
    debian = map(str, Path("/usr/lib/postgresql").glob("*/bin"))
    initdb = shutil.which("initdb", path=os.pathsep.join([*debian, os.environ["PATH"]]))
    if not initdb:
        missing("PostgreSQL", "install the postgresql package")
    with tempfile.TemporaryDirectory() as folder:
        server = Postgres(Path(initdb).resolve().parent, Path(folder))
        server.start()
        yield server
        server.stop()


@pytest.fixture(params=["session", "transaction"])
def pgbouncer(request, postgres):
    """The URLs of an empty database through PgBouncer, and directly."""
    direct, port = postgres.new_database(), free_port()
    name = direct.rpartition("/")[2]
    settings = f"""
[databases]
{name} = host=127.0.0.1 port={postgres.port} user=trikuan
[pgbouncer]
listen_addr = 127.0.0.1
listen_port = {port}
unix_socket_dir =
auth_type = any
pool_mode = {request.param}
server_round_robin = 1
"""
    file = postgres.folder / f"{name}.ini"
    file.write_text(settings)
    with listening([system_program("pgbouncer"), "--quiet", file], port, user=postgres.user):
        yield f"postgresql://trikuan@127.0.0.1:{port}/{name}", direct


@pytest.fixture(params=["sqlite", "postgresql"])
def database_url(request, tmp_path, monkeypatch):
    """An empty database of each kind, which commands also use."""
    if request.param == "sqlite":
        url = f"sqlite:///{tmp_path / 'store.sqlite3'}"
    else:
        url = request.getfixturevalue("postgres").new_database()
    monkeypatch.setenv("TRIKUAN_DATABASE_URL", url)
    return url


def open_bare_store(url=None, **options):
    """A store that holds nothing, and into which commands will not load the shipped collection."""
    store = open_store(url, with_collection=False, **options)
    with store.database.writing() as connection:
        write_setting(connection, Setting.COLLECTION, collection.digest())
    return store


@pytest.fixture
def clock():
    from tests.samples import FakeClock

    return FakeClock()


@pytest.fixture
def bare_store(home, clock):
    """An empty SQLite store in the test's data folder."""
    home.mkdir(exist_ok=True)
    with open_bare_store(f"sqlite:///{home / 'trikuan.sqlite3'}", clock=clock) as store:
        yield store


@pytest.fixture
def any_store(database_url, clock):
    """An empty store on each database in turn."""
    with open_bare_store(database_url, clock=clock) as store:
        yield store
