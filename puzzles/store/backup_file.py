"""A backup as JSON Lines, which any later release and either database can take in.

The first line holds the settings and the number of puzzles. Each other line holds a record and its
standing in the store. Format 2 gives the record one checksum and the rest of each line another.
"""

import json
import re
from collections.abc import Generator, Iterator
from contextlib import suppress
from datetime import date
from itertools import chain, islice
from pathlib import Path
from typing import Any, NamedTuple

from pydantic import Field

from puzzles.errors import InputError
from puzzles.files import display_name, read_chunks
from puzzles.games import parse_puzzle
from puzzles.record import Puzzle
from puzzles.record_files import parse_records
from puzzles.schema import Schema, is_empty
from puzzles.store.rows import checksum
from puzzles.store.settings import Setting
from puzzles.store.tables import Pool

FORMAT = 2
#: Far more than any record needs. A longer line is read in parts.
LONGEST_LINE = 2**20

_ID = re.compile(r'"id":\s*"(\w{1,40})"')
_BLANK = re.compile(r"[\s,\x1a]*+(?:#.*\s*)?")


class Heading(Schema):
    trikuan_backup: int = Field(ge=1, le=FORMAT)
    puzzles: int
    settings: dict[Setting, str]


class Standing(Schema):
    pool: Pool
    shipped: bool
    withdrawn: bool
    day: date | None
    served: bool = False
    pinned: bool = Field(default=False, exclude_if=is_empty)


class Item(NamedTuple):
    #: The line or the database that it came from.
    origin: str
    standing: Standing
    puzzle: Puzzle
    #: Whether a checksum shows the record to be as it was when it was proved.
    proved: bool


class Damage(NamedTuple):
    origin: str
    fault: str
    puzzle_id: str | None = None
    #: Present when only the record is at fault.
    standing: Standing | None = None

    def __str__(self) -> str:
        if not self.puzzle_id:
            return f"{self.origin} is damaged: {self.fault}"
        day = f" of {self.standing.day}" if self.standing and self.standing.day else ""
        return f"{self.origin}: puzzle {self.puzzle_id}{day} is damaged: {self.fault}"


def heading_line(puzzles: int, settings: dict[Setting, str]) -> bytes:
    heading = Heading(trikuan_backup=FORMAT, puzzles=puzzles, settings=settings)
    return _line(heading.model_dump(mode="json"))


def item_line(item: Item) -> bytes:
    record = item.puzzle.fields()
    proof = {"id": item.puzzle.id, "record_checksum": _checksum(record) if item.proved else None}
    return _line(item.standing.model_dump(mode="json") | proof, record=record)


def read_backup(path: str | Path) -> Generator[Heading | Item | Damage, None, None]:
    """What each line holds, the heading first. One damaged line spoils no other."""
    source = display_name(path)
    values = _values(_lines(path), source)
    first_lines = list(islice(values, 2))
    if not any(_is_backup_line(fields) for _, fields in first_lines):
        raise InputError(
            f"{source}, line {first_lines[0][0]}: this is not a backup; "
            "records are added with `trikuan import`"
        )
    if _is_heading(first_lines[-1][1]) and not _is_backup_line(first_lines[0][1]):
        # A remark above the heading holds nothing of the store's.
        del first_lines[0]
    heading, count = None, 0
    taken: set[object] = set()
    for index, (number, fields) in enumerate(chain(first_lines, values)):
        origin = f"{source}, line {number}"
        if index == 0 and not (isinstance(fields, dict) and "record" in fields):
            found = _heading(origin, fields)
            heading = found if isinstance(found, Heading) else None
            yield found
            continue
        if _is_heading(fields):
            raise InputError(f"{source} holds more than one backup")
        if index == 0:
            yield Damage(origin, "the backup's heading is missing")
        count += 1
        has_checksums = heading is not None and heading.trikuan_backup > 1
        yield _unless_repeated(_item(origin, fields, has_checksums), taken)
    if heading and count != heading.puzzles:
        yield Damage(source, f"it holds {count} of its {heading.puzzles} puzzles")


