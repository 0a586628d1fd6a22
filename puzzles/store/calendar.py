"""The calendar's rows. A date that may have been served is never changed."""

from collections import Counter
from collections.abc import Collection, Iterable
from contextlib import suppress
from datetime import date, datetime, timedelta
from typing import NamedTuple

from sqlalchemy import ColumnElement, Connection, delete, exists, func, insert, or_, select, update

from puzzles.dates import earliest_today, latest_today
from puzzles.record import Difficulty
from puzzles.store.settings import Setting, read_setting, write_setting
from puzzles.store.tables import Pool, calendar, puzzles

#: Servers' clocks may differ by this much without one changing a date that another has served.
CLOCK_TOLERANCE = timedelta(minutes=10)
#: Three dates can be current at once.
_CURRENT_SPAN = timedelta(days=2)


class Group(NamedTuple):
    """All that the scheduler needs to know about a puzzle."""

    difficulty: Difficulty
    leading_tag: str
    variety: str


_GROUP_COLUMNS = (puzzles.c.difficulty, puzzles.c.leading_tag, puzzles.c.variety)


class Entry(NamedTuple):
    day: date
    game: str
    puzzle_id: str
    difficulty: Difficulty
    #: A Kuan theme gives part of the answer away: keep this off public pages.
    leading_tag: str
    #: Whether an editor chose the puzzle.
    is_pinned: bool = False


class Status(NamedTuple):
    """What decides whether a stored puzzle may have a date."""

    pool: Pool
    shipped: bool
    withdrawn: bool


