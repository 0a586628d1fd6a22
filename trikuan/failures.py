"""Running a command, so that each way to fail ends in one line and an exit status."""

import os
import re
import sys
from contextlib import suppress

import click

from puzzles.errors import TrikuanError, UndecidedError
from puzzles.files import DISK_FULL, cause_of
from puzzles.typed import narrow
from trikuan.console import Exit


def run(command: click.Command) -> int | None:
    """The exit status."""
    try:
        # `narrow` is for the names of commands and options, and for choices. Titles and paths
        # stay as typed.
        status: int | None = command.main(
            prog_name="trikuan", standalone_mode=False, token_normalize_func=narrow
        )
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
    return status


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
