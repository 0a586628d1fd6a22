"""The app factory under other servers than `trikuan serve`."""

import json
import os
import sys
from urllib.request import ProxyHandler, build_opener

import pytest

from tests.databases import free_port
from tests.serving import PATIENCE_SECONDS, listening, today


@pytest.mark.parametrize(
    "command",
    [
        "waitress --listen 127.0.0.1:{port} --call trikuan:create_app",
        "flask --app trikuan:create_app() run --port {port}",
        "flask --app webapp.app:create_app() run --port {port}",
    ],
)
def test_a_wsgi_server_runs_the_site(command, tmp_path):
    port = free_port()
    arguments = [sys.executable, "-m", *command.format(port=port).split()]
    address = f"http://127.0.0.1:{port}/api/v1/daily/{today()}"
    with (
        listening(arguments, port, cwd=tmp_path, env=os.environ | {"TRIKUAN_RESTOCK": "false"}),
        build_opener(ProxyHandler({})).open(address, timeout=PATIENCE_SECONDS) as reply,
    ):
        assert json.load(reply).keys() == {"date", "kuan", "trigon", "mancala"}
