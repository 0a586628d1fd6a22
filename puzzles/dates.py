"""Which dates are "today" somewhere on Earth."""

import re
from collections.abc import Callable, Iterator
from datetime import UTC, date, datetime, timedelta

from puzzles.errors import InputError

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
    try:
        if re.fullmatch(r"[0-9]{4}-[0-9]{2}-[0-9]{2}", text):
            return date.fromisoformat(text)
    except ValueError as error:
        raise InputError(f"{text} is not a date: {error}") from error
    raise InputError(f"{text[:20]!r} is not a date: write it as YYYY-MM-DD")
