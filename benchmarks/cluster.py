"""Throughput on a Dask cluster of one and of two workers, and what a million puzzles cost."""

import time

import click
from distributed import Client, LocalCluster

from generator.games import Request
from generator.runs import generate
from generator.workers import hire
from puzzles.games import GAMES
from puzzles.record import Puzzle
from webapp.jobs import warm_composers


@click.command()
@click.option("--count", default=60, show_default=True, help="Puzzles of each game in each run.")
def main(count: int) -> None:
    made: dict[str, list[Puzzle]] = {}
    for workers in (1, 2):
        options = {"host": "127.0.0.1", "dashboard_address": "127.0.0.1:0", "threads_per_worker": 1}
        for game in GAMES:
            with LocalCluster(n_workers=workers, **options) as cluster:
                with Client(cluster) as client:
                    client.run(warm_composers)
                with hire(cluster=cluster.scheduler_address) as workforce:
                    started = time.perf_counter()
                    puzzles = list(generate(Request(game), count, 1, workforce=workforce))
                    elapsed = time.perf_counter() - started
            if made.setdefault(game, puzzles) != puzzles:
                raise RuntimeError(f"one and two workers made different {game} puzzles")
            worker_hours = workers * elapsed / count * 1e6 / 3600
            print(
                f"{game:10}{workers} workers: {3600 * count / elapsed:6.0f} puzzles an hour; "
                f"a million would take {worker_hours:.0f} worker-hours"
            )


if __name__ == "__main__":
    main()
