"""Reading pictures: `python -m benchmarks.trigon_photos [--real FOLDER] [--count N]`.

Times are CPU time, from the file's bytes to the reading, with the libraries loaded. The baseline
gives each cell the nearest of five fixed colours, on the board as it was found.
"""

import time
from collections.abc import Iterator, Sequence
from pathlib import Path
from statistics import median
from typing import NamedTuple

import click
import numpy as np
import typst

import solver.trigon.photo.settling  # noqa: F401
from benchmarks.trigon_photos.layouts import with_side_contact
from benchmarks.trigon_photos.marking import (
    Marks,
    marks,
    square_truths,
    trigon_marks,
    trigon_truths,
)
from benchmarks.trigon_photos.real import RealPhoto, real_photos
from benchmarks.trigon_photos.simulation import simulate
from puzzles.trigon.board import BOARD, STARTS
from puzzles.trigon.checking.checker import check_transcript
from puzzles.trigon.drawing import draw_board
from puzzles.trigon.formats.photo import NoBoardError
from puzzles.trigon.pieces import Placement
from solver.trigon.photo.colours import read_colours
from solver.trigon.photo.decoding import decode_photo
from solver.trigon.photo.finding import find_board
from solver.trigon.photo.lattices import SQUARE, TRIGON, Array, Lattice
from solver.trigon.photo.reader import read_photo
from solver.trigon.photo.tints import sample_cells
from solver.trigon.solitaire import solve_solitaire

#: The reader was tuned on lower seeds.
FIRST_SEED = 5000
PIECES_LAID = (88, 88, 88, 70, 50, 30, 12, 4)
FIXED_COLOURS = np.array(
    [(180, 180, 180), (45, 70, 180), (215, 180, 40), (180, 35, 35), (20, 125, 85)]
)
ROW = "{:22} {:>8} {:>6} {:>9} {:>10} {:>8} {:>6} {:>7} {:>7} {:>8} {:>8}"


class Outcome(NamedTuple):
    baseline: Marks
    unsettled: Marks
    final: Marks
    seconds: float
    is_faulted: bool = False

    @property
    def is_found(self) -> bool:
        """A board that is off by a row has far more of its cells wrong than any glare causes."""
        return self.final.missed < 10


def by_colour(content: bytes, lattice: Lattice, truths: list[Array]) -> tuple[Marks, Marks] | None:
    """With fixed colours, and with learnt ones."""
    image = np.asarray(decode_photo(content).image)
    if (view := find_board(image, lattice)) is None:
        return None
    samples = sample_cells(image, view, lattice)
    apart = np.linalg.norm(np.median(samples.pixels, axis=1)[:, None] - FIXED_COLOURS, axis=-1)
    reading = read_colours(samples, lattice)
    return (
        marks(apart.argmin(axis=1), np.zeros(len(apart), bool), truths),
        marks(reading.costs.argmin(axis=1), reading.is_doubtful, truths),
    )


def try_real(photo: RealPhoto) -> Outcome | None:
    start = time.process_time()
    both = by_colour(photo.content, SQUARE, square_truths(photo))
    return both and Outcome(*both, both[1], time.process_time() - start)


def try_trigon(content: bytes, layout: Sequence[Placement]) -> Outcome | None:
    start = time.process_time()
    try:
        game = read_photo(content)
    except NoBoardError:
        return None
    seconds, is_faulted = time.process_time() - start, bool(check_transcript(game).fault)
    both = by_colour(content, TRIGON, trigon_truths(layout))
    return both and Outcome(*both, trigon_marks(game, layout), seconds, is_faulted)


def games(count: int) -> Iterator[tuple[int, Sequence[Placement]]]:
    for seed in range(FIRST_SEED, FIRST_SEED + count):
        yield seed, solve_solitaire(seed)[: PIECES_LAID[seed % len(PIECES_LAID)]]


def drawn(layout: Sequence[Placement], seed: int) -> bytes:
    """Our own drawing, between 320 and 1,400 pixels wide."""
    page = "#set page(width: auto, height: auto, margin: 9pt)\n"
    source = page + "#image(bytes(sys.inputs.board), width: 302pt)"
    inputs = {"board": draw_board(BOARD, layout, starts=STARTS)}
    png = typst.compile(source.encode(), format="png", ppi=72 + 27 * (seed % 10), sys_inputs=inputs)
    assert isinstance(png, bytes)
    return png


def report(name: str, tried: Sequence[Outcome | None]) -> None:
    found = [outcome for outcome in tried if outcome and outcome.is_found]
    *right, final = (Marks(*np.sum([each[stage] for each in found], axis=0)) for stage in range(3))
    seconds = [outcome.seconds for outcome in found]
    print(
        ROW.format(
            name,
            f"{len(found)}/{len(tried)}",
            sum(outcome.is_faulted for outcome in found),
            *(f"{1 - each.wrong / each.cells:.2%}" for each in (*right, final)),
            final.wrong,
            final.missed,
            final.unsure,
            f"{median(seconds):.2f}",
            f"{max(seconds):.2f}",
        ),
        flush=True,
    )


@click.command(help=__doc__)
@click.option(
    "--real",
    type=click.Path(exists=True, file_okay=False, path_type=Path),
    help="A folder of photographs of square Blokus.",
)
@click.option("--count", default=200, help="Of simulated photographs.")
def main(real: Path | None, count: int) -> None:
    heads = "found faulted baseline unsettled right wrong missed unsure median/s most/s"
    print(ROW.format("", *heads.split()))
    if real:
        report("real, square", [try_real(photo) for photo in real_photos(real)])
    plain = [try_trigon(simulate(g, seed).saved(), g) for seed, g in games(count)]
    report("simulated", plain)
    few = list(games(count // 5))
    faulty = [
        (seed, with_side_contact(solve_solitaire(seed)[: 88 - 10 * (seed % 4)], seed))
        for seed, _ in few
    ]
    report(
        "simulated, one mistake", [try_trigon(simulate(g, seed).saved(), g) for seed, g in faulty]
    )
    report("drawn", [try_trigon(drawn(game, seed), game) for seed, game in few])


if __name__ == "__main__":
    main()
