"""The front page, a day's page, and the archive."""

import re
from calendar import Calendar
from collections import defaultdict
from collections.abc import Container
from datetime import UTC, date, timedelta
from itertools import product
from typing import NamedTuple

from babel import Locale
from flask import Blueprint, abort, render_template, request

from puzzles.dates import days_between, earliest_today, latest_today
from puzzles.language import phrase
from puzzles.record import Puzzle
from puzzles.store.calendar import Entry
from webapp.daily import (
    Day,
    current_dates,
    featured_games,
    first_day_for,
    has_begun,
    is_offered,
    last_date,
    read_day,
)
from webapp.games import SITES
from webapp.languages.current import current_language, locale_with_country
from webapp.lookup import load_day, require_puzzles
from webapp.pages.wording import month_and_year
from webapp.services import services

blueprint = Blueprint("days", __name__)
for function in (has_begun, last_date):
    blueprint.add_app_template_global(function)


class CalendarCell(NamedTuple):
    day: date
    #: Empty until the day has a page.
    entries: list[Entry]


#: Seven days from the one that begins the week in the page's language.
Week = list[CalendarCell]


class Cards(NamedTuple):
    """A day as a page shows it."""

    date: date
    puzzles: dict[str, Puzzle]
    awaited: list[str]
    week: Week

    @property
    def games(self) -> list[str]:
        return [*self.puzzles, *self.awaited]


class Month(NamedTuple):
    first: date
    weeks: list[Week]
    earlier: date | None
    later: date | None


@blueprint.get("/")
def home() -> tuple[str, dict[str, str]]:
    """Holds every date that is current somewhere: only the browser knows the visitor's."""
    return front_page(list(filter(has_begun, current_dates()))), {"Cache-Control": "no-cache"}


def front_page(dates: list[date]) -> str:
    days = [read_day(today) for today in dates]
    require_puzzles(*days)
    services().maintainer.note_served(puzzle for day in days for puzzle in day.puzzles.values())
    return render_template(
        "home.html",
        days=[_cards(day, featured_games()) for day in days],
        shown=_place_of_today(dates),
        made_through=min(_made_through(), dates[-1]),
    )


@blueprint.get("/daily/<date>")
def day(date: str) -> tuple[str, dict[str, str]]:
    day = load_day(date)
    page = render_template("day.html", day=_cards(day, SITES), made_through=_made_through())
    return page, {} if day.is_final else {"Cache-Control": "no-store"}


@blueprint.get("/archive")
@blueprint.get("/archive/<month>")
def archive(month: str | None = None) -> str:
    """Without a month it holds each one that is current somewhere, as the front page does dates."""
    now = services().clock()
    last = last_date().replace(day=1)
    first = (services().store.first_day() or last).replace(day=1)
    if asked := month or request.args.get("month"):
        starts = [_parse_month(asked)]
        if not first <= starts[0] <= last:
            ends = {"first": month_and_year(first), "last": month_and_year(last)}
            abort(404, phrase("The archive runs from {first} to {last}.", **ends))
    else:
        current = (earliest_today(now), latest_today(now))
        starts = sorted({max(first, today.replace(day=1)) for today in current})
    months = [
        Month(
            start,
            _weeks(Calendar(_first_weekday()).monthdatescalendar(start.year, start.month)),
            earlier=(start - timedelta(1)).replace(day=1) if start > first else None,
            later=_month_after(start) if start < last else None,
        )
        for start in starts
    ]
    end = date.max if asked else _month_after(starts[-1]) - timedelta(1)
    return render_template(
        "archive.html",
        months=months,
        shown=_place_of_today(starts),
        asked=asked,
        made_through=min(_made_through(), end),
    )


def _place_of_today(starts: list[date]) -> int:
    """Without a script, a page shows the date or month that it is in UTC."""
    return sum(start <= services().clock().astimezone(UTC).date() for start in starts[1:])


def _month_after(start: date) -> date:
    return (start + timedelta(31)).replace(day=1)


def _first_weekday() -> int:
    return Locale.parse(locale_with_country(current_language())).first_week_day


def _cards(day: Day, games: Container[str]) -> Cards:
    first = day.date - timedelta((day.date.weekday() - _first_weekday()) % 7)
    (week,) = _weeks([list(days_between(first, first + timedelta(6)))])
    puzzles = {game: puzzle for game, puzzle in day.puzzles.items() if game in games}
    return Cards(day.date, puzzles, [game for game in day.awaited if game in games], week)


def _weeks(dates: list[list[date]]) -> list[Week]:
    by_day = defaultdict(list)
    places = {game: place for place, game in enumerate(SITES)}
    for entry in services().store.past_entries(dates[0][0], dates[-1][-1]):
        if entry.game in SITES and is_offered(entry.day, entry.game, entry.puzzle_id):
            by_day[entry.day].append(entry)
    return [
        [
            CalendarCell(day, sorted(by_day[day], key=lambda entry: places[entry.game]))
            for day in week
        ]
        for week in dates
    ]


def _made_through() -> date:
    """The last date that a page lists in full. On the next, `days.js` asks for the page again."""
    dates = current_dates()
    filled = {(entry.day, entry.game) for entry in services().store.past_entries(dates[0])}
    for day, game in product(dates, featured_games()):
        if (day, game) not in filled and first_day_for(game) <= day:
            return day - timedelta(1)
    return dates[-1]


def _parse_month(text: str) -> date:
    if not re.fullmatch(r"[1-9][0-9]{3}-(0[1-9]|1[0-2])", text):
        abort(400, phrase("{text} is not a month: write it as YYYY-MM.", text=repr(text[:20])))
    return date.fromisoformat(f"{text}-01")
