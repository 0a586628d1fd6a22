"""The calendar's rows. A date that may have been served is never changed."""

from collections import Counter
from datetime import date, datetime, timedelta
from typing import NamedTuple

from sqlalchemy import ColumnElement, Connection, delete, exists, func, insert, select

from puzzles.dates import latest_today
from puzzles.record import Difficulty
from puzzles.store.settings import Setting, read_setting, write_setting
from puzzles.store.tables import Pool, calendar, puzzles

#: Servers' clocks may differ by this much without one changing a date that another has served.
CLOCK_TOLERANCE = timedelta(minutes=10)


class Sort(NamedTuple):
    """All that the scheduler needs to know about a puzzle."""

    difficulty: Difficulty
    leading_tag: str


class Entry(NamedTuple):
    day: date
    game: str
    puzzle_id: str
    difficulty: Difficulty
    #: A Kuan theme gives part of the answer away: keep this off public pages.
    leading_tag: str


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

    def entries(self, first: date = date.min, last: date = date.max) -> list[Entry]:
        rows = self._connection.execute(
            select(calendar, puzzles.c.difficulty, puzzles.c.leading_tag)
            .join(puzzles)
            .where(calendar.c.day.between(first, last))
            .order_by(calendar.c.day, calendar.c.game)
        )
        return [
            Entry(day, game, id_, Difficulty(grade), tag) for day, game, id_, grade, tag in rows
        ]

    def stock(self, game: str) -> Counter[Sort]:
        """How many daily puzzles of each sort have no date yet."""
        sort = (puzzles.c.difficulty, puzzles.c.leading_tag)
        query = select(*sort, func.count()).where(*self._in_stock(game)).group_by(*sort)
        rows = self._connection.execute(query)
        return Counter({Sort(Difficulty(grade), tag): count for grade, tag, count in rows})

    def assign(self, day: date, game: str, sort: Sort) -> None:
        """Give an empty day the puzzle of that sort whose turn it is."""
        puzzle_id = self._connection.scalar(
            select(puzzles.c.id)
            .where(*self._in_stock(game), puzzles.c.difficulty == sort.difficulty.value)
            .where(puzzles.c.leading_tag == sort.leading_tag)
            .order_by(puzzles.c.turn)
            .limit(1)
        )
        self._connection.execute(insert(calendar).values(day=day, game=game, puzzle_id=puzzle_id))

    def set_private(self, private: bool) -> None:
        write_setting(self._connection, Setting.PRIVATE, "yes" if private else "")
        if private:
            self.release(puzzles.c.shipped)

    def release(self, which_puzzles: ColumnElement[bool]) -> None:
        """Take puzzles off the dates that no server can have given out."""
        self._connection.execute(
            delete(calendar).where(
                calendar.c.day > max(self._recorded_as_served(), self._served_by_now()),
                calendar.c.puzzle_id.in_(select(puzzles.c.id).where(which_puzzles)),
            )
        )

    @property
    def has_unrecorded_dates(self) -> bool:
        return self._recorded_as_served() < self._served_by_now()

    def record_served_dates(self) -> None:
        """Remember how far the calendar is public, in case a clock is later set back."""
        if self.has_unrecorded_dates:
            write_setting(self._connection, Setting.SERVED_THROUGH, str(self._served_by_now()))

    def _served_by_now(self) -> date:
        return latest_today(self.now + CLOCK_TOLERANCE)

    def _recorded_as_served(self) -> date:
        recorded = read_setting(self._connection, Setting.SERVED_THROUGH)
        return date.fromisoformat(recorded) if recorded else date.min

    def _in_stock(self, game: str) -> list[ColumnElement[bool]]:
        return [
            puzzles.c.pool == Pool.DAILY.value,
            puzzles.c.game == game,
            ~puzzles.c.withdrawn,
            ~exists().where(calendar.c.puzzle_id == puzzles.c.id),
            *([~puzzles.c.shipped] if self.is_private else []),
        ]
