"""Saying where in a file or a form an error lies."""

from collections.abc import Mapping

from puzzles.errors import InputError
from puzzles.language import Phrase, phrase, phrase_in
from puzzles.language.phrases import Message


class LineError(InputError):
    """An error whose message begins with its line. `error_on_line` makes one."""


def error_on_line(line: int, cause: str | InputError) -> LineError:
    return LineError(phrase("line {line}: {cause}", line=str(line), cause=cause))


def at_place(place: str, cause: str | InputError) -> Phrase:
    """The place is a file or a field."""
    return phrase_in("a file or field, and its fault", "{place}: {cause}", place=place, cause=cause)


def with_labels(fault: str, labels: Mapping[str, str]) -> str:
    """Call each place what a form calls it. One whose label is empty is left out."""
    if not (isinstance(fault, Phrase) and isinstance(message := fault.source, Message)):
        return fault
    if message.arguments.keys() == {"place", "cause"}:
        place, cause = (str(message.arguments[name]) for name in ("place", "cause"))
        label = labels.get(place.partition("[")[0], place)
        return at_place(label, cause) if label else cause
    # Several faults may stand in one message.
    arguments = {
        name: with_labels(value, labels) if isinstance(value, str) else value
        for name, value in message.arguments.items()
    }
    return Phrase(Message(message.key, arguments))
