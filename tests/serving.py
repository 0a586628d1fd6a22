"""A real `trikuan serve` process, and the programs that stand around one, for tests."""

import json
import os
import re
import shutil
import socket
import subprocess
import sys
import time
import urllib.error
import urllib.request
from contextlib import contextmanager
from datetime import UTC, datetime

import psutil
import pytest

from tests.reference import missing

PATIENCE_SECONDS = 180
_direct = urllib.request.build_opener(urllib.request.ProxyHandler({}))


def eventually(condition):
    """Wait for something that another process is about to do."""
    end = time.monotonic() + PATIENCE_SECONDS
    while not (result := condition()):
        assert time.monotonic() < end, "it never happened"
        time.sleep(0.05)
    return result


def today():
    return datetime.now(UTC).date()


def system_program(name):
    found = shutil.which(name, path=os.pathsep.join([os.environ["PATH"], "/usr/sbin"]))
    return found or missing(name, f"install the {name} package")


def require_private_mounts():
    if not shutil.which("unshare") or subprocess.run(["unshare", "-rm", "true"]).returncode:
        pytest.skip("this system cannot make a private mount")


@contextmanager
def listening(command, port, **options):
    """Run a program for as long as the block, which begins once it has opened its port."""

    def is_open():
        assert process.poll() is None, f"{command[0]} did not start"
        with socket.socket() as probe:
            return probe.connect_ex(("127.0.0.1", port)) == 0

    with subprocess.Popen(command, **options) as process:
        try:
            eventually(is_open)
            yield
        finally:
            process.kill()


class Server:
    def __init__(self, log, command=(sys.executable, "-m", "trikuan"), **options):
        self.log = log
        with log.open("w") as stream:
            self.process = subprocess.Popen(
                [*command, "serve", "--port", "0"], stderr=stream, **options
            )

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.process.terminate()
        self.process.wait()

    def address(self):
        assert self.process.poll() is None, self.log.read_text()
        found = re.search(r"serving at (\S+)\n", self.log.read_text())
        return found and found[1]

    def ask(self, path, body=None):
        """The reply's status, and its JSON or text."""
        data = body if isinstance(body, bytes | None) else json.dumps(body).encode()
        try:
            reply = _direct.open(eventually(self.address) + path, data, PATIENCE_SECONDS)
        except urllib.error.HTTPError as error:
            reply = error
        with reply:
            is_json = reply.headers.get_content_type() == "application/json"
            return reply.status, json.load(reply) if is_json else reply.read().decode()


def is_alive(process):
    try:
        return process.status() != psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return False
