"""Copying the whole store to a file and back. A screen decides what becomes of damage."""

import os
import shutil
import tempfile
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager, suppress
from itertools import chain
from pathlib import Path
from typing import Any

from sqlalchemy import (
    URL,
    Connection,
    String,
    bindparam,
    cast,
    delete,
    exists,
    insert,
    or_,
    select,
    update,
)

from puzzles.errors import InputError, StoreError
from puzzles.files import STANDARD_STREAM, real_path, replacing
from puzzles.store import sqlite_file
from puzzles.store.backup_file import (
    Damage,
    Heading,
    Item,
    Standing,
    heading_line,
    item_line,
    read_backup,
)
from puzzles.store.calendar import Calendar
from puzzles.store.database import Database, default_url
from puzzles.store.rows import BATCH, RECORD_COLUMNS, Holding, checksum, insert_new, parse_row
from puzzles.store.settings import BACKED_UP, Setting, read_setting, write_setting
from puzzles.store.shipped import score_shipped
from puzzles.store.store import Store, open_store
from puzzles.store.tables import calendar, puzzles, tags

#: Gives the items that are to be copied. If it raises, nothing is written.
Screen = Callable[[Iterator[Item | Damage]], Iterator[Item]]

_MOST_BYTES_IN_MEMORY = 32 * 2**20


def refuse_damage(items: Iterator[Item | Damage]) -> Iterator[Item]:
    for item in items:
        if isinstance(item, Damage):
            raise InputError(str(item))
        yield item


def back_up(
    store: Store,
    path: str | Path,
    screen: Screen = refuse_damage,
    before_replacing: Callable[[str], None] = lambda _seed: None,
) -> int:
    """Write the store as it is at one moment, servers running or not. Returns the puzzle count.

    `before_replacing` is given the store's seed, just before a file at `path` would be lost.
    """
    _require_other_file(store, path)
    unsealed: set[str] = set()
    seals: list[dict[str, str]] = []
    count = 0
    with (
        store.database.snapshot() as connection,
        tempfile.SpooledTemporaryFile(_MOST_BYTES_IN_MEMORY) as lines,
    ):
        settings = {name: read_setting(connection, name) for name in BACKED_UP}
        has_puzzles = connection.scalar(select(exists(puzzles.select())))
        if not (has_puzzles or settings[Setting.COLLECTION]):
            # Tables alone are left by a first start that was killed, or by a refused restore.
            raise store.database.absence()
        with replacing(path, lambda: before_replacing(settings[Setting.SEED])) as stream:
            for item in screen(_stored_items(connection, store.database.place, unsealed)):
                lines.write(item_line(item))
                count += 1
                # A mended item is not its row's record, so it has another checksum.
                seal = checksum(item.puzzle.to_json()) if unsealed and item.proved else ""
                if seal in unsealed:
                    seals.append({"puzzle": item.puzzle.id, "seal": seal})
            stream.write(heading_line(count, settings))
            lines.seek(0)
            shutil.copyfileobj(lines, stream)
            stream.flush()
            if path != STANDARD_STREAM and Path(path).is_file():
                # Else a power cut could leave neither the earlier backup nor this one.
                os.fsync(stream.fileno())
    _seal(store, seals)
    return count


@contextmanager
def store_to_restore() -> Iterator[Store]:
    """The installation's store, or a new one that replaces its emptied file if all goes well.

    Tables left in that file by a failed restore would let the next command take it for a new store.
    """
    file = Database(default_url()).file
    if file and sqlite_file.is_emptied(file):
        with (
            sqlite_file.replacing(file) as draft,
            open_store(URL.create("sqlite", database=str(draft)), with_collection=False) as store,
        ):
            yield store
    else:
        with open_store(with_collection=False) as store:
            yield store


