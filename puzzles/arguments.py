"""Reading the Python API's arguments, which may be text wherever a command's are.

Each reader takes a value and what to call it, and returns it in one form or raises `InputError`.
"""

import math
import operator
import os
import reprlib
import sys
import warnings
from collections.abc import Iterable
from contextlib import suppress
from datetime import date, datetime
from enum import StrEnum
from pathlib import Path
from typing import Any, Self, TypeVar

from puzzles.dates import parse_date
from puzzles.errors import InputError
from puzzles.typed import keyword, narrow

Kind = TypeVar("Kind")
Choice = TypeVar("Choice", bound=StrEnum)
AnyPath = str | os.PathLike[str]

_FLAGS = dict.fromkeys(("true", "yes", "on", "1"), True) | dict.fromkeys(
    ("false", "no", "off", "0", ""), False
)
_OWN_PACKAGES = ("webapp", "generator", "solver", "puzzles")


class Keyword(StrEnum):
    """A fixed list of names, which may be typed in any case."""

    @classmethod
    def _missing_(cls, value: object) -> Self:
        return as_choice(cls, value, cls.__name__.lower())


def unusable(value: object, name: str, expected: str) -> InputError:
    return InputError(f"{name} must be {expected}, not {reprlib.repr(value)}")


def as_instance(kind: type[Kind], value: object, name: str) -> Kind:
    if not isinstance(value, kind):
        raise unusable(value, name, f"a {kind.__name__}")
    return value


def as_function(value: Kind, name: str) -> Kind:
    if not callable(value):
        raise unusable(value, name, "a function")
    return value


def as_text(value: object, name: str) -> str:
    if not isinstance(value, str):
        raise unusable(value, name, "text")
    return value


def as_keyword(value: object, name: str) -> str:
    return keyword(as_text(value, name))


def as_choice(choices: type[Choice], value: object, name: str) -> Choice:
    for choice in choices:
        if isinstance(value, str) and keyword(value) == choice:
            return choice
    raise unusable(value, name, f"one of {', '.join(choices)}")


def as_flag(value: object, name: str) -> bool:
    if not isinstance(value, str):
        return bool(value)
    if keyword(value) not in _FLAGS:
        raise unusable(value, name, "true or false")
    return _FLAGS[keyword(value)]


def as_integer(value: Any, name: str) -> int:
    with suppress(TypeError, ValueError):
        if isinstance(value, str):
            return int(narrow(value))
        if isinstance(value, float) and value.is_integer():
            return int(value)
        return operator.index(value)
    raise unusable(value, name, "a whole number")


def as_positive(value: object, name: str) -> int:
    if (number := as_integer(value, name)) < 1:
        raise unusable(value, name, "1 or more")
    return number


def as_count(value: object, name: str) -> int:
    """How many are wanted. Infinity asks for all that there are."""
    count = sys.maxsize if value == math.inf else as_integer(value, name)
    return max(0, min(count, sys.maxsize))


def as_seconds(value: Any, name: str) -> float:
    """A time limit. None is no limit."""
    if value is None:
        return math.inf
    with suppress(TypeError, ValueError, OverflowError):
        if not math.isnan(seconds := float(narrow(value) if isinstance(value, str) else value)):
            return max(0.0, seconds)
    raise unusable(value, name, "a number of seconds")


def as_date(value: object, name: str) -> date:
    if isinstance(value, str):
        return parse_date(keyword(value))
    return value.date() if isinstance(value, datetime) else as_instance(date, value, name)


def as_path(value: object, name: str) -> str | Path:
    """Expands `~` as a shell does for a command. Text stays text, in which `-` is a stream."""
    if not isinstance(value, str | bytes | os.PathLike) or "\0" in (path := os.fsdecode(value)):
        raise unusable(value, name, "a path")
    if not os.path.lexists(path):
        # Unlike `Path.expanduser`, this leaves an unknown user's ~name as it is.
        path = os.path.expanduser(path)  # noqa: PTH111
    return Path(path) if isinstance(value, os.PathLike) else path


def warn_of_unknown(what: str, name: object, known: Iterable[str], outcome: str) -> None:
    """Tell the calling program, at its own line, of a name that means nothing here."""
    frame, level = sys._getframe(), 1
    while frame.f_back and _is_ours(frame.f_globals):
        frame, level = frame.f_back, level + 1
    choices = f"choose from {names}" if (names := ", ".join(known)) else "there are none"
    warnings.warn(f"unknown {what} {reprlib.repr(name)} {outcome}: {choices}", stacklevel=level)


def _is_ours(module: dict[str, Any]) -> bool:
    return (module.get("__package__") or "").partition(".")[0] in _OWN_PACKAGES
