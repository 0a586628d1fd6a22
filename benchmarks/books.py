"""`trikuan book` from stored puzzles: time, memory and file size, beside the smallest book.

RECORDS are files to use instead of the shipped puzzles.
"""

import os
import statistics
import subprocess
import sys
import tempfile
import time
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

import click
import psutil

from benchmarks.processes import peak_bytes
from benchmarks.serving import TRIKUAN
from puzzles import collection
from puzzles.record_files import read_puzzles
from puzzles.store import Pool, open_store

#: How many runs each count of puzzles gets. The median is reported.
RUNS = {2: 5, 100: 5, 1000: 1}
_SAMPLE_SECONDS = 0.05


class Cost(NamedTuple):
    seconds: float
    cpu_seconds: float
    memory_mb: float
    file_mb: float


def measure(count: int, database: str, checkout: Path, *, watched: bool = False) -> Cost:
    """A `watched` run finds the peak memory of the command with its helper, but is slower."""
    environment = os.environ | {"TRIKUAN_DATABASE_URL": database, "PYTHONPATH": str(checkout)}
    # An empty folder has no earlier edition to take the puzzles from.
    with tempfile.TemporaryDirectory() as folder, Path(folder, "said").open("w+") as log:
        command = [*TRIKUAN, "book", "--count", str(count), "--seed", "1", "--out", "book.pdf"]
        started, together = time.perf_counter(), 0
        with subprocess.Popen(command, env=environment, stderr=log, cwd=folder) as process:
            while not (ended := os.wait4(process.pid, os.WNOHANG if watched else 0))[0]:
                together = max(together, _resident_bytes(process.pid))
                time.sleep(_SAMPLE_SECONDS)
        seconds, (_, status, usage) = time.perf_counter() - started, ended
        log.seek(0)
        if "Generating" in (said := log.read()) or status:
            sys.exit(f"No book was made from stored puzzles alone:\n{said}")
        memory, size = max(together, peak_bytes(usage)), Path(folder, "book.pdf").stat().st_size
    return Cost(seconds, usage.ru_utime + usage.ru_stime, memory / 1e6, size / 1e6)


def _resident_bytes(pid: int) -> int:
    with suppress(psutil.Error):
        parent = psutil.Process(pid)
        return sum(each.memory_info().rss for each in (parent, *parent.children()))
    return 0


@click.command(help=__doc__)
@click.argument("records", nargs=-1)
@click.option(
    "--baseline",
    type=click.Path(exists=True, file_okay=False, path_type=Path),
    help="Another checkout, to run turn and turn about.",
)
def main(records: tuple[str, ...], baseline: Path | None) -> None:
    checkouts = {"this": Path(__file__).resolve().parents[1]}
    checkouts |= {"baseline": baseline.resolve()} if baseline else {}
    with tempfile.TemporaryDirectory() as folder:
        database = f"sqlite:///{folder}/store.sqlite3"
        with open_store(database, with_collection=False) as store:
            paths = records or collection.files()
            store.add((puzzle for path in paths for puzzle in read_puzzles(path)), Pool.OPEN)
        # The first run may have to compile the Kuan engine.
        for checkout in checkouts.values():
            measure(2, database, checkout)
        print(f"{'':9}{'puzzles':>7}{'seconds':>9}{'CPU s':>9}{'memory MB':>11}{'PDF MB':>8}")
        for count, runs in RUNS.items():
            rounds = [
                [measure(count, database, each) for each in checkouts.values()] for _ in range(runs)
            ]
            for name, costs in zip(checkouts, zip(*rounds, strict=True), strict=True):
                seconds, cpu, _, size = map(statistics.median, zip(*costs, strict=True))
                memory = measure(count, database, checkouts[name], watched=True).memory_mb
                print(
                    f"{name:9}{count:7}{seconds:9.2f}{cpu:9.2f}{memory:11.0f}{size:8.2f}",
                    flush=True,
                )


if __name__ == "__main__":
    main()
