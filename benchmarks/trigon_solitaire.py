"""The 88-piece solitaire, engine by engine: `python -m benchmarks.trigon_solitaire`.

Times are CPU time on one core, the plain checker included, and loading and compilation apart.
Each engine has a process of its own. Needs a POSIX system.
"""

import resource
import time
from statistics import mean, median
from typing import NamedTuple

import click

from benchmarks.processes import in_new_process, peak_mb
from puzzles.trigon.rules import Position
from solver.deadline import NO_DEADLINE
from solver.trigon.engines import EngineName, searcher
from solver.trigon.solitaire import rest_of_game, solve_solitaire

ENGINES = (EngineName.LOCAL, EngineName.CPSAT)
ROW = "{:7} {:>7} {:>9} {:>7} {:>8} {:>8}"


class Run(NamedTuple):
    loading: float
    seconds: list[float]
    peak_mb: float


def run(engine: EngineName, seeds: int) -> Run:
    start = time.process_time()
    warming = searcher(engine, rest_of_game(Position()), "warming", singles_last=True)
    if engine is EngineName.LOCAL:
        warming.advance(NO_DEADLINE)
    loading = time.process_time() - start
    seconds, games = [], set()
    for seed in range(seeds):
        start = time.process_time()
        games.add(frozenset(solve_solitaire(seed, engine=engine)))
        seconds.append(time.process_time() - start)
    if len(games) < seeds:
        raise click.ClickException("two seeds gave the same layout")
    return Run(loading, seconds, peak_mb(resource.RUSAGE_SELF))


@click.command()
@click.option("--seeds", type=click.IntRange(min=1), default=20)
@click.argument("engines", nargs=-1, type=click.Choice([engine.value for engine in ENGINES]))
def main(seeds: int, engines: tuple[str, ...]) -> None:
    click.echo(ROW.format("engine", "load s", "median s", "mean s", "worst s", "peak MB"))
    for engine in map(EngineName, engines or ENGINES):
        loading, seconds, memory = in_new_process(run, engine, seeds)
        times = (loading, median(seconds), mean(seconds), max(seconds))
        click.echo(ROW.format(engine, *(f"{value:.2f}" for value in times), round(memory)))


if __name__ == "__main__":
    main()
