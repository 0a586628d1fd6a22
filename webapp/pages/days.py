"""The front page, a day's page, and the archive."""

import re
from calendar import Calendar
from dataclasses import dataclass
from datetime import UTC, date, timedelta
from typing import NamedTuple

from flask import Blueprint, abort, render_template, request

from puzzles.dates import days_between, earliest_today, latest_today
from puzzles.language import phrase
from puzzles.record import Puzzle
from puzzles.store.calendar import Entry
from webapp.lookup import load_day
from webapp.pages.wording import month_and_year
from webapp.services import services

blueprint = Blueprint("days", __name__)

#: Seven days from Monday, each with its puzzles if it has begun.
Week = list[tuple[date, list[Entry]]]


@dataclass(frozen=True)
class Day:
    date: date
    puzzles: dict[str, Puzzle]
    week: Week


class Month(NamedTuple):
    first: date
    weeks: list[Week]
    earlier: date | None
    later: date | None


@blueprint.get("/")
def home() -> tuple[str, dict[str, str]]:
    """Holds every date that is current somewhere: only the browser knows the visitor's."""
    now = services().clock()
    dates = list(days_between(earliest_today(now), latest_today(now)))
    days = [_load(today.isoformat()) for today in dates]
    shown = dates.index(now.astimezone(UTC).date())
    return render_template("home.html", days=days, shown=shown), {"Cache-Control": "no-cache"}


@blueprint.get("/daily/<date>")
def day(date: str) -> str:
    made_through = latest_today(services().clock())
    return render_template("day.html", day=_load(date), made_through=made_through)


@blueprint.get("/archive")
def archive() -> str:
    """Without a month it holds each one that is current somewhere, as the front page does dates."""
    now = services().clock()
    last = latest_today(now).replace(day=1)
    first = (services().store.first_day() or last).replace(day=1)
    if asked := request.args.get("month"):
        starts = [_parse_month(asked)]
        if not first <= starts[0] <= last:
            ends = {"first": month_and_year(first), "last": month_and_year(last)}
            abort(404, phrase("The archive runs from {first} to {last}.", **ends))
    else:
        starts = sorted({max(first, earliest_today(now).replace(day=1)), last})
    months = [
        Month(
            start,
            _weeks(Calendar().monthdatescalendar(start.year, start.month)),
            earlier=(start - timedelta(1)).replace(day=1) if start > first else None,
            later=(start + timedelta(31)).replace(day=1) if start < last else None,
        )
        for start in starts
    ]
    shown = sum(start <= now.astimezone(UTC).date() for start in starts[1:])
    return render_template(
        "archive.html", months=months, shown=shown, made_through=latest_today(now)
    )


def _load(text: str) -> Day:
    day, puzzles = load_day(text)
    monday = day - timedelta(day.weekday())
    (week,) = _weeks([list(days_between(monday, monday + timedelta(6)))])
    return Day(day, puzzles, week)


def _weeks(dates: list[list[date]]) -> list[Week]:
    entries = services().store.past_entries(dates[0][0], dates[-1][-1])
    return [
        [(day, [entry for entry in entries if entry.day == day]) for day in week] for week in dates
    ]


def _parse_month(text: str) -> date:
    if not re.fullmatch(r"[1-9][0-9]{3}-(0[1-9]|1[0-2])", text):
        abort(400, phrase("{text} is not a month: write it as YYYY-MM.", text=repr(text[:20])))
    return date.fromisoformat(f"{text}-01")
