"""What every game's benchmark of making puzzles measures."""

import time
from itertools import count, islice
from random import Random
from statistics import fmean, median
from typing import NamedTuple

import click

from generator.games import COMPOSERS, Request
from solver.deadline import NO_DEADLINE


class Cost(NamedTuple):
    """In CPU seconds for a proved puzzle, failed candidates included."""

    mean: float
    median: float
    #: The mean to verify one again.
    verifying: float


def cost_of(request: Request, puzzles: int) -> Cost:
    composer = COMPOSERS[request.game]
    candidates = (composer.candidate(request, Random(seed)) for seed in count())
    making, verifying = [], []
    start = time.process_time()
    for puzzle in islice(filter(None, candidates), puzzles):
        made = time.process_time()
        if faults := composer.verify(puzzle, NO_DEADLINE).faults:
            raise click.ClickException(f"{puzzle.to_json()} is unsound: {faults}")
        making.append(made - start)
        start = time.process_time()
        verifying.append(start - made)
    return Cost(fmean(making), median(making), fmean(verifying))
