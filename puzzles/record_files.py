"""Reading files of records: JSON Lines, the arrays and indented objects that tools make, or CSV."""

import re
from collections.abc import Callable, Iterable, Iterator
from itertools import chain, islice
from pathlib import Path
from typing import TypeVar

from puzzles.error_places import LineError, at_place, error_on_line
from puzzles.errors import InputError
from puzzles.files import display_name, read_chunks
from puzzles.games import GAMES, parse_puzzle
from puzzles.json_stream import json_values
from puzzles.language import (
    phrase,
)
from puzzles.patterns import possessive
from puzzles.record import Puzzle
from puzzles.record_tables import Header, find_header, table_values
from puzzles.typed import keyword

Parsed = TypeVar("Parsed")

#: For commands that hold all of a file's records or positions at once.
MOST_HELD = 250_000

JSON_START = re.compile(possessive(r"\s++|#[^\n]*+") + r"(?:\{\s*+[\"“”}]|\[\s*+[\[{\]])")


def read_puzzles(path: str | Path) -> Iterator[Puzzle]:
    return (puzzle for _, puzzle in read_records(path, parse_puzzle))


def read_records(
    path: str | Path, parse: Callable[[object], Parsed]
) -> Iterator[tuple[int, Parsed]]:
    """Each record with its line number. They are read one at a time, however many."""
    return parse_records(read_chunks(path), display_name(path), parse)


def parse_records(
    chunks: Iterable[str], source: str, parse: Callable[[object], Parsed]
) -> Iterator[tuple[int, Parsed]]:
    """The records in a text that comes whole, or in chunks that end anywhere."""
    text = iter(chunks)
    start = next(text, "")
    header, text = table_header(start), chain([start], text)
    values = table_values(text, header) if header else json_values(text)
    found = False
    try:
        for record in parse_values(values, parse):
            found = True
            yield record
    except LineError as error:
        raise InputError(f"{source}, {error}") from error
    if not found:
        raise InputError(f"{source} holds no record")


def parse_values(
    values: Iterable[tuple[int, object]], parse: Callable[[object], Parsed]
) -> Iterator[tuple[int, Parsed]]:
    """Raises `LineError`."""
    for line_number, fields in values:
        try:
            record = parse(fields)
        except InputError as error:
            raise error_on_line(line_number, error) from error
        yield line_number, record


def is_json(value: object) -> bool:
    return isinstance(value, str) and value.lstrip("\ufeff \t\r\n").startswith(("{", "["))


def table_header(start: str) -> Header | None:
    return None if JSON_START.match(start) else find_header(start)


def held(items: Iterable[Parsed], source: str, most: int = MOST_HELD) -> list[Parsed]:
    """All of a file's items, if they are few enough to keep in memory."""
    kept = list(islice(items, most + 1))
    if len(kept) > most:
        raise InputError(f"{source} holds more than the limit of {most:,} puzzles: split it")
    return kept


def require_record_of(game: str, fields: object) -> None:
    """Refuse another game's record by name. One that names no game passes."""
    named = fields.get("game", game) if isinstance(fields, dict) else game
    if not isinstance(named, str):
        raise InputError(at_place("game", phrase("expected {name}", name=repr(game))))
    if keyword(named) != game:
        raise InputError(
            phrase(
                "this is a record of {other}, not of {game}",
                other=repr(named[:40]),
                game=GAMES[game].title,
            )
        )
