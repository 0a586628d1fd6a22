"""`trikuan generate`."""

from collections.abc import Callable
from pathlib import Path
from typing import Any

import click

from generator.games import COMPOSERS, Request, RequestOption
from generator.runs import PATIENCE_SECONDS, Run
from generator.workers import hire
from puzzles.files import STANDARD_STREAM
from puzzles.games import GAMES
from puzzles.record import Difficulty
from solver.deadline import Deadline
from trikuan.commands.game_group import GameGroup
from trikuan.console import (
    ENDLESS,
    Exit,
    progress_bar,
    tell,
    time_limit_option,
    with_options,
    workers_options,
)


def _choice(names: Any) -> click.Choice[str]:
    return click.Choice([str(name) for name in names], case_sensitive=False)


def _common_options(function: Callable[..., Exit]) -> Callable[..., Exit]:
    options = [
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
    return with_options(function, options)


def _command_for(game: str) -> click.Command:
    """The game's composer declares its options, and its word for a tag names one more."""
    own, noun = COMPOSERS[game].options(), GAMES[game].tag_noun.field

    @_common_options
    def generate(tag: str | None, **given: Any) -> Exit:
        return _generate(game, tag, {name: given.pop(name) for name in own}, **given)

    command = click.command(game, help=f"Make proved {GAMES[game].title} puzzles.")(generate)
    by_tag = click.Option(
        [f"--{noun}", "tag"], type=_choice(GAMES[game].tags), help=f"Only puzzles of this {noun}."
    )
    flags = [*(_flag(name, option) for name, option in own.items()), by_tag]
    if varieties := GAMES[game].varieties:
        only = "Only puzzles of this variety."
        flags.append(click.Option(["--variety"], type=_choice(varieties), help=only))
    # Any grade is read, so that one which the game lacks is refused with the reason.
    grades = f"[{'|'.join(GAMES[game].grades)}]"
    flags.append(
        click.Option(
            ["--difficulty"], type=_choice(Difficulty), metavar=grades, help="Only this grade."
        )
    )
    command.params[:0] = flags
    return command


def _flag(name: str, option: RequestOption) -> click.Option:
    flag, choices = f"--{name.replace('_', '-')}", option.choices
    if isinstance(choices, range):
        numbers = click.IntRange(choices[0], choices[-1])
        return click.Option([flag], type=numbers, metavar="N", help=option.help)
    return click.Option([flag], type=_choice(choices), default=option.default, help=option.help)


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
    variety: str | None = None,
) -> Exit:
    request = Request(game, difficulty, tag, daily, options, variety)
    deadline = Deadline.after(time_limit)
    output = None if str(out) == STANDARD_STREAM else out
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


command = GameGroup("generate", "Make proved puzzles, as JSON Lines.", _command_for)
