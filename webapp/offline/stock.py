"""The pages that every device should keep. The browser adds practice puzzles of its own choice."""

from datetime import date
from typing import Any

from flask import current_app, url_for

from generator.learning.courses import COURSES
from webapp.daily import current_dates, featured_games, read_day
from webapp.games import SITES, more_games
from webapp.offline.release import current_release
from webapp.pages.learn import exercises_of, taught_games
from webapp.services import services

#: So many devices behind one address can fill their stock at once. More take turns.
DEVICES_AT_ONCE = 5
#: The page, and its answer sheet. Static files are not counted against the limit.
REQUESTS_A_PAGE = 2
FILE_HOST_PAUSE_MS = 100


def stock_list() -> dict[str, Any]:
    """`static/wishes.js` reads it."""
    return {
        "release": current_release().fingerprint,
        "home": url_for("days.home"),
        "pause": _pause_ms(),
        "unavailable": url_for("offline.unavailable"),
        "changing": [
            url_for("days.home"),
            *(url_for("today.today", game=game) for game in featured_games()),
            url_for("days.archive"),
            url_for("days.archive", month=f"{current_dates()[0]:%Y-%m}"),
        ],
        "dates": {day.isoformat(): _pages_of(day) for day in current_dates()},
        "pages": [
            url_for("guides.progress"),
            url_for("guides.more_games"),
            url_for("practice.choose"),
            *(url_for("practice.choose", game=game) for game in SITES),
            *(url_for("guides.rules", game=game) for game in SITES),
            url_for("branding.about"),
        ],
        "games": list(SITES),
        "moreGames": more_games(),
        "lessons": _lessons(),
        "extras": [] if _is_frozen() else _games_own_pages(),
    }


def _is_frozen() -> bool:
    return bool(current_app.config.get("FROZEN"))


def _pause_ms() -> int:
    """Between one page and the next."""
    if _is_frozen():
        return FILE_HOST_PAUSE_MS
    limit = services().settings.rate_limit
    return limit and round(60_000 * REQUESTS_A_PAGE * DEVICES_AT_ONCE / limit)


def _pages_of(day: date) -> list[str]:
    games = [game for game in read_day(day).puzzles if game in SITES]
    pages = [url_for("play.daily", date=day, game=game) for game in games]
    endpoints = ["days.day", *(["frozen.front"] if _is_frozen() else [])]
    return pages and [*pages, *(url_for(endpoint, date=day) for endpoint in endpoints)]


def _lessons() -> list[str]:
    pages = [url_for("learn.first_course")] if taught_games() else []
    for game in taught_games():
        pages.append(url_for("learn.course", game=game))
        exercises = exercises_of(game)
        for lesson in COURSES[game].lessons:
            pages.append(url_for("learn.lesson", game=game, lesson=lesson.name))
            pages.extend(exercise.link for exercise in exercises[lesson.name])
    return pages


def _games_own_pages() -> list[str]:
    return [page for site in SITES.values() for page in site.offline_pages()]
