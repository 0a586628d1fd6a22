"""`trikuan withdraw`."""

import click

from generator.scheduling import withdraw
from puzzles.store import open_store
from trikuan.console import Exit


@click.command("withdraw")
@click.argument("puzzle_id", metavar="ID")
def command(puzzle_id: str) -> Exit:
    """Take a puzzle out of the coming calendar, practice and books. Its links keep working."""
    with open_store() as store:
        withdraw(store, puzzle_id)
    click.echo(f"{puzzle_id} is withdrawn.")
    return Exit.SUCCESS
