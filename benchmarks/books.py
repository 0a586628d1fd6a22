"""`trikuan book` from stored puzzles: time, memory and file size, beside the smallest book."""

import argparse
import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from typing import NamedTuple

from benchmarks.processes import peak_bytes
from benchmarks.serving import TRIKUAN
from puzzles import collection
from puzzles.record_files import read_puzzles
from puzzles.store import Pool, open_store


class Cost(NamedTuple):
    seconds: float
    cpu_seconds: float
    memory_mb: float
    file_mb: float


def measure(count: int, folder: Path, database: str) -> Cost:
    out = folder / f"{count}-{time.monotonic_ns()}.pdf"
    command = [*TRIKUAN, "book", "--count", str(count), "--seed", "1", "--out", str(out)]
    environment = os.environ | {"TRIKUAN_DATABASE_URL": database}
    started = time.perf_counter()
    with subprocess.Popen(command, env=environment, stderr=subprocess.PIPE, text=True) as process:
        said = process.stderr.read() if process.stderr else ""
        _, status, usage = os.wait4(process.pid, 0)
    seconds = time.perf_counter() - started
    if status or "Generating" in said:
        sys.exit(f"No book was made from stored puzzles alone:\n{said}")
    memory = peak_bytes(usage)
    return Cost(seconds, usage.ru_utime + usage.ru_stime, memory / 1e6, out.stat().st_size / 1e6)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("records", nargs="*", help="files to use instead of the shipped puzzles")
    paths = parser.parse_args().records or collection.files()
    with tempfile.TemporaryDirectory() as folder:
        database = f"sqlite:///{folder}/store.sqlite3"
        with open_store(database, with_collection=False) as store:
            store.add((puzzle for path in paths for puzzle in read_puzzles(path)), Pool.OPEN)
        # The first run may have to compile the Kuan engine.
        measure(2, Path(folder), database)
        print(f"{'puzzles':>7}{'seconds':>9}{'CPU s':>9}{'memory MB':>11}{'PDF MB':>8}")
        costs = {}
        for count in (2, 100, 1000):
            costs[count] = seconds, cpu, memory, size = measure(count, Path(folder), database)
            print(f"{count:7}{seconds:9.2f}{cpu:9.2f}{memory:11.0f}{size:8.2f}", flush=True)
    print(
        f"1,000 puzzles take {costs[1000].seconds / costs[100].seconds:.1f} times as long as 100."
    )


if __name__ == "__main__":
    main()
