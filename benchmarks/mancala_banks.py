"""Making and grading Mancala's bank puzzles: `python -m benchmarks.mancala_banks`.

For each variety and grade: the candidates that gave a puzzle, the median CPU seconds to a puzzle,
the distinct keys, and the share of attempts that each simulated player solves.
"""

import time
from random import Random
from statistics import fmean, median

import click

from benchmarks.mancala_bank_players import PLAYERS, solves
from generator.games import Request
from generator.mancala.bank.composer import BANK_COMPOSER
from puzzles.mancala.record import MancalaPuzzle
from puzzles.mancala.varieties import AVALANCHE, BANK
from puzzles.record import Difficulty

_ATTEMPTS = 10


def report(variety: str, grade: Difficulty, count: int) -> str:
    request, candidates = Request("mancala", grade, variety=variety), 0
    puzzles: list[MancalaPuzzle] = []
    seconds, began = [], time.process_time()
    while len(puzzles) < count:
        candidates += 1
        if puzzle := BANK_COMPOSER.candidate(request, Random(f"bank {candidates}")):
            puzzles.append(puzzle)
            seconds.append(time.process_time() - began)
            began = time.process_time()
    random = Random(0)
    rates = (fmean(solves(who, each, random) for each in puzzles * _ATTEMPTS) for who in PLAYERS)
    return (
        f"{variety:10}{grade:7}{count:4} of {candidates:<4}{median(seconds):6.2f} s"
        f"{len({puzzle.solution for puzzle in puzzles}):4} keys  "
        + ", ".join(f"{who.name} {rate:.0%}" for who, rate in zip(PLAYERS, rates, strict=True))
    )


@click.command(help=__doc__)
@click.option("--count", type=click.IntRange(1), default=40, help="Puzzles of each sort.")
def main(count: int) -> None:
    BANK_COMPOSER.warm_up()
    for variety in (BANK, AVALANCHE):
        for grade in Difficulty:
            click.echo(report(variety, grade, count))


if __name__ == "__main__":
    main()
