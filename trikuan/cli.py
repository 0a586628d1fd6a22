"""The `trikuan` command."""

import os
import pkgutil
import sys
from collections.abc import Mapping
from typing import Any

import click

from puzzles.errors import TrikuanError, UndecidedError
from trikuan.console import Exit


class LazyGroup(click.Group):
    """Lists its commands without importing them. Each is `command` in a module of its own."""

    def __init__(self, *args: Any, summaries: Mapping[str, str], module: str, **kwargs: Any):  # noqa: ANN204
        super().__init__(*args, **kwargs)
        self.summaries = summaries
        self.module = module

    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(self.summaries)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in self.summaries:
            return None
        name = "import_" if cmd_name == "import" else cmd_name
        command: click.Command = pkgutil.resolve_name(f"{self.module.format(name)}:command")
        return command

    def format_commands(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        with formatter.section("Commands"):
            formatter.write_dl(list(self.summaries.items()))


@click.group(
    cls=LazyGroup,
    module="trikuan.commands.{}",
    summaries={
        "serve": "Run the puzzle site.",
        "solve": "Solve a Kuan position or a Trigon problem.",
        "generate": "Make proved puzzles.",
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
    """Proved puzzles for Kuan and Blokus Trigon.

    Exit status: 0 success, 1 a negative answer, 2 unusable input, 3 undecided at a limit.
    """


def main() -> None:
    try:
        status = trikuan.main(prog_name="trikuan", standalone_mode=False)
        sys.stdout.flush()
    except click.ClickException as error:
        error.show()
        status = Exit.BAD_INPUT
    except click.Abort:
        click.echo("trikuan: interrupted", err=True)
        status = Exit.INTERRUPTED
    except UndecidedError as error:
        click.echo(f"trikuan: undecided: {error}", err=True)
        status = Exit.UNDECIDED
    except TrikuanError as error:
        click.echo(f"trikuan: {error}", err=True)
        status = Exit.BAD_INPUT
    except OSError as error:
        if not isinstance(error, BrokenPipeError):
            click.echo(f"trikuan: {error}", err=True)
        # Python would report the failure again when it flushes standard output on leaving.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        status = Exit.BAD_INPUT
    sys.exit(status)
