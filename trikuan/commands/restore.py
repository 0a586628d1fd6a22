"""`trikuan restore`."""

from typing import Any

import click

from generator.backups import restore
from puzzles.store.backup import store_to_restore
from trikuan.commands.backup import inspecting, inspection_options
from trikuan.console import Exit, tell


@click.command("restore")
@click.argument("file")
@inspection_options
def command(file: str, **options: Any) -> Exit:
    """Fill a new store from the backup in FILE. Do this before a server first runs on it."""
    with store_to_restore() as store, inspecting(**options) as inspection:
        count = restore(store, file, inspection)
    tell(f"Restored {count} puzzles and the calendar.")
    return Exit.UNDECIDED if inspection.undecided else Exit.SUCCESS
