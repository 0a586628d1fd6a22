"""Kalah's margins beside Geoffrey Irving's solver: `python -m benchmarks.mancala_solver PROGRAM`.

PROGRAM is the serial solver of the repository girving/kalah, and --database is a file that its
generator made. Both sides get one thread, an empty table of the same size, no opening book, and a
database of the same seeds. Every value is checked. Without PROGRAM, only this solver is timed.
Needs a POSIX system.
"""

import json
import re
import resource
import subprocess
import time
from pathlib import Path
from typing import NamedTuple

import click

from puzzles.mancala.board import Variant
from puzzles.mancala.position import Position, start
from solver.mancala.margins.endgame_file import HEADER, byte_count
from solver.mancala.margins.search import DEFAULT_ENDGAME_SEEDS, MarginSearch

REFERENCE = Path(__file__).parents[1] / "tests" / "data" / "mancala" / "margins.jsonl"
FEWEST_IN_PLAY = 30
#: The first player's margins with 1 to 5 seeds a pit.
PUBLISHED = {Variant.KALAH_EMPTY: (2, 10, 2, 10, 12), Variant.KALAH: (2, 6, 2, 8, 10)}
#: His table has 2**bits entries of 16 bytes.
ENTRY_BITS = 4
#: Short searches are noisy, so they are run this many times as often.
SHORT_RUNS = 10
ROW = "{:44} {:>6}   {:>10} {:>11}   {:>10} {:>11}   {:>6}"


class Run(NamedTuple):
    value: int
    seconds: float
    nodes: int


class Rival(NamedTuple):
    program: Path
    database: Path
    endgame_seeds: int
    table_mb: int

    def run(self, position: Position) -> Run:
        """His clock times the search alone, but by the wall. So it is capped at his CPU time."""
        bits = (self.table_mb << 20).bit_length() - 1 - ENTRY_BITS
        options = "-t", bits, "-e", self.endgame_seeds, "-E", self.database, "p", *position.seeds
        before = resource.getrusage(resource.RUSAGE_CHILDREN).ru_utime
        done = subprocess.run(
            [self.program.resolve(), *map(str, options)], capture_output=True, text=True
        )
        cpu = resource.getrusage(resource.RUSAGE_CHILDREN).ru_utime - before
        found = re.search(r", r (-?\d+),.*time: +(\S+).*searched: +(\d+)", done.stdout, re.DOTALL)
        if not found:
            raise click.ClickException(f"{self.program} gave no value: {done.stderr.strip()}")
        wall = sum(float(part) * 60**i for i, part in enumerate(found[2].split(":")[::-1]))
        # The system counts CPU time in ticks, which tell nothing about a short run.
        return Run(int(found[1]), min(wall, cpu) if wall > 0.05 else wall, int(found[3]))


def run_solver(search: MarginSearch, position: Position) -> Run:
    """With a new search. A game of one sowing comes first, to leave out Python's first calls."""
    search.value(Position(position.variant, (0, 0, 0, 0, 0, 1, 0) * 2))
    nodes, before = search.nodes, time.process_time()
    value = search.value(position)
    return Run(value, time.process_time() - before, search.nodes - nodes)


def cases() -> dict[Position, int]:
    rows = map(json.loads, REFERENCE.read_text().splitlines())
    values = {Position(row["position"]): row["value"] for row in rows}
    values[start(Variant.KALAH_EMPTY)] = PUBLISHED[Variant.KALAH_EMPTY][3]
    return {
        position: value
        for position, value in values.items()
        if position.variant is Variant.KALAH_EMPTY and position.in_play >= FEWEST_IN_PLAY
    }


def fastest(runs: list[Run], position: Position, value: int) -> Run:
    """Other work on the machine only ever adds time."""
    if wrong := [run.value for run in runs if run.value != value]:
        raise click.ClickException(f"{position} is worth {value}, not {wrong[0]}")
    return Run(value, min(run.seconds for run in runs), runs[0].nodes)


def compare(rival: Rival | None, endgame_seeds: int, table_mb: int, runs: int) -> None:
    click.echo(f"{'':54}{'Irving':^22}   {'Trikuan':^22}")
    click.echo(ROW.format("position", "value", *("ms", "nodes") * 2, "speed"))
    for position, value in cases().items():
        ours, his = [], []
        for _ in range(runs * (SHORT_RUNS if position.in_play < 48 else 1)):
            his += [rival.run(position)] if rival else []
            ours.append(run_solver(MarginSearch(table_mb, 1, False, endgame_seeds), position))
        own = fastest(ours, position, value)
        columns = ["", "", f"{1000 * own.seconds:,.2f}", f"{own.nodes:,}", ""]
        if rival:
            other = fastest(his, position, value)
            columns[:2] = f"{1000 * other.seconds:,.2f}", f"{other.nodes:,}"
            columns[4] = f"{other.seconds / own.seconds:.1f}x"
        click.echo(ROW.format(str(position), f"{value:+}", *columns))


def solve_starts(most: int, endgame_seeds: int, table_mb: int, threads: int) -> None:
    for variant, values in PUBLISHED.items():
        for seeds, value in enumerate(values[:most], 1):
            search = MarginSearch(table_mb, threads, False, endgame_seeds)
            search.load(variant)
            position, before = start(variant, seeds), time.perf_counter()
            run = fastest([run_solver(search, position)], position, value)
            click.echo(
                f"{variant}, {seeds} a pit: {value:+} in {run.seconds:.2f} CPU s, "
                f"{time.perf_counter() - before:.2f} s by the clock, {run.nodes:,} nodes"
            )


FILE = click.Path(exists=True, dir_okay=False, path_type=Path)


@click.command(help=__doc__)
@click.argument("program", type=FILE, required=False)
@click.option("--database", type=FILE, help="His database. Default: endgame.dat beside PROGRAM.")
@click.option("--endgame-seeds", default=DEFAULT_ENDGAME_SEEDS, show_default=True)
@click.option("--table-mb", type=click.Choice([1 << n for n in range(13)]), default=256)
@click.option("--runs", type=click.IntRange(1), default=3, help="The fastest counts.")
@click.option("--starts", type=click.IntRange(1, 5), help="Only solve starts, up to so many a pit.")
@click.option("--threads", type=click.IntRange(1), default=1, help="For --starts.")
def main(
    program: Path | None,
    database: Path | None,
    endgame_seeds: int,
    table_mb: int,
    runs: int,
    starts: int | None,
    threads: int,
) -> None:
    if starts:
        solve_starts(starts, endgame_seeds, table_mb, threads)
        return
    rival, size = None, HEADER.size + byte_count(endgame_seeds)
    if program:
        rival = Rival(
            program, database or program.with_name("endgame.dat"), endgame_seeds, table_mb
        )
        if not rival.database.is_file() or rival.database.stat().st_size < size:
            raise click.ClickException(f"{rival.database} must have {endgame_seeds} seeds or more")
        click.echo(f"His database has {rival.database.stat().st_size:,} bytes.")
    click.echo(f"Ours has {size:,} bytes, for {endgame_seeds} seeds. Tables: {table_mb} MiB.\n")
    compare(rival, endgame_seeds, table_mb, runs)


if __name__ == "__main__":
    main()
