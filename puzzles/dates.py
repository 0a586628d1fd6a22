"""Which dates are "today" somewhere on Earth."""

import re
from collections.abc import Callable, Iterator
from datetime import MINYEAR, UTC, date, datetime, timedelta

from puzzles.errors import InputError
from puzzles.language import (
    phrase,
)

Clock = Callable[[], datetime]


def system_clock() -> datetime:
    return datetime.now(UTC)


def latest_today(now: datetime) -> date:
    """The date at UTC+14, where each day begins first. No later one is given out."""
    return (now.astimezone(UTC) + timedelta(hours=14)).date()


def earliest_today(now: datetime) -> date:
    """The date at UTC−12, where each day ends last. No earlier one is ever scheduled."""
    return (now.astimezone(UTC) - timedelta(hours=12)).date()


def days_between(first: date, last: date) -> Iterator[date]:
    """Both ends included."""
    return (first + timedelta(days=offset) for offset in range((last - first).days + 1))


def parse_date(text: str) -> date:
    if not re.fullmatch(r"[0-9]{4}-[0-9]{2}-[0-9]{2}", text):
        raise InputError(
            phrase("{text} is not a date: write it as YYYY-MM-DD", text=repr(text[:20]))
        )
    year, month, day = map(int, text.split("-"))
    if year < MINYEAR:
        raise InputError(phrase("{text} is not a date: year 0 is out of range", text=text))
    if not 1 <= month <= 12:
        raise InputError(phrase("{text} is not a date: month must be in 1..12", text=text))
    try:
        return date(year, month, day)
    except ValueError as error:
        raise InputError(
            phrase("{text} is not a date: day is out of range for month", text=text)
        ) from error
