"""Saying where in a file an error lies."""

from puzzles.errors import InputError
from puzzles.language import Phrase, phrase, phrase_in


class LineError(InputError):
    """An error whose message begins with its line. `error_on_line` makes one."""


def error_on_line(line: int, cause: str | InputError) -> LineError:
    return LineError(phrase("line {line}: {cause}", line=str(line), cause=cause))


def at_place(place: str, cause: str | InputError) -> Phrase:
    """The place is a file or a field."""
    return phrase_in("a file or field, and its fault", "{place}: {cause}", place=place, cause=cause)
