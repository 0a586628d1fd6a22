"""Storing and finding puzzles."""

from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from datetime import date
from random import Random
from typing import NamedTuple, Self

from sqlalchemy import URL, ColumnElement, exists, func, select, update

from puzzles import collection
from puzzles.dates import Clock, latest_today, system_clock
from puzzles.errors import InputError
from puzzles.games import GAMES
from puzzles.record import ID_LENGTH, MIDDLING_SCORE, Difficulty, Puzzle
from puzzles.store.calendar import Calendar, Entry
from puzzles.store.database import Database, default_url
from puzzles.store.rows import (
    BATCH,
    RECORD_COLUMNS,
    Holding,
    checked_puzzle,
    insert_new,
    write_scores,
)
from puzzles.store.selection import EVERYTHING, Selection, conditions
from puzzles.store.settings import Setting, read_setting, write_setting
from puzzles.store.shipped import add_shipped
from puzzles.store.tables import Pool, calendar, puzzles


class Listed(NamedTuple):
    """How hard a puzzle is, without its record."""

    id: str
    difficulty: Difficulty
    #: Within its grade, from 0 to 1.
    score: float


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
            add_shipped(connection)
            write_setting(connection, Setting.COLLECTION, digest)

    def get(self, puzzle_id: str, *, with_hidden: bool = False) -> Puzzle | None:
        """A puzzle by id, withdrawn or not, so that its links keep working."""
        if not _could_be_id(puzzle_id):
            return None
        selection = Selection(with_hidden=with_hidden, with_withdrawn=True)
        found = self._records(selection, puzzles.c.id == puzzle_id, 1)
        return found[0] if found else None

    def holds(self, puzzle_id: str, selection: Selection) -> bool:
        """Whether a puzzle matches. Its record is not read, so it may be damaged."""
        if not _could_be_id(puzzle_id):
            return False
        matches = exists().where(puzzles.c.id == puzzle_id, *self._conditions(selection))
        with self.database.reading() as connection:
            return bool(connection.scalar(select(matches)))

    def holding(self, puzzle_ids: Iterable[str], selection: Selection) -> set[str]:
        """Those of a few dozen ids that match, in one query."""
        among = puzzles.c.id.in_(list(filter(_could_be_id, puzzle_ids)))
        query = select(puzzles.c.id).where(among, *self._conditions(selection))
        with self.database.reading() as connection:
            return set(connection.scalars(query))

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

    def listing(self, selection: Selection, after: str = "", limit: int = BATCH) -> list[Listed]:
        """The first matches in order of id, beyond the id `after`."""
        if after and not _could_be_id(after):
            return []
        return self._listed(limit, puzzles.c.id > after, *self._conditions(selection))

    def listed(self, puzzle_id: str) -> Listed | None:
        """Of any puzzle that `get` would give."""
        if not _could_be_id(puzzle_id):
            return None
        shown = self._conditions(Selection(with_withdrawn=True))
        return next(iter(self._listed(1, puzzles.c.id == puzzle_id, *shown)), None)

    def unscored(self, limit: int) -> list[str]:
        """The ids of some open puzzles that have no score yet."""
        query = select(puzzles.c.id).where(
            puzzles.c.score.is_(None), puzzles.c.pool == Pool.OPEN.value
        )
        with self.database.reading() as connection:
            return list(connection.scalars(query.limit(limit)))

    def set_scores(self, scores: Mapping[str, float]) -> None:
        with self.database.writing() as connection:
            write_scores(connection, scores)

    def count(self, selection: Selection) -> int:
        """Reads every match, so keep it off the site's pages."""
        query = select(func.count()).select_from(puzzles).where(*self._conditions(selection))
        with self.database.reading() as connection:
            return connection.scalar(query) or 0

    def withdraw(self, puzzle_id: str) -> Entry | None:
        """Take a puzzle out of future use. Returns the date it had, which keeps it if served."""
        if not self.holds(puzzle_id, EVERYTHING):
            raise InputError(f"the store has no puzzle {puzzle_id[:40]!r}")
        with self.database.writing() as connection:
            this_puzzle = puzzles.c.id == puzzle_id
            connection.execute(update(puzzles).where(this_puzzle).values(withdrawn=True))
            view = Calendar(connection, self.clock())
            entry = view.entry_of(puzzle_id)
            view.release_puzzle(puzzle_id)
        return entry

    def daily(self, day: date) -> dict[str, Puzzle]:
        """A date's puzzles by game: none until it has begun somewhere."""
        if day > latest_today(self.clock()):
            return {}
        query = select(calendar.c.game, *RECORD_COLUMNS).join(puzzles).where(calendar.c.day == day)
        with self.database.reading() as connection:
            rows = {game: row for game, *row in connection.execute(query)}
        return {game: checked_puzzle(*rows[game]) for game in GAMES if game in rows}

    def past_entries(self, first: date = date.min, last: date = date.max) -> list[Entry]:
        """The calendar between two dates, as far as it has begun."""
        with self.reading_calendar() as view:
            return view.entries(first, min(last, latest_today(view.now)))

    def past_day_of(self, puzzle_id: str) -> date | None:
        """The date of a daily puzzle, once it has begun."""
        with self.reading_calendar() as view:
            entry = view.entry_of(puzzle_id)
            return entry.day if entry and entry.day <= latest_today(view.now) else None

    def first_day(self) -> date | None:
        """Of the dates that have begun."""
        has_begun = calendar.c.day <= latest_today(self.clock())
        with self.database.reading() as connection:
            first: date | None = connection.scalar(
                select(func.min(calendar.c.day)).where(has_begun)
            )
        return first

    @contextmanager
    def reading_calendar(self) -> Iterator[Calendar]:
        with self.database.reading() as connection:
            yield Calendar(connection, self.clock())

    @contextmanager
    def editing_calendar(self, wait_seconds: float | None = None) -> Iterator[Calendar]:
        with self.database.writing(wait_seconds) as connection:
            yield Calendar(connection, self.clock())

    def _records(self, selection: Selection, ids: ColumnElement[bool], limit: int) -> list[Puzzle]:
        query = select(*RECORD_COLUMNS).where(ids, *self._conditions(selection))
        with self.database.reading() as connection:
            rows = connection.execute(query.order_by(puzzles.c.id).limit(limit)).all()
        return [checked_puzzle(*row) for row in rows]

    def _listed(self, limit: int, *wanted: ColumnElement[bool]) -> list[Listed]:
        score = func.coalesce(puzzles.c.score, MIDDLING_SCORE)
        query = select(puzzles.c.id, puzzles.c.difficulty, score).where(*wanted)
        with self.database.reading() as connection:
            rows = connection.execute(query.order_by(puzzles.c.id).limit(limit))
            return [Listed(id_, Difficulty(grade), score) for id_, grade, score in rows]

    def _conditions(self, selection: Selection) -> Iterator[ColumnElement[bool]]:
        return conditions(selection, self.clock)


def open_store(
    url: str | URL | None = None,
    *,
    clock: Clock = system_clock,
    with_collection: bool = True,
    create: bool = True,
) -> Store:
    """Open the installation's store, creating or upgrading it as needed."""
    store = Store(Database(url or default_url(create=create)), clock)
    try:
        store.database.migrate(create=create)
        _convert_old_mark(store)
        if with_collection:
            store.add_collection()
    except BaseException:
        store.close()
        raise
    return store


def _convert_old_mark(store: Store) -> None:
    with store.reading_calendar() as view:
        has_old_mark = bool(view.old_mark)
    if has_old_mark:
        with store.editing_calendar() as view:
            view.convert_old_mark()


def _could_be_id(text: str) -> bool:
    # PostgreSQL refuses some characters outright.
    return text.isascii() and text.isalnum()
