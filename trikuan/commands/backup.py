"""`trikuan backup`."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

import click

from generator.backups import Inspection, back_up
from generator.workers import hire
from puzzles.store import open_store
from trikuan.commands.verify import proof_time_option
from trikuan.console import Command, Exit, progress_bar, tell, workers_options


def inspection_options(function: Command) -> Command:
    salvage = click.option(
        "--salvage", is_flag=True, help="Go on past damaged puzzles, and save the rest."
    )
    return salvage(workers_options(proof_time_option(function)))


@contextmanager
def inspecting(
    salvage: bool, jobs: int, cluster: str | None, time_limit: float
) -> Iterator[Inspection]:
    with hire(jobs, cluster) as workers, progress_bar("Verifying", None) as show:
        yield Inspection(salvage, time_limit, workers, tell, show)


@click.command("backup")
@click.argument("file")
@inspection_options
def command(file: str, **options: Any) -> Exit:
    """Write the whole store, calendar included, to FILE. Servers may keep running."""
    with (
        open_store(with_collection=False, create=False) as store,
        inspecting(**options) as inspection,
    ):
        count = back_up(store, file, inspection)
    tell(f"Backed up {count} puzzles and the calendar.")
    return Exit.UNDECIDED if inspection.undecided else Exit.SUCCESS
