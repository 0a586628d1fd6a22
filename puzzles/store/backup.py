"""The whole store as JSON Lines, which any later release and either database can take in.

The first line holds the settings and the number of puzzles. Each other line holds a record, its
standing in the store, and its date if it has one.
"""

import json
from collections.abc import Iterator
from datetime import date
from pathlib import Path
from typing import Any, Literal

from sqlalchemy import Connection, delete, exists, func, insert, or_, select

from puzzles.errors import InputError
from puzzles.files import display_name, replacing
from puzzles.games import parse_puzzle
from puzzles.record_files import read_records
from puzzles.schema import Schema
from puzzles.store.rows import BATCH, Holding, insert_new
from puzzles.store.settings import Setting, read_setting, write_setting
from puzzles.store.store import Store
from puzzles.store.tables import Pool, calendar, puzzles, tags


class Heading(Schema):
    trikuan_backup: Literal[1]
    puzzles: int
    settings: dict[Setting, str]


class Line(Schema):
    pool: Pool
    shipped: bool
    withdrawn: bool
    day: date | None
    record: dict[str, Any]


def back_up(store: Store, path: str | Path) -> int:
    """Write the store as it is at one moment, servers running or not. Returns the puzzle count."""
    standing = (puzzles.c.pool, puzzles.c.shipped, puzzles.c.withdrawn, calendar.c.day)
    query = (
        select(*standing, puzzles.c.record).outerjoin_from(puzzles, calendar).order_by(puzzles.c.id)
    )
    with replacing(path) as stream, store.database.snapshot() as connection:
        heading = Heading(
            trikuan_backup=1,
            puzzles=connection.scalar(select(func.count()).select_from(puzzles)) or 0,
            settings={name: read_setting(connection, name) for name in Setting},
        )
        stream.write(f"{heading.model_dump_json()}\n".encode())
        for row in connection.execute(query.execution_options(yield_per=BATCH)).mappings():
            line = Line.model_validate({**row, "record": json.loads(row["record"])})
            stream.write(f"{line.model_dump_json()}\n".encode())
    return heading.puzzles


def restore(store: Store, path: str | Path) -> int:
    """Make an unused store what a backup says, wholly or not at all. Returns the puzzle count."""
    source = display_name(path)
    lines = (line for _, line in read_records(path, _parse_line))
    heading = next(lines)
    if not isinstance(heading, Heading):
        raise InputError(f"{source}, line 1: the backup's heading is missing")
    dates: list[dict[str, Any]] = []

    def holdings() -> Iterator[Holding]:
        for line in lines:
            if isinstance(line, Heading):
                raise InputError(f"{source} holds more than one backup")
            holding, day = line
            if day:
                dates.append(
                    {"day": day, "game": holding.puzzle.game, "puzzle_id": holding.puzzle.id}
                )
            yield holding

    with store.database.writing() as connection:
        _clear_unused(connection)
        for name, value in heading.settings.items():
            write_setting(connection, name, value)
        restored = insert_new(connection, holdings())
        if restored != heading.puzzles:
            raise InputError(
                f"{source} is damaged: it holds {restored} of its {heading.puzzles} puzzles"
            )
        if dates:
            connection.execute(insert(calendar), dates)
    return restored


def _parse_line(fields: object) -> Heading | tuple[Holding, date | None]:
    if not isinstance(fields, dict) or fields.keys().isdisjoint({"trikuan_backup", "record"}):
        raise InputError("this is not a backup; records are added with `trikuan import`")
    if "trikuan_backup" in fields:
        return Heading.parse(fields)
    line = Line.parse(fields)
    return Holding(parse_puzzle(line.record), line.pool, line.shipped, line.withdrawn), line.day


def _clear_unused(connection: Connection) -> None:
    operators_work = exists().where(or_(~puzzles.c.shipped, puzzles.c.withdrawn))
    if connection.scalar(select(or_(exists(calendar.select()), operators_work))):
        raise InputError(
            "the store already has a calendar or puzzles of its own, which would be lost: "
            "restore into a new TRIKUAN_HOME or an empty database"
        )
    connection.execute(delete(tags))
    connection.execute(delete(puzzles))
