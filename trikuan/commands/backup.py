"""`trikuan backup`."""

import click

from puzzles.store import open_store
from puzzles.store.backup import back_up
from trikuan.console import Exit, tell


@click.command("backup")
@click.argument("file")
def command(file: str) -> Exit:
    """Write the whole store, calendar included, to FILE. Servers may keep running."""
    with open_store() as store:
        tell(f"Backed up {back_up(store, file)} puzzles and the calendar.")
    return Exit.SUCCESS
