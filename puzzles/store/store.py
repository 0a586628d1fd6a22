"""Storing and finding puzzles."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from datetime import date
from random import Random
from typing import Self

from sqlalchemy import URL, ColumnElement, exists, func, or_, select, update

from puzzles import collection
from puzzles.dates import Clock, latest_today, system_clock
from puzzles.errors import InputError
from puzzles.games import GAMES
from puzzles.record import ID_LENGTH, Difficulty, Puzzle
from puzzles.record_files import read_puzzles
from puzzles.store.calendar import Calendar, Entry
from puzzles.store.database import Database, default_url
from puzzles.store.rows import BATCH, Holding, insert_new, stored_puzzle
from puzzles.store.settings import Setting, read_setting, write_setting
from puzzles.store.tables import Pool, calendar, puzzles, tags


@dataclass(frozen=True)
class Selection:
    """Which puzzles to look at. What is left open matches any."""

    game: str | None = None
    difficulty: Difficulty | None = None
    tag: str | None = None
    pool: Pool | None = None
    #: Also daily puzzles whose date has not begun. Never for the site or for books.
    with_hidden: bool = False
    with_withdrawn: bool = False


class Store:
    """Every method raises `StoreError` when the database cannot be used."""

    def __init__(self, database: Database, clock: Clock = system_clock) -> None:
        self.database = database
        self.clock = clock

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        self.database.engine.dispose()

    def add(self, records: Iterable[Puzzle], pool: Pool) -> int:
        """Store published records, all or none, skipping known ids. Returns how many were new."""
        with self.database.writing() as connection:
            return insert_new(connection, (Holding(puzzle, pool) for puzzle in records))

    def add_collection(self) -> None:
        """Take in the shipped puzzles, once for each release that changes them."""
        digest = collection.digest()
        with self.database.reading() as connection:
            if read_setting(connection, Setting.COLLECTION) == digest:
                return
        with self.database.writing() as connection:
            if read_setting(connection, Setting.COLLECTION) == digest:
                return
            for pool in Pool:
                shipped = (
                    puzzle for path in collection.files(pool) for puzzle in read_puzzles(path)
                )
                insert_new(connection, (Holding(puzzle, pool, shipped=True) for puzzle in shipped))
            write_setting(connection, Setting.COLLECTION, digest)

    def get(self, puzzle_id: str, *, with_hidden: bool = False) -> Puzzle | None:
        """A puzzle by id, withdrawn or not, so that its links keep working."""
        if not _could_be_id(puzzle_id):
            return None
        selection = Selection(with_hidden=with_hidden, with_withdrawn=True)
        found = self._records(selection, puzzles.c.id == puzzle_id, 1)
        return found[0] if found else None

    def find(self, selection: Selection) -> Iterator[Puzzle]:
        """Every match in order of id, read a batch at a time."""
        last_id = ""
        while batch := self._records(selection, puzzles.c.id > last_id, BATCH):
            yield from batch
            last_id = batch[-1].id

    def sample(self, selection: Selection, count: int, random: Random) -> list[Puzzle]:
        """Up to `count` matches, at a cost that does not grow with the store."""
        # Ids are hashes, so those that follow a random one are a random sample.
        pivot = random.randbytes(ID_LENGTH // 2).hex()
        found = self._records(selection, puzzles.c.id >= pivot, count)
        if len(found) < count:
            found += self._records(selection, puzzles.c.id < pivot, count - len(found))
        random.shuffle(found)
        return found

    def count(self, selection: Selection) -> int:
        """Reads every match, so keep it off the site's pages."""
        query = select(func.count()).select_from(puzzles).where(*self._conditions(selection))
        with self.database.reading() as connection:
            return connection.scalar(query) or 0

    def withdraw(self, puzzle_id: str) -> None:
        """Take a puzzle out of future use. A date on which it was served keeps it."""
        if not self.get(puzzle_id, with_hidden=True):
            raise InputError(f"the store has no puzzle {puzzle_id[:40]!r}")
        with self.database.writing() as connection:
            this_puzzle = puzzles.c.id == puzzle_id
            connection.execute(update(puzzles).where(this_puzzle).values(withdrawn=True))
            Calendar(connection, self.clock()).release(this_puzzle)

    def daily(self, day: date) -> dict[str, Puzzle]:
        """A date's puzzles by game: none until it has begun somewhere."""
        if day > latest_today(self.clock()):
            return {}
        query = select(calendar.c.game, puzzles.c.record).join(puzzles).where(calendar.c.day == day)
        with self.database.reading() as connection:
            records = dict(connection.execute(query).all())
        return {game: stored_puzzle(records[game]) for game in GAMES if game in records}

    def past_entries(self, first: date = date.min, last: date = date.max) -> list[Entry]:
        """The calendar between two dates, as far as it has begun."""
        with self.reading_calendar() as view:
            return view.entries(first, min(last, latest_today(view.now)))

    def first_day(self) -> date | None:
        with self.database.reading() as connection:
            first: date | None = connection.scalar(select(func.min(calendar.c.day)))
        return first

    @contextmanager
    def reading_calendar(self) -> Iterator[Calendar]:
        with self.database.reading() as connection:
            yield Calendar(connection, self.clock())

    @contextmanager
    def editing_calendar(self) -> Iterator[Calendar]:
        with self.database.writing() as connection:
            yield Calendar(connection, self.clock())

    def _records(self, selection: Selection, ids: ColumnElement[bool], limit: int) -> list[Puzzle]:
        query = select(puzzles.c.record).where(ids, *self._conditions(selection))
        with self.database.reading() as connection:
            records = connection.scalars(query.order_by(puzzles.c.id).limit(limit)).all()
        return [stored_puzzle(record) for record in records]

    def _conditions(self, selection: Selection) -> Iterator[ColumnElement[bool]]:
        for name in ("game", "difficulty", "pool"):
            if (value := getattr(selection, name)) is not None:
                yield puzzles.c[name] == str(value)
        if selection.tag is not None:
            yield exists().where(tags.c.puzzle_id == puzzles.c.id, tags.c.tag == selection.tag)
        if not selection.with_withdrawn:
            yield ~puzzles.c.withdrawn
        if not selection.with_hidden:
            has_begun = calendar.c.day <= latest_today(self.clock())
            was_served = exists().where(calendar.c.puzzle_id == puzzles.c.id, has_begun)
            yield or_(puzzles.c.pool == Pool.OPEN.value, was_served)


def open_store(
    url: str | URL | None = None, *, clock: Clock = system_clock, with_collection: bool = True
) -> Store:
    """Open the installation's store, creating or upgrading it as needed."""
    store = Store(Database(url or default_url()), clock)
    try:
        store.database.migrate()
        if with_collection:
            store.add_collection()
    except BaseException:
        store.close()
        raise
    return store


def _could_be_id(text: str) -> bool:
    # PostgreSQL refuses some characters outright.
    return text.isascii() and text.isalnum()