def restore(store: Store, path: str | Path, screen: Screen = refuse_damage) -> int:
    """Make an unused store what a backup says, wholly or not at all. Returns the puzzle count."""
    lines = read_backup(path)
    first = next(lines)
    dates: list[dict[str, Any]] = []

    def holdings() -> Iterator[Holding]:
        items = (line for line in chain([first], lines) if not isinstance(line, Heading))
        for _, standing, puzzle, proved in screen(items):
            if standing.day:
                place = {"day": standing.day, "game": puzzle.game, "puzzle_id": puzzle.id}
                dates.append(place | {"served": standing.served, "pinned": standing.pinned})
            yield Holding(puzzle, standing.pool, standing.shipped, standing.withdrawn, proved)

    with store.database.writing() as connection:
        _clear_unused(connection)
        for name, value in first.settings.items() if isinstance(first, Heading) else ():
            write_setting(connection, name, value)
        restored = insert_new(connection, holdings())
        score_shipped(connection)
        if isinstance(first, Heading) and restored < first.puzzles:
            # The next start then takes in whichever shipped puzzles were among those lost.
            write_setting(connection, Setting.COLLECTION, "")
        if dates:
            connection.execute(insert(calendar), dates)
        Calendar(connection, store.clock()).convert_old_mark()
    return restored


def seed_of_backup(path: Path) -> str | None:
    """What tells one installation's backups from another's, if the file is a backup."""
    with suppress(InputError), closing(read_backup(path)) as lines:
        if isinstance(heading := next(lines), Heading):
            return heading.settings.get(Setting.SEED)
    return None


def _stored_items(
    connection: Connection, place: str, unsealed: set[str]
) -> Iterator[Item | Damage]:
    """Adds to `unsealed` the checksum that each row without one would have."""
    day = cast(calendar.c.day, String).label("day")  # As text, since it may be no date.
    standing_columns = (puzzles.c.pool, puzzles.c.shipped, puzzles.c.withdrawn, day)
    query = select(*RECORD_COLUMNS, *standing_columns, calendar.c.served, calendar.c.pinned)
    query = query.outerjoin_from(puzzles, calendar).order_by(puzzles.c.id)
    for row in connection.execute(query.execution_options(yield_per=BATCH)).mappings():
        standing = None
        try:
            marks = {name: bool(row[name]) for name in ("served", "pinned")}
            standing = Standing.parse({**row, **marks})
            puzzle = parse_row(row["id"], row["record"], row["checksum"])
        except InputError as error:
            yield Damage(place, str(error), str(row["id"]), standing)
            continue
        if not row["checksum"]:
            unsealed.add(checksum(row["record"]))
        yield Item(place, standing, puzzle, proved=bool(row["checksum"]))
    has_puzzle = exists().where(puzzles.c.id == calendar.c.puzzle_id)
    for lost_day, puzzle_id in connection.execute(
        select(day, calendar.c.puzzle_id).where(~has_puzzle)
    ):
        yield Damage(place, f"it has the date {lost_day}, but its record is gone", str(puzzle_id))


def _seal(store: Store, seals: list[dict[str, str]]) -> None:
    """Give rows that have just been proved a checksum, which spares the next backup the proofs."""
    if seals:
        this_row = puzzles.c.id == bindparam("puzzle")
        with suppress(StoreError), store.database.writing() as connection:
            connection.execute(
                update(puzzles).where(this_row).values(checksum=bindparam("seal")), seals
            )


def _require_other_file(store: Store, path: str | Path) -> None:
    if file := store.database.file:
        parts = [Path(f"{real_path(file)}{suffix}") for suffix in ("", "-wal", "-shm")]
        if real_path(path) in parts:
            raise InputError(f"{path} is the database itself: name another file for the backup")


def _clear_unused(connection: Connection) -> None:
    operators_work = exists().where(or_(~puzzles.c.shipped, puzzles.c.withdrawn))
    if connection.scalar(select(or_(exists(calendar.select()), operators_work))):
        raise InputError(
            "the store already has a calendar or puzzles of its own, which would be lost: "
            "restore into a new TRIKUAN_HOME or an empty database"
        )
    connection.execute(delete(tags))
    connection.execute(delete(puzzles))
