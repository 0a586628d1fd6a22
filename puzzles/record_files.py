"""Reading files of records: JSON Lines, or the arrays and indented objects that tools make."""

import json
import re
from collections.abc import Callable, Iterable, Iterator
from pathlib import Path
from typing import BinaryIO, TypeVar

from puzzles.errors import InputError
from puzzles.files import decode, display_name, reading, wide_encoding
from puzzles.games import GAMES, parse_puzzle
from puzzles.record import Puzzle

Parsed = TypeVar("Parsed")

JSON_START = re.compile(r"(?:\s++|#[^\n]*+)*+(?:\{\s*+[\"}]|\[\s*+[\[{\]])")
_BETWEEN_RECORDS = re.compile(r"(?:[\s,\x1a]+|#[^\n]*)*+")


def read_puzzles(path: str | Path) -> Iterator[Puzzle]:
    return (puzzle for _, puzzle in read_records(path, parse_puzzle))


def read_records(
    path: str | Path, parse: Callable[[object], Parsed]
) -> Iterator[tuple[int, Parsed]]:
    """Each record with its line number. JSON Lines are read one at a time, however many."""
    with reading(path) as stream:
        yield from parse_records(_lines(stream), display_name(path), parse)


def parse_records(
    lines: Iterable[str], source: str, parse: Callable[[object], Parsed]
) -> Iterator[tuple[int, Parsed]]:
    found = False
    for line_number, fields in _json_values(iter(lines), source):
        found = True
        try:
            record = parse(fields)
        except InputError as error:
            raise InputError(f"{source}, line {line_number}: {error}") from error
        yield line_number, record
    if not found:
        raise InputError(f"{source} holds no record")


def require_record_of(game: str, fields: object) -> None:
    """Refuse another game's record by name. One that names no game passes."""
    if isinstance(fields, dict) and (named := fields.get("game", game)) != game:
        raise InputError(f"this is a record of {str(named)[:40]!r}, not of {GAMES[game].title}")


def _lines(stream: BinaryIO) -> Iterator[str]:
    first = stream.readline()
    if wide_encoding(first):
        yield from decode(first + stream.read()).split("\n")
        return
    line = first
    while line:
        yield from decode(line).removesuffix("\n").split("\n")
        line = stream.readline()


def _json_values(lines: Iterator[str], source: str) -> Iterator[tuple[int, object]]:
    for line_number, line in enumerate(lines, 1):
        if _BETWEEN_RECORDS.fullmatch(line):
            continue
        try:
            value = json.loads(line)
        except (ValueError, RecursionError):
            yield from _spread_values("\n".join([line, *lines]), line_number, source)
            return
        for item in value if isinstance(value, list) else [value]:
            yield line_number, item


def _spread_values(text: str, line_number: int, source: str) -> Iterator[tuple[int, object]]:
    """Values that may span lines, standing alone or in arrays."""
    decoder = json.JSONDecoder()
    counted = offset = 0
    in_array = False
    while (offset := _skip_gap(text, offset)) < len(text):
        line_number += text.count("\n", counted, offset)
        counted = offset
        if text[offset] == ("]" if in_array else "["):
            in_array, offset = not in_array, offset + 1
            continue
        try:
            value, offset = decoder.raw_decode(text, offset)
        except (ValueError, RecursionError) as error:
            cause = _syntax_fault(error, text, offset, line_number)
            raise InputError(f"{source}, line {line_number}: not valid JSON: {cause}") from error
        yield line_number, value
    if in_array:
        raise InputError(f"{source}, line {line_number}: the file ends before its closing bracket")


def _skip_gap(text: str, offset: int) -> int:
    gap = _BETWEEN_RECORDS.match(text, offset)
    return gap.end() if gap else offset


def _syntax_fault(error: Exception, text: str, offset: int, line_number: int) -> str:
    if not isinstance(error, json.JSONDecodeError):
        return "a value is nested too deeply or is too large"
    line_number += text.count("\n", offset, error.pos)
    cause = error.msg.removesuffix(" at")
    return f"{cause[0].lower()}{cause[1:]} at line {line_number}, column {error.colno}"
