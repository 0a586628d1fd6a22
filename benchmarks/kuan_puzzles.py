"""The cost of Kuan puzzles, and a check of their grades: `python -m benchmarks.kuan_puzzles`.

Times are CPU seconds for a proved puzzle, failed candidates included. The grades are checked on
the shipped collection, against simulated players who see only so many moves ahead.
"""

from collections.abc import Iterable
from statistics import fmean

import click

from benchmarks.kuan_hints import shipped
from benchmarks.making import cost_of
from benchmarks.win_players import Player
from generator.games import Request
from generator.kuan.composer import COMPOSER
from generator.kuan.sources import SOURCES, STONES
from generator.kuan.themes import KuanStudy
from generator.two_player.study import Study
from puzzles.record import Difficulty
from solver.kuan.search import Search
from solver.kuan.two_player import KuanAnalyst, KuanEngine

DEPTHS = (1, 2, 3)


def success_rates(studies: Iterable[KuanStudy]) -> dict[int, list[float]]:
    """For each depth of player, the share of puzzles solved at each grade, easiest first."""
    graded: dict[Difficulty, list[KuanStudy]] = {difficulty: [] for difficulty in Difficulty}
    for study in studies:
        graded[COMPOSER.grader.grade(study)].append(study)
    return {
        depth: [fmean(map(Player(depth).chance_of_solving, each)) for each in graded.values()]
        for depth in DEPTHS
    }


def report_costs(puzzles: int, daily: bool) -> None:
    COMPOSER.warm_up()
    click.echo("N  source     make  verify")
    for win_in in STONES:
        for source in SOURCES:
            request = Request("kuan", daily=daily, options={"win_in": win_in, "source": source})
            making, _, verifying = cost_of(request, puzzles)
            click.echo(f"{win_in}  {source:<8} {making:>6.2f} {verifying:>7.2f}")


def report_players() -> None:
    analyst = KuanAnalyst(KuanEngine(Search()))
    studies = [Study(analyst, puzzle.position, puzzle.main_line()) for puzzle in shipped()]
    click.echo(f"Share solved of {len(studies)} puzzles")
    click.echo("depth" + "".join(f"{difficulty:>9}" for difficulty in Difficulty))
    for depth, rates in success_rates(studies).items():
        click.echo(f"{depth:>5}" + "".join(f"{rate:>9.2%}" for rate in rates))


@click.command(help=__doc__)
@click.option("--count", "puzzles", type=click.IntRange(min=0), default=10, show_default=True)
@click.option("--daily", is_flag=True, help="Only puzzles whose key is the only move that wins.")
def main(puzzles: int, daily: bool) -> None:
    if puzzles:
        report_costs(puzzles, daily)
    report_players()


if __name__ == "__main__":
    main()
