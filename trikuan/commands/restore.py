"""`trikuan restore`."""

import click

from puzzles.store import open_store
from puzzles.store.backup import restore
from trikuan.console import Exit, tell


@click.command("restore")
@click.argument("file")
def command(file: str) -> Exit:
    """Fill a new store from the backup in FILE. Do this before a server first runs on it."""
    with open_store(with_collection=False) as store:
        tell(f"Restored {restore(store, file)} puzzles and the calendar.")
    return Exit.SUCCESS
