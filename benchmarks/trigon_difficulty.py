"""Fit the coach's guess at difficulty: `python -m benchmarks.trigon_difficulty [--write]`.

The positions are those that the present weights choose, and others near them, so that a fit
corrects the weights where they mislead. What is fitted is the root of the search's least trouble.
"""

import random
from collections.abc import Iterator

import click
import numpy as np

from benchmarks.trigon_habits import play
from generator.trigon.ladder.habit import Habit
from puzzles.trigon.rules import Position
from solver.trigon.coach.difficulty import FEATURES, WEIGHTS_FILE, DifficultyGuess
from solver.trigon.coach.keeping import Keeping
from solver.trigon.local_search.snug_search import SnugSearch
from solver.trigon.solitaire import rest_of_game

RUNS, STEPS_A_RUN = 6, 1_000
#: Harder positions than this are never worth searching, so they need no accurate guess.
HARDEST = 5.0
RIDGE = 300.0


def samples(seed: str) -> Iterator[tuple[list[float], float]]:
    """Pieces are lifted from one game until the search finishes it with ease."""
    chance, problem = random.Random(seed), rest_of_game(Position())
    laid = play(chance.choice(list(Habit)), chance.randint(32, 80), seed)
    keeping, difficulty = Keeping(problem, laid), DifficultyGuess(problem, laid)
    kept, choices, solved = keeping.everything, chance.choice([1, 1, 4, 12]), 0
    while kept and solved < 2:
        if keeping.difficulty(kept) < HARDEST:
            if choices == 1:
                kept = keeping.easiest_like(kept, 500, chance, ()) or kept
            search = SnugSearch(problem, seed, keeping.pieces(kept))
            trouble = [1.0 if search.run(STEPS_A_RUN) else search.trouble for _ in range(RUNS)]
            solved += min(trouble) == 1
            if not search.is_hopeless:
                yield difficulty.features(kept), min(trouble) ** 0.5
        for _ in range(min(2, kept.bit_count())):
            kept = chance.choice(keeping.with_one_less(kept)[:choices])


@click.command()
@click.option("--games", type=click.IntRange(min=10), default=240)
@click.option("--seed", default="fit")
@click.option("--write", is_flag=True, help="Replace the weights that ship.")
def main(games: int, seed: str, write: bool) -> None:
    found = [sample for game in range(games) for sample in samples(f"{seed} {game}")]
    features, measured = (np.array(column) for column in zip(*found, strict=True))
    penalty = RIDGE * np.diag([0] + [1] * (len(FEATURES) - 1))
    weights = np.linalg.solve(features.T @ features + penalty, features.T @ measured)
    text = "".join(
        f"{weight:8.4f}  {name}\n" for weight, name in zip(weights, FEATURES, strict=True)
    )
    correlation = np.corrcoef(features @ weights, measured)[0, 1]
    click.echo(f"{text}{len(found)} positions, correlation {correlation:.2f}")
    if write:
        WEIGHTS_FILE.write_text(text, encoding="utf-8")


if __name__ == "__main__":
    main()
