"""Fit the network that orders the search's moves: `python -m solver.mancala.margins.fit_order`.

Each round solves positions from random play, and logs every node: its question, the answer, and
the nodes that the answer took. The network learns to forecast both, and orders the next round.
"""

import io
import random
from pathlib import Path
from typing import NamedTuple

import click
import numpy as np
from numpy.typing import NDArray

from puzzles.files import write_file
from puzzles.mancala.board import Variant
from puzzles.mancala.position import Position, start
from solver.mancala.margins.fitting.learner import Learner, Lessons
from solver.mancala.margins.fitting.loops import expected_nodes
from solver.mancala.margins.kernels import layout
from solver.mancala.margins.network import WEIGHTS_FILE, Network
from solver.mancala.margins.prover import Prover
from solver.mancala.margins.steps import steps


class Round(NamedTuple):
    variant: Variant
    #: The most seeds in play above the database's. A better network affords harder positions.
    height: int
    nodes: int
    steps: int


ROUNDS = (
    Round(Variant.KALAH_EMPTY, 14, 8_000_000, 3_000),
    Round(Variant.KALAH_EMPTY, 24, 30_000_000, 8_000),
    Round(Variant.KALAH_EMPTY, 30, 80_000_000, 36_000),
    Round(Variant.KALAH, 30, 60_000_000, 18_000),
)
#: The sizes of database to search with, and the part of a round's nodes that each gets.
DATABASES = {18: 0.9, 10: 0.1}
#: A position is given up after this many nodes. What was settled on the way still teaches.
PATIENCE = 300_000
#: Prices are blurred by up to this, so that moves which seem a little worse are tried too.
NOISE = layout.UNIT // 2 - 1
#: Cheap nodes abound. Those forecast to cost less than this are kept less often.
COSTLY_NODES, THINNING = 120, 0.7


def random_position(variant: Variant, fewest: int, most: int, rng: random.Random) -> Position:
    while True:
        position, wanted = start(variant, rng.choice((4, 4, 4, 4, 5, 6))), rng.randint(fewest, most)
        while position.in_play > wanted:
            position = rng.choice(steps(position)).after
        if position.in_play >= fewest:
            return position


def gather(network: Network, plan: Round, endgame_seeds: int, nodes: int, seed: int) -> Lessons:
    rng, array_rng = random.Random(seed), np.random.default_rng(seed)
    prover = Prover(plan.variant, 16, endgame_seeds, network=network)
    log = np.zeros((2 * PATIENCE, layout.LOG_COLUMNS), np.int64)
    workspace = prover.workspaces[0]
    workspace[[layout.LOG, layout.LOG_ROOM, layout.NOISE]] = log.ctypes.data, len(log), NOISE
    lessons = []
    while prover.nodes < nodes:
        workspace[layout.LOGGED] = 0
        position = random_position(
            plan.variant, endgame_seeds + 3, endgame_seeds + plan.height, rng
        )
        prover.share_within(position.seeds, PATIENCE)
        lines = log[: workspace[layout.LOGGED]]
        lines = lines[lines[:, 3] < layout.STOPPED]
        # Thinning by what a node really cost would bias the forecasts.
        chances = (expected_nodes(workspace.ctypes.data, lines) / COSTLY_NODES) ** THINNING
        lessons.append(_lessons(lines[array_rng.random(len(lines)) < chances], endgame_seeds))
    return np.concatenate(lessons)


def _lessons(lines: NDArray[np.int64], endgame_seeds: int) -> Lessons:
    mine, theirs, need, answer, nodes = lines.T
    pits = np.column_stack([row >> 8 * pit & 255 for row in (mine, theirs) for pit in range(6)])
    seeds = pits.sum(axis=1)
    inputs = pits.clip(max=layout.PIT_ROWS - 1), need, seeds - need, (seeds - endgame_seeds).clip(0)
    rows = np.column_stack(inputs) + np.cumsum([0, *layout.INPUT_ROWS[:-1]])
    effort = np.log(nodes.clip(0.5)) * layout.UNIT
    return np.column_stack([rows, answer >= need, effort]).astype(np.int16)


def fit(rounds: tuple[Round, ...]) -> dict[Variant, Network]:
    """Each rule's network is the one that its last round leaves."""
    learner, networks = Learner(), {}
    for number, plan in enumerate(rounds):
        network = learner.network()
        lessons = np.concatenate(
            [
                gather(network, plan, seeds, int(part * plan.nodes), seed=100 * number + seeds)
                for seeds, part in DATABASES.items()
            ]
        )
        loss = learner.learn(lessons, plan.steps)
        networks[plan.variant] = learner.network()
        click.echo(f"{plan.variant}: {len(lessons):,} nodes, loss {loss:.4f}", err=True)
    return networks


@click.command(help=__doc__)
@click.option("--out", type=click.Path(dir_okay=False, path_type=Path), default=WEIGHTS_FILE)
def main(out: Path) -> None:
    networks = fit(ROUNDS)
    arrays = {f"{v}.{part}": each for v in networks for part, each in enumerate(networks[v])}
    content = io.BytesIO()
    np.savez_compressed(content, **arrays)  # type: ignore[arg-type]
    write_file(out, content.getvalue())


if __name__ == "__main__":
    main()
