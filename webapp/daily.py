"""What a date holds: the daily games' puzzles, and what a game kept when it ceased to be one."""

from dataclasses import dataclass
from datetime import date

from puzzles.dates import days_between, earliest_today, latest_today
from puzzles.errors import StoreError
from puzzles.record import Puzzle
from webapp.games import SITES
from webapp.services import services


@dataclass(frozen=True)
class Day:
    date: date
    puzzles: dict[str, Puzzle]
    #: The daily games that are out of stock, while the date can still be given a puzzle.
    awaited: list[str]
    #: Whether no puzzle can join these, so that they may be cached.
    is_final: bool


def featured_games() -> list[str]:
    """Those of the front page and the feed: the daily games that can be played here."""
    return [game for game in services().settings.daily_games if game in SITES]


def current_dates() -> list[date]:
    """Those that are today somewhere on Earth, or will be while a frozen site stands."""
    return list(days_between(earliest_today(services().clock()), last_date()))


def last_date() -> date:
    """The last that has pages. A frozen site's store has a clock that stands on its last date."""
    return latest_today(services().store.clock())


def has_begun(day: date) -> bool:
    return day <= latest_today(services().clock())


def read_day(day: date) -> Day:
    """A date that has begun. Whoever gives its puzzles out must tell the maintainer."""
    stored = services().store.daily(day)
    try:
        # The clock may have jumped, as after a suspend, before the maintainer has had its round.
        if (awaited := _awaited(day, stored)) and services().maintainer.catch_up(awaited):
            stored = services().store.daily(day)
    except StoreError:
        if not stored:
            raise
    puzzles = {game: each for game, each in stored.items() if is_offered(day, game, each.id)}
    awaited = _awaited(day, stored)
    return Day(day, puzzles, awaited, is_final=not awaited and len(puzzles) == len(stored))


def is_offered(day: date, game: str, puzzle_id: str) -> bool:
    """A game that is no longer daily keeps its past, and a current date that it has given out."""
    if game in services().settings.daily_games or _has_ended(day):
        return True
    with services().store.reading_calendar() as calendar:
        return not calendar.has_unmarked([puzzle_id])


def first_day_for(game: str) -> date:
    with services().store.reading_calendar() as calendar:
        return calendar.first_day_for(game)


def _awaited(day: date, stored: dict[str, Puzzle]) -> list[str]:
    missing = [game for game in services().settings.daily_games if game not in stored]
    return [] if _has_ended(day) else [game for game in missing if first_day_for(game) <= day]


def _has_ended(day: date) -> bool:
    return day < earliest_today(services().clock())
