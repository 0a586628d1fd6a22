"""`trikuan serve` as an operator runs it."""

import os
import socket
import sys
from contextlib import ExitStack, suppress

import psutil
import pytest

from puzzles.store import Pool, open_store
from tests.databases import open_bare_store
from tests.reference import ROOT
from tests.samples import stand_ins
from tests.serving import Server, eventually, is_alive, require_private_mounts, today
from webapp.server import compile_templates


def test_a_fresh_installation_serves_today_logs_and_stops_cleanly(tmp_path):
    with Server(tmp_path / "log") as server:
        status, daily = server.ask(f"/api/v1/daily/{today()}")
        assert (status, daily["kuan"]["game"], daily["trigon"]["game"]) == (200, "kuan", "trigon")
        assert server.address().startswith("http://127.0.0.1:")
        assert server.ask("/api/v1/trigon/check", b" " * 2**21)[0] == 413
        assert server.ask(f"/daily/{today()}/trigon")[0] == 200
        libraries = " ".join(part.path for part in psutil.Process(server.process.pid).memory_maps())
        assert not [engine for engine in ("llvmlite", "ortools", "typst") if engine in libraries]
        workers = eventually(lambda: makers_of(server))
    assert server.process.returncode == 0
    assert f"GET /api/v1/daily/{today()} 200" in server.log.read_text()
    assert "Traceback" not in server.log.read_text()
    assert workers
    eventually(lambda: not any(map(is_alive, workers)))


def test_no_visitor_waits_for_a_template_to_compile(bare_store, start_site, monkeypatch):
    bare_store.add(stand_ins(2), Pool.DAILY)
    client = start_site()
    compile_templates(client.application)
    monkeypatch.setattr(client.application.jinja_env, "bytecode_cache", None)
    monkeypatch.setattr(client.application.jinja_env, "compile", None)
    day = bare_store.clock().date()
    for path in ("/", f"/daily/{day}/kuan", f"/daily/{day}/trigon", "/learn/kuan", "/feed.xml"):
        assert client.get(path).status_code == 200


def test_servers_that_start_together_on_an_empty_database_agree(database_url, tmp_path):
    with ExitStack() as running:
        servers = [running.enter_context(Server(tmp_path / f"log{index}")) for index in range(3)]
        first, *others = [server.ask(f"/api/v1/daily/{today()}") for server in servers]
    assert first[0] == 200
    assert others == [first, first]
    with open_store(database_url) as store, store.database.reading() as connection:
        assert connection.exec_driver_sql("SELECT count(*) FROM alembic_version").scalar() == 1


def makers_of(server):
    makers = set()
    for child in psutil.Process(server.process.pid).children():
        with suppress(psutil.NoSuchProcess):
            if child.nice() == 19:
                makers.add(child)
    return makers


def test_a_server_that_has_run_out_makes_todays_puzzles_at_low_priority(tmp_path):
    open_bare_store().close()
    with Server(tmp_path / "log") as server:
        eventually(lambda: server.ask(f"/api/v1/daily/{today()}")[0] == 200)
        eventually(lambda: makers_of(server))
        eventually(lambda: server.ask("/healthz")[1].get("days_in_stock"))


def test_a_read_only_installation_serves_and_keeps_its_compiled_code_elsewhere(tmp_path):
    require_private_mounts()
    with open_bare_store() as store:
        store.add(stand_ins(3), Pool.DAILY)
    script = (
        'mount --bind "$0" "$0" && mount -o remount,bind,ro "$0" && ! test -w "$0" && exec "$@"'
    )
    command = ["unshare", "-rm", "sh", "-c", script, ROOT, sys.executable, "-m", "trikuan"]
    with Server(tmp_path / "log", command, cwd=tmp_path) as server:
        puzzle = server.ask(f"/api/v1/daily/{today()}")[1]["kuan"]
        assert server.ask(f"/api/v1/puzzles/{puzzle['id']}/solution")[0] == 200


def test_a_busy_port_gets_one_line(trikuan):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        result = trikuan("serve", "--port", port)
    assert result.returncode == 2
    assert result.stderr == f"trikuan: port {port} is already in use: choose another with --port\n"


@pytest.mark.parametrize(
    ("variable", "value", "cause"),
    [
        ("TRIKUAN_HOME", os.devnull + "/data", "cannot write to the data folder"),
        ("TRIKUAN_HOME", "~nobody-at-all/data", "there is no folder ~nobody-at-all"),
        ("TRIKUAN_PUBLIC_URL", "example.org", "write it like https://"),
        ("TRIKUAN_SOLVER_WORKERS", "many", "TRIKUAN_SOLVER_WORKERS cannot be 'many'"),
    ],
)
def test_a_bad_setting_gets_one_line(trikuan, monkeypatch, variable, value, cause):
    monkeypatch.setenv(variable, value)
    result = trikuan("serve", "--port", "0")
    assert (result.returncode, result.stderr.count("\n")) == (2, 1)
    assert cause in result.stderr
