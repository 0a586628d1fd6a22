"""The Kuan solver beside the C baseline: `python -m benchmarks.kuan_solver [SET]...`.

Every answer is checked. Each run has a new process and an empty table, and no opening book.
Needs a C compiler and a POSIX system.
"""

import os
import resource
import shutil
import subprocess
import tempfile
import time
from pathlib import Path
from typing import NamedTuple

import click

from benchmarks.processes import in_new_process, peak_mb
from puzzles.kuan.notation import each_position
from solver.kuan.search import Search

FOLDER = Path(__file__).with_name("kuan")
SETS = ("late", "middle", "early", "opening")
QUESTIONS = ("outcome", "value")
THREAD_RUNS = 5
ROW = "{:8} {:8} {:>7} {:>11} {:>5}   {:>7} {:>11} {:>5}   {:>6}"


class Run(NamedTuple):
    answers: list[str]
    cpu_seconds: float
    wall_seconds: float
    nodes: int
    peak_mb: float

    def columns(self) -> tuple[str, str, str]:
        return f"{self.cpu_seconds:.2f}", f"{self.nodes:,}", f"{self.peak_mb:.0f}"


def positions_text(name: str) -> str:
    return (FOLDER / "bench" / f"{name}.txt").read_text()


def time_loading() -> float:
    start = time.process_time()
    Search().load_engine()
    return time.process_time() - start


def run_solver(name: str, question: str, threads: int = 1) -> Run:
    positions = list(each_position(positions_text(name), name))
    search = Search(threads=threads, use_book=False)
    search.load_engine()
    cpu, wall = time.process_time(), time.perf_counter()
    if question == "value":
        answers = [f"{search.value(position):+}" for position in positions]
    else:
        answers = ["win" if search.wins(position) else "loss" for position in positions]
    cpu, wall = time.process_time() - cpu, time.perf_counter() - wall
    return Run(answers, cpu, wall, search.nodes, peak_mb(resource.RUSAGE_SELF))


def run_baseline(program: Path, name: str, question: str) -> Run:
    start = time.perf_counter()
    done = subprocess.run(
        [program, question], input=positions_text(name), capture_output=True, text=True, check=True
    )
    wall = time.perf_counter() - start
    nodes, _, cpu, _ = done.stderr.split()
    return Run(done.stdout.split(), float(cpu), wall, int(nodes), peak_mb(resource.RUSAGE_CHILDREN))


def checked(run: Run, name: str, question: str) -> Run:
    expected = (FOLDER / "bench" / f"{name}.values").read_text().split()
    if question == "outcome":
        expected = ["win" if int(value) > 0 else "loss" for value in expected]
    if run.answers != expected:
        raise click.ClickException(f"a wrong {question} in the {name} set")
    return run


def compile_baseline(folder: Path) -> Path:
    compiler = shutil.which("cc")
    if not compiler:
        raise click.ClickException("the baseline needs a C compiler named cc")
    program = folder / "baseline"
    subprocess.run(
        [compiler, "-O3", "-march=native", "-o", program, FOLDER / "baseline.c"], check=True
    )
    return program


def compare(program: Path, name: str, question: str) -> None:
    baseline = checked(in_new_process(run_baseline, program, name, question), name, question)
    ours = checked(in_new_process(run_solver, name, question), name, question)
    speed = baseline.cpu_seconds / ours.cpu_seconds
    click.echo(ROW.format(name, question, *baseline.columns(), *ours.columns(), f"{speed:.1f}x"))


def compare_threads() -> None:
    """The clock is noisier than CPU time, so runs take turns and the middle one of each counts."""
    runs = [
        checked(in_new_process(run_solver, "opening", "value", threads), "opening", "value")
        for threads in (1, 2) * THREAD_RUNS
    ]
    one, two = (
        sorted(runs[first::2], key=lambda run: run.wall_seconds)[THREAD_RUNS // 2]
        for first in (0, 1)
    )
    speed = one.wall_seconds / two.wall_seconds
    click.echo(
        f"\nOpening values by the clock: {one.wall_seconds:.2f} s on one thread, "
        f"{two.wall_seconds:.2f} s on two ({two.nodes:,} nodes), {speed:.2f}x"
    )


@click.command(help=__doc__)
@click.argument("sets", nargs=-1, type=click.Choice(SETS))
def main(sets: tuple[str, ...]) -> None:
    sets = sets or SETS
    with tempfile.TemporaryDirectory() as folder:
        program = compile_baseline(Path(folder))
        os.environ["NUMBA_CACHE_DIR"] = folder
        cold, warm = in_new_process(time_loading), in_new_process(time_loading)
        click.echo(
            f"Left out below: compiling, {cold:.1f} s, or loading the result, {warm:.1f} s\n"
        )
        click.echo(f"{'':18}{'baseline':^25}   {'solver':^25}")
        click.echo(ROW.format("set", "question", *("CPU s", "nodes", "MiB") * 2, "speed"))
        for name in sets:
            for question in QUESTIONS:
                compare(program, name, question)
        if "opening" in sets:
            compare_threads()


if __name__ == "__main__":
    main()
