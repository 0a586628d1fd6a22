"""The `trikuan` command. It imports no layer until it knows that none is hidden."""

import pkgutil
import sys
from collections.abc import Mapping
from typing import Any

import click

from trikuan.shadows import ShadowedError, naming_shadows


class LazyGroup(click.Group):
    """Lists its commands without importing them. Each is `command` in a module of its own."""

    def __init__(self, *args: Any, summaries: Mapping[str, str], **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.summaries = summaries

    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(self.summaries)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in self.summaries:
            return None
        name = "import_" if cmd_name == "import" else cmd_name
        command: click.Command = pkgutil.resolve_name(f"trikuan.commands.{name}:command")
        return command

    def format_commands(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        with formatter.section("Commands"):
            formatter.write_dl(list(self.summaries.items()))


@click.group(
    cls=LazyGroup,
    summaries={
        "serve": "Run the puzzle site.",
        "freeze": "Write the site as plain files, for a static host.",
        "solve": "Solve a game's position or problem.",
        "generate": "Make proved puzzles.",
        "compose": "Prove a puzzle of your own, or list its flaws and repairs.",
        "show": "Draw a stored puzzle, by its id or date.",
        "verify": "Prove puzzle records sound, from scratch.",
        "check": "Judge a Trigon game, colour grid or answer.",
        "book": "Typeset a puzzle book or a worksheet.",
        "import": "Verify puzzle records and add them to the store.",
        "export": "Write out the store's puzzles.",
        "schedule": "Fill the calendar of daily puzzles.",
        "withdraw": "Take a puzzle out of future use.",
        "backup": "Write the whole store, calendar included, to a file.",
        "restore": "Fill an empty store from a backup.",
    },
    context_settings={"help_option_names": ["-h", "--help"], "show_default": True},
)
@click.version_option(package_name="trikuan")
def trikuan() -> None:
    """Proved puzzles for Kuan, Blokus Trigon and other board games.

    Exit status: 0 success, 1 a negative answer, 2 unusable input, 3 undecided at a limit.
    """


def main() -> None:
    try:
        with naming_shadows():
            from puzzles.own_process import collect_garbage_seldom, keep_numpy_to_one_thread
            from trikuan.failures import run

            keep_numpy_to_one_thread()
            # The server runs for months, and its memory matters more than its start.
            if sys.argv[1:2] != ["serve"]:
                collect_garbage_seldom()
            sys.exit(run(trikuan))
    except ShadowedError as error:
        click.echo(f"trikuan: {error}", err=True)
        sys.exit(2)