def _line(fields: dict[str, Any], **rest: Any) -> bytes:
    whole = fields | {"checksum": _checksum(fields)} | rest
    return f"{json.dumps(whole, separators=(',', ':'))}\n".encode()


def _checksum(value: object) -> str:
    """Alike for any spacing and order of keys, which tools change freely."""
    return checksum(json.dumps(value, sort_keys=True, separators=(",", ":")))


def _require_unchanged(fields: object, has_checksum: bool) -> dict[str, Any]:
    if not isinstance(fields, dict):
        raise InputError("the line is not a valid JSON object")
    covered = {name: value for name, value in fields.items() if name not in ("checksum", "record")}
    if (has_checksum or "checksum" in fields) and fields.get("checksum") != _checksum(covered):
        raise InputError("the line has changed since it was written")
    return fields


def _is_backup_line(fields: object) -> bool:
    return isinstance(fields, dict) and not fields.keys().isdisjoint({"trikuan_backup", "record"})


def _is_heading(fields: object) -> bool:
    return isinstance(fields, dict) and "trikuan_backup" in fields


def _heading(origin: str, fields: object) -> Heading | Damage:
    version = fields.get("trikuan_backup") if isinstance(fields, dict) else None
    if isinstance(version, int) and version > FORMAT:
        raise InputError(
            f"{origin}: the backup is in format {version}, and this release reads up to "
            f"{FORMAT}: upgrade Trikuan"
        )
    try:
        return Heading.parse(_require_unchanged(fields, version != 1))
    except InputError as error:
        return Damage(origin, f"its heading, with the installation's settings, is lost: {error}")


def _item(origin: str, fields: object, has_checksums: bool) -> Item | Damage:
    standing = None
    try:
        line = _require_unchanged(fields, has_checksums)
        standing = Standing.parse(line)
        record, expected = line.get("record"), line.get("record_checksum")
        if expected and expected != _checksum(record):
            raise InputError("its record has changed since it was written")
        return Item(origin, standing, parse_puzzle(record), proved=bool(expected))
    except InputError as error:
        named = _ID.search(fields if isinstance(fields, str) else json.dumps(fields))
        return Damage(origin, str(error), named[1] if named else None, standing)


def _unless_repeated(found: Item | Damage, taken: set[object]) -> Item | Damage:
    if isinstance(found, Damage):
        return found
    puzzle, day = found.puzzle, found.standing.day
    if puzzle.id in taken:
        return Damage(found.origin, "an earlier line has the same id", puzzle.id)
    if day and (day, puzzle.game) in taken:
        return Damage(found.origin, f"an earlier line has the same date, {day}", puzzle.id)
    taken |= {puzzle.id, (day, puzzle.game)}
    return found


def _lines(path: str | Path) -> Iterator[str]:
    rest = ""
    for chunk in read_chunks(path):
        *lines, rest = (rest + chunk).split("\n")
        yield from (f"{line}\n" for line in lines)
        if len(rest) > LONGEST_LINE:
            yield rest
            rest = ""
    yield rest


def _values(lines: Iterator[str], source: str) -> Iterator[tuple[int, object]]:
    """Each line's JSON, or its text if it has none."""
    start = list(islice(lines, 20))
    lines = chain(start, lines)
    opening = [line for line in start if not _BLANK.fullmatch(line)][:2]
    if not any(_is_backup_line(_json_or_text(line)) for line in opening):
        # A tool has indented the file or made it an array, or else it is no backup.
        return parse_records(lines, source, lambda fields: fields)
    numbered = enumerate(lines, 1)
    return ((at, _json_or_text(line)) for at, line in numbered if not _BLANK.fullmatch(line))


def _json_or_text(line: str) -> object:
    with suppress(ValueError, RecursionError):
        return json.loads(line.rstrip(", \t\n\x1a"))
    return line
