"""The `trikuan` command."""

import os
import pkgutil
import re
import sys
from collections.abc import Mapping
from contextlib import suppress
from typing import Any

import click

from puzzles.errors import TrikuanError, UndecidedError
from puzzles.files import DISK_FULL, cause_of
from puzzles.typed import narrow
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
    context_settings={
        "help_option_names": ["-h", "--help"],
        "show_default": True,
        # For the names of commands and options, and for choices. Titles and paths stay as typed.
        "token_normalize_func": narrow,
    },
)
@click.version_option(package_name="trikuan")
def trikuan() -> None:
    """Proved puzzles for Kuan and Blokus Trigon.

    Exit status: 0 success, 1 a negative answer, 2 unusable input, 3 undecided at a limit.
    """


def main() -> None:
    try:
        status = trikuan.main(prog_name="trikuan", standalone_mode=False)
        if sys.stdout is not None:
            sys.stdout.flush()
    except click.ClickException as error:
        with suppress(OSError):
            error.show()
        status = _fail(Exit.BAD_INPUT, _full_width_advice())
    except click.Abort as abort:
        # Click takes any EOFError for Ctrl-D at a prompt, and no command has one.
        if isinstance(cause := abort.__cause__, EOFError):
            status = _fail(Exit.BAD_INPUT, f"a file or a connection ended too early: {cause!r}")
        else:
            status = _fail(Exit.INTERRUPTED, "interrupted")
    except UndecidedError as error:
        status = _fail(Exit.UNDECIDED, f"undecided: {error}")
    except TrikuanError as error:
        status = _fail(Exit.BAD_INPUT, str(error))
    except BrokenPipeError:
        status = _fail(Exit.BAD_INPUT, None)
    except OSError as error:
        status = _fail(Exit.BAD_INPUT, _describe(error))
    sys.exit(status)


def _describe(error: OSError) -> str:
    cause = cause_of(error)
    if error.filename:
        return f"{str(error.filename)[:200]}: {cause}"
    # Files are named where they are written, which leaves what a command prints.
    return f"cannot write the output: {cause}" if cause.startswith(DISK_FULL) else cause


def _full_width_advice() -> str | None:
    """A shell does not split words at a full-width space, nor Click find an option after one."""
    for word in sys.argv[1:]:
        name, meant = word.partition("=")[0], narrow(word).strip()
        if narrow(name) != name and re.match(r"-|[a-z]+ [a-z-]|.* --", meant):
            return f"'{word}' has full-width signs or spaces: type it as {meant}"
    return None


def _fail(status: Exit, message: str | None) -> Exit:
    with suppress(OSError):
        if message:
            click.echo(f"trikuan: {message}", err=True)
    for stream in filter(None, (sys.stdout, sys.stderr)):
        try:
            stream.flush()
        except OSError:
            # Python would fail on it again when leaving, with a status of its own.
            os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())
    return status
