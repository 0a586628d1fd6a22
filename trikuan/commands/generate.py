"""`trikuan generate`."""

from collections.abc import Callable
from pathlib import Path
from typing import Any

import click

from generator.games import Request
from generator.runs import PATIENCE_SECONDS, Run
from generator.workers import hire
from puzzles.games import GAMES
from puzzles.record import Difficulty
from solver.deadline import Deadline
from trikuan.console import (
    ENDLESS,
    Exit,
    progress_bar,
    tell,
    time_limit_option,
    workers_options,
)


def _choice(names: Any) -> click.Choice[str]:
    return click.Choice([str(name) for name in names], case_sensitive=False)


def _common_options(function: Callable[..., Exit]) -> Callable[..., Exit]:
    options = [
        click.option("--difficulty", type=_choice(Difficulty), help="Only this grade."),
        click.option("--daily", is_flag=True, help="Only puzzles that suit the calendar."),
        click.option("--count", type=click.IntRange(min=1), default=1, help="How many to make."),
        click.option("--seed", type=int, help="The same seed gives the same puzzles."),
        workers_options,
        click.option(
            "--out",
            type=click.Path(dir_okay=False, allow_dash=True, path_type=Path),
            help="Write here as the run goes. The same command resumes an unfinished run.",
        ),
        time_limit_option(None, "Stop the run after this long, keeping what it made."),
        click.option(
            "--patience",
            type=click.IntRange(min=1),
            default=PATIENCE_SECONDS,
            metavar="SECONDS",
            help="Stop when this long passes without a new puzzle.",
        ),
    ]
    for option in reversed(options):
        function = option(function)
    return function


@click.group("generate")
def command() -> None:
    """Make proved puzzles, as JSON Lines."""


@command.command()
@click.option("--win-in", type=click.IntRange(1, 6), metavar="N", help="From 1 to 6 moves.")
@click.option("--theme", type=_choice(GAMES["kuan"].tags), help="Only puzzles with this theme.")
@click.option(
    "--source",
    type=_choice(["compose", "selfplay"]),
    default="compose",
    help="Where positions come from.",
)
@_common_options
def kuan(win_in: int | None, theme: str | None, source: str, **common: Any) -> Exit:
    """Make "win in N" puzzles."""
    return _generate("kuan", theme, {"win_in": win_in, "source": source}, **common)


@command.command()
@click.option("--kind", type=_choice(GAMES["trigon"].tags), help="Only puzzles of this kind.")
@_common_options
def trigon(kind: str | None, **common: Any) -> Exit:
    """Make solitaire puzzles with exactly one solution."""
    return _generate("trigon", kind, {}, **common)


def _generate(
    game: str,
    tag: str | None,
    options: dict[str, Any],
    *,
    difficulty: str | None,
    daily: bool,
    count: int,
    seed: int | None,
    jobs: int,
    cluster: str | None,
    out: Path | None,
    time_limit: float | None,
    patience: int,
) -> Exit:
    request = Request(game, Difficulty(difficulty) if difficulty else None, tag, daily, options)
    deadline = Deadline.after(time_limit)
    output = None if str(out) == "-" else out
    with Run(request, count, seed, output, tell) as run, hire(jobs, cluster) as workers:
        if run.made:
            tell(f"Resuming with {run.made} of {count} puzzles made.")
        if seed is None:
            tell(f"Seed: {run.seed}")
        with progress_bar("Generating", count) as show:
            for puzzle in run.puzzles(workers, deadline, min(patience, ENDLESS)):
                if output is None:
                    click.echo(puzzle.to_json())
                show(run.made)
    return Exit.SUCCESS
