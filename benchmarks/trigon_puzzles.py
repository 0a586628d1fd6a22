"""The cost of Trigon puzzles and of their proofs: `python -m benchmarks.trigon_puzzles`.

Times are CPU time on one core, loading and compilation apart. A puzzle's time includes the tries
that came to nothing, and its proof. `--sheets FOLDER` also draws each kind's contact sheet.
"""

import time
from collections.abc import Callable, Iterator
from functools import partial
from itertools import count
from pathlib import Path
from random import Random
from statistics import mean, median
from typing import TypeVar

import click

from generator.games import Request
from generator.trigon.composer import COMPOSER
from puzzles.record import Difficulty
from puzzles.svg import COLOUR, element, picture
from puzzles.trigon.record import Kind, TrigonPuzzle
from solver.deadline import NO_DEADLINE
from solver.trigon import cpsat_model

ROW = "{:7} {:7} {:>6} {:>9} {:>7} {:>9} {:>10} {:>13} {:>8}"
HEADINGS = ("pieces", "median s", "mean s", "proof ms", "verify ms", "both engines", "hint ms")
SLOT = 300

Result = TypeVar("Result")


def timed(function: Callable[[], Result]) -> tuple[Result, float]:
    start = time.process_time()
    return function(), time.process_time() - start


def median_ms(function: Callable[[TrigonPuzzle], object], puzzles: list[TrigonPuzzle]) -> int:
    return round(1000 * median(timed(partial(function, puzzle))[1] for puzzle in puzzles))


def composed(kind: Kind, difficulty: Difficulty) -> Iterator[TrigonPuzzle]:
    request = Request("trigon", difficulty, kind)
    return filter(None, (COMPOSER.candidate(request, Random(seed)) for seed in count()))


def measure(kind: Kind, difficulty: Difficulty, each: int) -> list[TrigonPuzzle]:
    supply = composed(kind, difficulty)
    made = [timed(supply.__next__) for _ in range(each)]
    puzzles, seconds = [puzzle for puzzle, _ in made], [taken for _, taken in made]
    proofs = [timed(partial(COMPOSER.verify, puzzle, NO_DEADLINE)) for puzzle in puzzles]
    proof_ms = median_ms(lambda puzzle: cpsat_model.solutions(puzzle, 2), puzzles)
    sizes = [len(puzzle.hand) for puzzle in puzzles]
    figures = (
        f"{min(sizes)}-{max(sizes)}",
        f"{median(seconds):.2f}",
        f"{mean(seconds):.2f}",
        proof_ms,
        round(1000 * median(taken for _, taken in proofs)),
        f"{sum(len(proof.engines) == 2 for proof, _ in proofs)}/{each}",
        median_ms(lambda puzzle: COMPOSER.hints(puzzle, None, NO_DEADLINE), puzzles),
    )
    click.echo(ROW.format(kind, difficulty, *figures))
    return puzzles


def contact_sheet(rows: list[list[TrigonPuzzle]]) -> str:
    slots = [
        element("svg", puzzle.draw(), x=column * SLOT, y=row * SLOT, width=SLOT, height=SLOT)
        for row, puzzles in enumerate(rows)
        for column, puzzle in enumerate(puzzles)
    ]
    return picture((0, 0, len(rows[0]) * SLOT, len(rows) * SLOT), COLOUR, *slots)


@click.command(help=__doc__)
@click.option("--each", type=click.IntRange(1), default=15, help="Puzzles of each kind and grade.")
@click.option("--sheets", type=click.Path(file_okay=False, path_type=Path))
def main(each: int, sheets: Path | None) -> None:
    COMPOSER.warm_up()
    click.echo(ROW.format("kind", "grade", *HEADINGS))
    for kind in Kind:
        rows = [measure(kind, difficulty, each) for difficulty in Difficulty]
        if sheets:
            sheets.mkdir(parents=True, exist_ok=True)
            (sheets / f"{kind}.svg").write_text(contact_sheet(rows), encoding="utf-8")


if __name__ == "__main__":
    main()
