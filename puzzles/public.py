"""Records in the Python API, which may be given as a command would read them."""

import os
from collections.abc import Callable, Iterator, Mapping
from itertools import islice
from typing import Any, TypeVar, cast

from puzzles import games, record_files
from puzzles.arguments import AnyPath, as_path, unusable
from puzzles.errors import InputError
from puzzles.files import display_name
from puzzles.language import Phrase, plain
from puzzles.record import Problem, Puzzle
from puzzles.record_files import is_json, parse_records, read_records
from puzzles.schema import Schema

Parsed = TypeVar("Parsed")
Found = TypeVar("Found")
#: A record, its fields, its JSON, or a file that holds it alone.
AnyRecord = Problem | Mapping[str, Any] | AnyPath


def parse_puzzle(fields: Mapping[str, Any] | str) -> Puzzle:
    """A record from its fields or its JSON. It never opens a file."""
    if isinstance(fields, str):
        return _only_record_in(fields, games.parse_puzzle)
    return (
        as_puzzle(fields) if isinstance(fields, Mapping | Problem) else games.parse_puzzle(fields)
    )


def read_puzzles(path: AnyPath) -> Iterator[Puzzle]:
    """The records of a JSON or CSV file, one at a time."""
    return record_files.read_puzzles(as_path(path, "path"))


def as_puzzle(value: object) -> Puzzle:
    return value if isinstance(value, Puzzle) else as_record(value, "puzzle", games.parse_puzzle)


def as_record(value: object, name: str, parse: Callable[[object], Parsed]) -> Parsed:
    if isinstance(value, Problem):
        return parse(value.model_dump(mode="json"))
    if isinstance(value, Mapping):
        return parse({str(field): held for field, held in value.items()})
    if is_json(value):
        return _only_record_in(str(value), parse)
    if not isinstance(value, str | os.PathLike):
        raise unusable(value, name, "a record, its JSON or a file's path")
    path = as_path(value, name)
    return only((record for _, record in read_records(path, parse)), display_name(path))


def only(found: Iterator[Parsed], source: str) -> Parsed:
    first, *others = islice(found, 2)
    if others:
        raise InputError(f"{source} holds several puzzles, where one is wanted")
    return first


def _only_record_in(text: str, parse: Callable[[object], Parsed]) -> Parsed:
    records = parse_records([text.removeprefix("\ufeff")], "the text", parse)
    return only((record for _, record in records), "the text")


def with_plain_text(value: Found) -> Found:
    """A result with its phrases as exact strings, wherever they lie in it."""
    copy: Any = value
    if isinstance(value, Schema):
        fields = {name: with_plain_text(getattr(value, name)) for name in value.model_fields_set}
        copy = value.model_copy(update=fields)
    elif isinstance(value, list | tuple) and type(value) in (list, tuple):
        copy = type(value)(map(with_plain_text, value))
    elif isinstance(value, Phrase):
        copy = plain(value)
    return cast(Found, copy)
