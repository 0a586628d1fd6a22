"""The coach beside the plain solver, on part-played games: `python -m benchmarks.trigon_coach`.

Both have the time that the site gives the coach. Times are by the clock, with the engines loaded.
"""

import time
from collections import defaultdict
from collections.abc import Sequence
from importlib import import_module
from pathlib import Path
from statistics import mean, median
from typing import NamedTuple

import click

from benchmarks.trigon_habits import Game, games
from puzzles.errors import UndecidedError
from puzzles.trigon.checking.replay import Replay
from puzzles.trigon.formats.reading import read_transcript
from puzzles.trigon.transcript import Transcript
from solver.deadline import Deadline
from solver.trigon.coach.advice import SEARCH_SECONDS, Finishable
from solver.trigon.coach.games import coach_game
from solver.trigon.coach.inquiry import load_engines
from solver.trigon.completion import complete
from solver.trigon.solitaire import solve_solitaire

CASES = Path(__file__).parent.parent / "tests" / "data" / "cases"
ROW = "{:18} {:>5} {:>5} {:>5} {:>7} {:>13} {:>13} {:>13} {:>13}"
HEADINGS = ("", "games", "laid", "kept", "opening", "yes/no/open", "median, worst")
BASELINE_HEADINGS = ("baseline", "median, worst")


class Verdict(NamedTuple):
    finishable: Finishable
    seconds: float


class Result(NamedTuple):
    laid: int
    kept: int
    #: What taking back the last moves would keep.
    opening: int
    coach: Verdict
    baseline: Verdict | None


def measure(game: Game, seconds: float, with_baseline: bool) -> Result:
    transcript, laid, start = Transcript.of_moves(game.moves), len(game.moves), time.perf_counter()
    advice = coach_game(transcript, Deadline.after(seconds))
    coach = Verdict(advice.finishable, time.perf_counter() - start)
    baseline = plain_verdict(transcript, seconds) if with_baseline else None
    if baseline and {coach.finishable, baseline.finishable} == {Finishable.YES, Finishable.NO}:
        raise click.ClickException("the coach and the plain solver disagree")
    opening = advice.last_finishable.moves if advice.last_finishable else laid
    return Result(laid, laid - len(advice.lift), opening, coach, baseline)


def plain_verdict(transcript: Transcript, seconds: float) -> Verdict:
    start = time.perf_counter()
    try:
        solution = complete(transcript, deadline=Deadline.after(seconds)).solution
        finishable = Finishable.NO if solution is None else Finishable.YES
    except UndecidedError:
        finishable = Finishable.UNKNOWN
    return Verdict(finishable, time.perf_counter() - start)


def row(name: str, results: Sequence[Result]) -> str:
    pieces = map(mean, zip(*(result[:3] for result in results), strict=True))
    coach = summary([result.coach for result in results])
    baseline = summary([result.baseline for result in results if result.baseline])
    return ROW.format(name, len(results), *(f"{count:.1f}" for count in pieces), *coach, *baseline)


def summary(verdicts: Sequence[Verdict]) -> tuple[str, str]:
    if not verdicts:
        return "", ""
    answers, seconds = zip(*verdicts, strict=True)
    counts = "/".join(str(answers.count(answer)) for answer in Finishable)
    return counts, f"{median(seconds):.2f}, {max(seconds):.2f}"


@click.command()
@click.option("--each", type=click.IntRange(min=1), default=20, help="Games for each habit.")
@click.option("--seed", type=int, default=0)
@click.option("--seconds", type=click.FloatRange(min=0, min_open=True), default=SEARCH_SECONDS)
@click.option("--baseline/--no-baseline", default=True)
@click.option("--every-game", is_flag=True, help="Print a row for each game too.")
def main(each: int, seed: int, seconds: float, baseline: bool, every_game: bool) -> None:
    load_engines()
    solve_solitaire()
    import_module("solver.trigon.cpsat_model")
    click.echo(ROW.format(*HEADINGS, *BASELINE_HEADINGS))
    by_habit = defaultdict(list)
    for game in games(each, seed):
        by_habit[game.habit].append(measure(game, seconds, baseline))
        if every_game:
            click.echo(row(game.habit, by_habit[game.habit][-1:]))
    for habit, results in by_habit.items():
        click.echo(row(habit, results))
    click.echo(row("all", [result for results in by_habit.values() for result in results]))
    for path in sorted(CASES.glob("undecided-*.blksgf")):
        case = Game(path.stem, Replay(read_transcript(path.read_bytes())).position.placements)
        click.echo(row(case.habit, [measure(case, seconds, baseline)]))


if __name__ == "__main__":
    main()
