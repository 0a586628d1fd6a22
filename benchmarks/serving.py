"""Starting a server on loopback and watching it, for the site's benchmarks."""

import os
import re
import subprocess
import sys
import tempfile
import time
import urllib.error
import urllib.request
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from datetime import UTC, datetime
from pathlib import Path
from statistics import median

import psutil

from puzzles import collection
from puzzles.kuan.record import KuanPuzzle
from puzzles.kuan.rules import legal_moves
from puzzles.record_files import read_puzzles

TRIKUAN = (sys.executable, "-m", "trikuan")
SERVE = (*TRIKUAN, "serve", "--port", "0")
TODAY = datetime.now(UTC).date()

_direct = urllib.request.build_opener(urllib.request.ProxyHandler({}))


@dataclass(frozen=True)
class Site:
    address: str
    process: psutil.Process

    def ask(self, path: str, body: str | None = None) -> int:
        """The reply's status."""
        try:
            with _direct.open(self.address + path, body.encode() if body else None, 120) as reply:
                reply.read()
                return int(reply.status)
        except urllib.error.HTTPError as error:
            return error.code

    def median_ms(self, requests: Sequence[tuple[str, str | None]]) -> float:
        def succeed(path: str, body: str | None) -> None:
            if (status := self.ask(path, body)) != 200:
                raise RuntimeError(f"{path} answered {status}")

        return 1000 * median(seconds(succeed, *request) for request in requests)

    def family(self) -> list[psutil.Process]:
        return [self.process, *self.process.children(recursive=True)]

    def wait_until_idle(self) -> None:
        """Workers warm up in the background."""

        def busy_seconds() -> float:
            return sum(sum(member.cpu_times()[:2]) for member in self.family())

        before = -1.0
        while (now := busy_seconds()) - before > 0.05:
            before = now
            time.sleep(1)

    def megabytes(self) -> tuple[float, float]:
        """Of all its processes: resident, then with shared libraries counted once (PSS)."""
        resident = shared_out = 0
        for member in self.family():
            with suppress(psutil.NoSuchProcess):
                memory = member.memory_full_info()
                resident, shared_out = resident + memory.rss, shared_out + memory.pss
        return resident / 1e6, shared_out / 1e6


@contextmanager
def serving(home: Path, command: Sequence[str] = SERVE, **variables: str) -> Iterator[Site]:
    environment = os.environ | {"TRIKUAN_HOME": str(home), "TRIKUAN_DATABASE_URL": ""} | variables
    with tempfile.NamedTemporaryFile("w") as log:
        process = subprocess.Popen(command, stderr=log, env=environment)
        try:
            while not (found := re.search(r"serving at (\S+)\n", Path(log.name).read_text())):
                if process.poll() is not None:
                    raise RuntimeError(Path(log.name).read_text())
                time.sleep(0.01)
            yield Site(found[1], psutil.Process(process.pid))
        finally:
            process.terminate()
            process.wait()


def seconds(function: Callable[..., object], *arguments: object) -> float:
    started = time.perf_counter()
    function(*arguments)
    return time.perf_counter() - started


def first_moves(puzzle_count: int) -> list[tuple[str, str | None]]:
    """An attempt for every first move of some shipped Kuan puzzles. Most need a search."""
    shipped = read_puzzles(collection.FOLDER / "kuan-open.jsonl")
    puzzles = [puzzle for puzzle in shipped if isinstance(puzzle, KuanPuzzle)][:puzzle_count]
    return [
        (f"/api/v1/puzzles/{puzzle.id}/attempt", f'{{"moves": ["{move}"]}}')
        for puzzle in puzzles
        for move in legal_moves(puzzle.position)
    ]
