"""`trikuan withdraw`."""

import click

from generator.scheduling import withdraw
from puzzles.store import open_store
from trikuan.commands.stored import id_named
from trikuan.commands.summaries import summary
from trikuan.console import Exit, print_text


@click.command("withdraw")
@click.argument("typed_id", metavar="ID")
def command(typed_id: str) -> Exit:
    """Take a puzzle out of the coming calendar, practice and books. Its links keep working."""
    puzzle_id = id_named(typed_id)
    with open_store() as store:
        outcome = withdraw(store, puzzle_id)
        successor = outcome.successor and summary(store, outcome.successor)
    click.echo(f"{puzzle_id} is withdrawn.")
    if outcome.is_kept:
        click.echo(
            f"It stays the puzzle of {outcome.day}: that date has begun or has been given out."
        )
    elif successor:
        print_text(f"Its date, {outcome.day}, goes to {successor}.")
    elif outcome.day:
        click.echo(f"Its date, {outcome.day}, is empty: import more into the daily pool.")
    return Exit.SUCCESS