class Calendar:
    """The calendar as one transaction sees it."""

    def __init__(self, connection: Connection, now: datetime) -> None:
        self._connection = connection
        self.now = now

    @property
    def seed(self) -> str:
        return read_setting(self._connection, Setting.SEED)

    @property
    def is_private(self) -> bool:
        return bool(read_setting(self._connection, Setting.PRIVATE))

    def entries(
        self, first: date = date.min, last: date = date.max, *only: ColumnElement[bool]
    ) -> list[Entry]:
        place = (calendar.c.day, calendar.c.game, calendar.c.puzzle_id)
        rows = self._connection.execute(
            select(*place, puzzles.c.difficulty, puzzles.c.leading_tag, calendar.c.pinned)
            .join(puzzles)
            .where(calendar.c.day.between(first, last), *only)
            .order_by(calendar.c.day, calendar.c.game)
        )
        return [
            Entry(day, game, id_, Difficulty(grade), *rest) for day, game, id_, grade, *rest in rows
        ]

    def entry_of(self, puzzle_id: str) -> Entry | None:
        return next(iter(self.entries(date.min, date.max, puzzles.c.id == puzzle_id)), None)

    def entry_on(self, day: date, game: str) -> Entry | None:
        return next(iter(self.entries(day, day, calendar.c.game == game)), None)

    def shipped_entries(self) -> list[Entry]:
        """From today on."""
        return self.entries(earliest_today(self.now), date.max, puzzles.c.shipped)

    def composed_entries(self) -> list[Entry]:
        """From today on: those that may have a title or an author, found without parsing."""
        is_composed = puzzles.c.record.contains('"as_drawn"', autoescape=True)
        return self.entries(earliest_today(self.now), date.max, is_composed)

    def status_of(self, puzzle_id: str) -> Status:
        """The puzzle must be in the store."""
        query = select(puzzles.c.pool, puzzles.c.shipped, puzzles.c.withdrawn)
        pool, *rest = self._connection.execute(query.where(puzzles.c.id == puzzle_id)).one()
        return Status(Pool(pool), *rest)

    def served_by_now(self) -> date:
        """The last date that the clock of any server can have reached."""
        return latest_today(self.now + CLOCK_TOLERANCE)

    def first_free_day(self, game: str) -> date:
        """The first that has neither begun nor been given out."""
        day = self.served_by_now() + timedelta(1)
        for entry in self.entries(day, date.max, calendar.c.game == game, calendar.c.served):
            if entry.day == day:
                day += timedelta(1)
        return day

    def first_day_for(self, game: str) -> date:
        """A game that an upgrade brings is added to no date that has begun."""
        first_games = read_setting(self._connection, Setting.FIRST_GAMES).split()
        if game in first_games or not self._has_begun():
            return date.min
        return min(self._first_day(calendar.c.game == game), self.served_by_now() + timedelta(1))

    def note_first_games(self, games: Iterable[str]) -> None:
        if not self._has_begun():
            write_setting(self._connection, Setting.FIRST_GAMES, " ".join(games))

    def groups(self, game: str, first: date, last: date) -> dict[date, Group]:
        """The group of each date's puzzle."""
        query = select(calendar.c.day, *_GROUP_COLUMNS).join(puzzles)
        query = query.where(calendar.c.game == game, calendar.c.day.between(first, last))
        rows = self._connection.execute(query)
        return {day: Group(Difficulty(grade), *rest) for day, grade, *rest in rows}

    def stock(self, game: str) -> Counter[Group]:
        """How many daily puzzles of each group have no date yet."""
        query = select(func.count(), *_GROUP_COLUMNS).where(*self._in_stock(game))
        rows = self._connection.execute(query.group_by(*_GROUP_COLUMNS))
        return Counter({Group(Difficulty(grade), *rest): count for count, grade, *rest in rows})

    def assign(self, day: date, game: str, group: Group) -> None:
        """Give an empty day the puzzle of that group whose turn it is."""
        is_of_group = (
            column == str(value) for column, value in zip(_GROUP_COLUMNS, group, strict=True)
        )
        puzzle_id = self._connection.scalar(
            select(puzzles.c.id)
            .where(*self._in_stock(game), *is_of_group)
            .order_by(puzzles.c.turn)
            .limit(1)
        )
        self._connection.execute(insert(calendar).values(day=day, game=game, puzzle_id=puzzle_id))

    def pin(self, day: date, game: str, puzzle_id: str) -> None:
        """Neither that date nor any that the puzzle has may have been given out."""
        self.release_puzzle(puzzle_id)
        self._release(calendar.c.day == day, calendar.c.game == game)
        place = {"day": day, "game": game, "puzzle_id": puzzle_id}
        self._connection.execute(insert(calendar).values(**place, pinned=True))

    def set_private(self, private: bool) -> None:
        write_setting(self._connection, Setting.PRIVATE, "yes" if private else "")
        if private:
            self.release_unpinned(puzzles.c.shipped)

    def release_puzzle(self, puzzle_id: str) -> None:
        """Take it off its date, pinned or not, unless a server can have given that out."""
        self._release(calendar.c.puzzle_id == puzzle_id)

    def release_unpinned(self, which_puzzles: ColumnElement[bool]) -> None:
        """Take puzzles off the dates that no editor chose and no server can have given out."""
        ids = select(puzzles.c.id).where(which_puzzles)
        self._release(calendar.c.puzzle_id.in_(ids), ~calendar.c.pinned)

    def release_all_but(self, games: Collection[str]) -> None:
        """As `release_unpinned`, for the puzzles of every other game. They go back into stock."""
        self._release(calendar.c.game.not_in(games), ~calendar.c.pinned)

    def plans_others_than(self, games: Collection[str]) -> bool:
        """Whether `release_all_but` would free a date."""
        planned = exists().where(calendar.c.game.not_in(games), ~calendar.c.pinned)
        return bool(self._connection.scalar(select(planned.where(*self._can_change()))))

    def has_unmarked(self, puzzle_ids: Collection[str]) -> bool:
        """Whether any of these has a date that is not yet marked as given out."""
        unmarked = exists().where(calendar.c.puzzle_id.in_(puzzle_ids), ~calendar.c.served)
        return bool(self._connection.scalar(select(unmarked)))

    def mark_served(self, puzzle_ids: Collection[str]) -> None:
        self._mark(calendar.c.puzzle_id.in_(puzzle_ids))

    @property
    def old_mark(self) -> str:
        return read_setting(self._connection, Setting.SERVED_THROUGH)

    def convert_old_mark(self) -> None:
        """The first format noted only the latest date that a server's clock had reached.

        If that lies ahead, the clock had jumped: the dates that were current then may have been
        given out, but those that it skipped are free.
        """
        if not self.old_mark:
            return
        # A mark that is no date says nothing, and the clock still guards the past.
        with suppress(ValueError, OverflowError):
            reached = date.fromisoformat(self.old_mark)
            has_begun = calendar.c.day <= min(reached, self.served_by_now())
            self._mark(or_(has_begun, calendar.c.day.between(reached - _CURRENT_SPAN, reached)))
        write_setting(self._connection, Setting.SERVED_THROUGH, "")

    def _has_begun(self) -> bool:
        return self._first_day() <= self.served_by_now()

    def _first_day(self, *which: ColumnElement[bool]) -> date:
        return self._connection.scalar(select(func.min(calendar.c.day)).where(*which)) or date.max

    def _release(self, *which_dates: ColumnElement[bool]) -> None:
        self._connection.execute(delete(calendar).where(*which_dates, *self._can_change()))

    def _can_change(self) -> list[ColumnElement[bool]]:
        return [calendar.c.day > self.served_by_now(), ~calendar.c.served]

    def _mark(self, which_dates: ColumnElement[bool]) -> None:
        self._connection.execute(update(calendar).where(which_dates).values(served=True))

    def _in_stock(self, game: str) -> list[ColumnElement[bool]]:
        return [
            puzzles.c.pool == Pool.DAILY.value,
            puzzles.c.game == game,
            ~puzzles.c.withdrawn,
            ~exists().where(calendar.c.puzzle_id == puzzles.c.id),
            *([~puzzles.c.shipped] if self.is_private else []),
        ]
