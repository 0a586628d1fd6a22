"""What the commands share: exit statuses, output and progress. A command returns its status."""

import json
import math
import sys
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from enum import IntEnum
from typing import Any, TypeVar

import click

from puzzles.typed import narrow

Command = TypeVar("Command", bound=Callable[..., Any])

#: No run reaches this many solutions or seconds, so it stands in for any larger number.
ENDLESS = 10**15

_PLAIN_SIGNS = str.maketrans({"“": '"', "”": '"', "’": "'", "−": "-", "–": "-", "…": "..."})


class Exit(IntEnum):
    SUCCESS = 0
    NEGATIVE = 1
    BAD_INPUT = 2
    UNDECIDED = 3
    INTERRUPTED = 130


json_option = click.option("--json", "as_json", is_flag=True, help="Print one JSON object a line.")


class _Seconds(click.FloatRange):
    def convert(self, value: Any, param: click.Parameter | None, ctx: click.Context | None) -> Any:
        typed: Any = narrow(str(value))
        seconds = super().convert(typed, param, ctx)
        if math.isnan(seconds):
            self.fail("must be a number of seconds", param, ctx)
        return seconds


def time_limit_option(default: float | None, purpose: str) -> Callable[[Command], Command]:
    seconds = _Seconds(min=0, min_open=True)
    return click.option(
        "--time-limit", type=seconds, default=default, metavar="SECONDS", help=purpose
    )


def with_options(function: Command, options: Sequence[Callable[[Command], Command]]) -> Command:
    """As if the options stood above the function, in this order."""
    for option in reversed(options):
        function = option(function)
    return function


def workers_options(function: Command) -> Command:
    jobs = click.option(
        "--jobs", type=click.IntRange(1, 256), default=1, help="Local processes to use."
    )
    cluster = click.option(
        "--cluster", metavar="ADDRESS", help="Use this Dask scheduler's workers."
    )
    return with_options(function, [jobs, cluster])


def print_json(fields: dict[str, Any]) -> None:
    click.echo(json.dumps(fields))


def print_text(text: str) -> None:
    """Print a result that holds people's own words, which a console may have no letters for."""
    encoding = getattr(sys.stdout, "encoding", None) or "utf-8"
    try:
        text.encode(encoding)
    except UnicodeEncodeError:
        text = text.translate(_PLAIN_SIGNS).encode(encoding, "replace").decode(encoding)
    click.echo(text)


def tell(message: str) -> None:
    """Say something that is not a result."""
    click.echo(message, err=True)


@contextmanager
def progress_bar(description: str, total: int | None) -> Iterator[Callable[[int], None]]:
    """Show a bar on standard error, if that is a terminal. Yields a setter of the count done."""
    from rich.console import Console
    from rich.progress import MofNCompleteColumn, Progress

    console = Console(stderr=True, soft_wrap=True)
    with Progress(
        *Progress.get_default_columns(),
        MofNCompleteColumn(),
        console=console,
        transient=True,
        redirect_stdout=sys.stdout.isatty(),
        disable=not console.is_terminal,
    ) as progress:
        task = progress.add_task(description, total=total)
        yield lambda done: progress.update(task, completed=done)
