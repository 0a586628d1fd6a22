"""`trikuan withdraw`."""

import click

from generator.scheduling import withdraw
from puzzles.store import open_store
from trikuan.console import Exit, tell


@click.command("withdraw")
@click.argument("puzzle_id", metavar="ID")
def command(puzzle_id: str) -> Exit:
    """Take a puzzle out of the coming calendar, practice and books. Its links keep working."""
    with open_store() as store:
        outcome = withdraw(store, puzzle_id)
    click.echo(f"{puzzle_id} is withdrawn.")
    if outcome.is_kept:
        tell(f"It stays the puzzle of {outcome.day}: that date has begun or has been given out.")
    elif outcome.successor:
        tell(f"Its date, {outcome.day}, goes to {outcome.successor}.")
    elif outcome.day:
        tell(f"Its date, {outcome.day}, is empty: import more into the daily pool.")
    return Exit.SUCCESS
