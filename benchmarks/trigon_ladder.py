"""How the ladder rises: `python -m benchmarks.trigon_ladder`.

For each habit, the share of its games that lay every piece, and the mean number of pieces left.
`steps` is the median number of times that the local search lays or moves a piece. With `--cpsat`,
the second engine solves each challenge too, and its CPU time is given.
"""

import time
from statistics import mean, median

import click

from generator.trigon.ladder.habit import Habit, play_by_habit
from puzzles.trigon.ladder import challenges
from puzzles.trigon.record import TrigonProblem
from solver.trigon.answers import solve_problem
from solver.trigon.engines import EngineName
from solver.trigon.local_search.search import LocalSearch

ROW = "{:10} {:>5} {:>4} {:>11} {:>11} {:>11} {:>7} {:>8}"


def search_steps(problem: TrigonProblem, seed: int) -> int:
    search = LocalSearch(problem, seed, singles_last=False)
    while search.advance() is None:
        pass
    return search.steps


def pieces_left(problem: TrigonProblem, habit: Habit, games: int) -> list[int]:
    # The seeds are none of those that chose the given pieces.
    played = (play_by_habit(problem, habit, f"measure {game}") for game in range(games))
    return [len(problem.hand) - len(moves) for moves in played]


def cpsat_seconds(problem: TrigonProblem) -> str:
    start = time.process_time()
    if not solve_problem(problem, engine=EngineName.CPSAT).solutions:
        raise click.ClickException("CP-SAT finds no solution")
    return f"{time.process_time() - start:.1f}"


@click.command()
@click.option("--games", type=click.IntRange(min=1), default=100)
@click.option("--cpsat", is_flag=True)
def main(games: int, cpsat: bool) -> None:
    click.echo(ROW.format("challenge", "given", "lay", *Habit, "steps", "CP-SAT s"))
    for challenge in challenges():
        problem = challenge.problem
        lefts = (pieces_left(problem, habit, games) for habit in Habit)
        habits = [f"{left.count(0) / games:.0%} {mean(left):5.1f}" for left in lefts]
        steps = round(median(search_steps(problem, seed) for seed in range(games)))
        sizes = len(problem.given), len(problem.hand)
        seconds = cpsat_seconds(problem) if cpsat else ""
        click.echo(ROW.format(challenge.id, *sizes, *habits, steps, seconds))


if __name__ == "__main__":
    main()
