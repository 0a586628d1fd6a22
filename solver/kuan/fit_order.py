"""Fit the network that orders the search's moves: `python -m solver.kuan.fit_order`.

Each round walks the proofs of random positions. Wherever the mover can reach the target, it
measures what proving that costs through each move. The network learns to rank the cheap ones first.
"""

import io
import math
import random
from collections.abc import Iterator
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import NamedTuple

import click
import numpy as np
from numpy.typing import NDArray

from puzzles.errors import UndecidedError
from puzzles.files import write_file
from puzzles.kuan.rules import START, legal_moves, play
from solver.deadline import NO_DEADLINE
from solver.kuan.engine.layout import NETWORK_COUNT, UNITS
from solver.kuan.engine.negamax import plies_left
from solver.kuan.engine.order import NEAR_PLIES, network_for
from solver.kuan.node import Node
from solver.kuan.prover import NETWORKS_SHAPE, WEIGHTS_FILE, Option, Prover
from solver.kuan.scores import exact_score

Floats = NDArray[np.float32]

#: For each round, how many lessons and how many stones. Better weights afford harder positions.
ROUNDS = ((4_000, (8, 9)), (20_000, (6, 7, 8)), (80_000, (5, 6, 7)))
#: The share of positions whose outcome is studied as well as their value.
OUTCOME_SHARE = 0.3
#: How many of the other side's moves a walk follows.
BRANCHES = 6
#: Proofs of more nodes than this are measured less often, in proportion.
AFFORDABLE_NODES = 120
#: Positions near the horizon abound, so only this share of them is measured.
NEAR_SHARE = 0.3
#: A move that costs this many times the cheapest so far is given up as useless.
PATIENCE = 3
STEPS, BATCH, LEARNING_RATE, DECAY = 3000, 256, 0.02, 1e-4
WHOLE_NUMBER_SCALE = 256
SIGNS = np.repeat(np.array([1, -1], np.float32), UNITS // 2)


class Lesson(NamedTuple):
    """The moves of one position: their features, and how much each deserves to come first."""

    network: int
    features: NDArray[np.int32]
    merits: Floats


class Teacher:
    def __init__(self, weights: Floats, rng: random.Random) -> None:
        self._solver = Prover(64, weights=weights)
        self._meter = Prover(1, weights=weights)
        self._rng = rng

    def lessons(self, stones: int) -> Iterator[Lesson]:
        """From one random position: the proofs of its score, and that of its outcome."""
        position = START
        while position.stone_count < stones:
            turn = play(position, self._rng.choice(legal_moves(position)))
            position = START if turn.win else turn.after
        node = Node.of(position)
        bound = partial(self._solver.bound, node, max_nodes=None, deadline=NO_DEADLINE)
        score = exact_score(stones, bound)
        yield from self._walk_reached(node, score)
        yield from self._walk_missed(node, score + 1)
        if self._rng.random() < OUTCOME_SHARE:
            yield from self._walk_reached(node, 1) if score > 0 else self._walk_missed(node, 1)

    def _walk_reached(self, node: Node, target: int) -> Iterator[Lesson]:
        plies = plies_left(node.stone_count, target)
        options = self._solver.options(node, target) if plies > 2 else []
        if not options:
            return
        followed = next(option for option in options if _reaches(self._solver, option, target))
        if len(options) > 1 and (plies > NEAR_PLIES or self._rng.random() < NEAR_SHARE):
            cost = self._cost(followed, target, AFFORDABLE_NODES / self._rng.uniform(0.01, 1))
            if cost < math.inf:
                features = np.array([option.features for option in options])
                merits = self._merits(options, target, cost)
                yield Lesson(network_for(node.stone_count, plies), features, merits)
        yield from self._walk_missed(followed.after, 1 - target)

    def _walk_missed(self, node: Node, target: int) -> Iterator[Lesson]:
        options = self._solver.options(node, target)
        for option in self._rng.sample(options, min(BRANCHES, len(options))):
            yield from self._walk_reached(option.after, 1 - target)

    def _merits(self, options: list[Option], target: int, cheapest: float) -> Floats:
        costs = []
        for option in options:
            costs.append(self._cost(option, target, PATIENCE * cheapest))
            cheapest = min(cheapest, costs[-1])
        return (cheapest / np.array(costs, np.float32)) ** 2

    def _cost(self, option: Option, target: int, limit: float) -> float:
        """The nodes that it takes, from an empty table, to reach the target through the move."""
        self._meter.clear()
        with suppress(UndecidedError):
            if _reaches(self._meter, option, target, int(limit)):
                return self._meter.nodes + 1
        return math.inf


def _reaches(prover: Prover, option: Option, target: int, max_nodes: int | None = None) -> bool:
    return -prover.bound(option.after, 1 - target, max_nodes, NO_DEADLINE) >= target


def fit(lessons: list[Lesson], rng: np.random.Generator) -> Floats:
    """Minimise, by Adam, the surprise that a move drawn by the softmax of its rank has merit."""
    features = np.concatenate([lesson.features for lesson in lessons]).astype(np.float32)
    merits = np.concatenate([lesson.merits for lesson in lessons])
    edges = np.cumsum([0, *(len(lesson.merits) for lesson in lessons)])
    mean, spread = features.mean(axis=0), features.std(axis=0) + 0.01
    inputs = np.column_stack([(features - mean) / spread, np.ones_like(merits)])
    weights = rng.normal(0, 0.1, NETWORKS_SHAPE[1:]).astype(np.float32)
    momentum, energy = np.zeros_like(weights), np.zeros_like(weights)
    for step in range(STEPS):
        batch = edges[rng.integers(max(1, len(lessons) - BATCH)) :][: BATCH + 1]
        rows = slice(batch[0], batch[-1])
        slope = _gradient(weights, inputs[rows], merits[rows], batch - batch[0]) + DECAY * weights
        momentum += 0.1 * (slope - momentum)
        energy += 0.01 * (slope**2 - energy)
        weights -= LEARNING_RATE * (1 - step / STEPS) * momentum / (np.sqrt(energy) + 1e-8)
    weights[:-1] /= spread[:, None]
    weights[-1] -= mean @ weights[:-1]
    return np.round(WHOLE_NUMBER_SCALE * weights)


def _gradient(weights: Floats, inputs: Floats, merits: Floats, edges: NDArray[np.int64]) -> Floats:
    def by_lesson(combine: np.ufunc, values: Floats) -> Floats:
        return np.repeat(combine.reduceat(values, edges[:-1]), np.diff(edges))

    def shares(logits: Floats) -> Floats:
        odds = np.exp(logits - by_lesson(np.maximum, logits))
        return np.asarray(odds / by_lesson(np.add, odds))

    units = np.maximum(inputs @ weights, 0)
    ranks = units @ SIGNS
    errors = shares(ranks) - shares(ranks + np.log(merits + 1e-9))
    return np.asarray(inputs.T @ (errors[:, None] * SIGNS * (units > 0)) / (len(edges) - 1))


@click.command(help=__doc__)
@click.option("--out", type=click.Path(dir_okay=False, path_type=Path), default=WEIGHTS_FILE)
def main(out: Path) -> None:
    rng, array_rng = random.Random(0), np.random.default_rng(0)
    weights = np.zeros(NETWORKS_SHAPE, np.float32)
    lessons: list[Lesson] = []
    for wanted, stones in ROUNDS:
        teacher = Teacher(weights, rng)
        while len(lessons) < wanted:
            lessons += teacher.lessons(rng.choice(stones))
        rng.shuffle(lessons)
        for network in range(NETWORK_COUNT):
            weights[network] = fit([each for each in lessons if each.network == network], array_rng)
        click.echo(f"fitted to {len(lessons):,} positions", err=True)
    text = io.StringIO()
    np.savetxt(text, weights.reshape(-1, UNITS), "%5d", header="Written by solver.kuan.fit_order.")
    write_file(out, text.getvalue())


if __name__ == "__main__":
    main()
