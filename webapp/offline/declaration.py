"""What a page tells the service worker about itself. A page that says nothing is never kept."""

from datetime import date
from typing import Any

from flask import request, url_for
from jinja2 import pass_context
from jinja2.runtime import Context

from puzzles.language import ENGLISH
from puzzles.record import Puzzle
from webapp.languages.current import current_language
from webapp.languages.prefixes import named_language, site_root
from webapp.offline.release import current_release
from webapp.pages.days import Cards


@pass_context
def offline_declaration(context: Context) -> dict[str, Any] | None:
    """`worker/copies.js` reads it. Workers of other releases do too, so only ever add to it."""
    tools = {tool.endpoint for tool in context["tools"] if tool.needs_server}
    is_error = isinstance(context.get("status"), int)
    if is_error or request.endpoint in tools:
        return None
    puzzle = shown if isinstance(shown := context.get("puzzle"), Puzzle) else None
    day, related = _day_and_its_pages(context.get("day"))
    is_exercise = "lesson" in context
    return {
        "root": f"{site_root()}/",
        "release": current_release().fingerprint,
        "sheet": puzzle and _sheet(puzzle, context.get("problem")),
        "puzzle": puzzle.id if puzzle and not is_exercise else None,
        "game": puzzle and puzzle.game,
        "date": day.isoformat() if day else (request.view_args or {}).get("date"),
        "related": related,
    }


def _sheet(puzzle: Puzzle, problem: str | None) -> str:
    """As `static/js/api.js` asks for it."""
    is_plain = current_language() == ENGLISH and not named_language()
    lang = None if is_plain else current_language().tag
    return url_for("api.sheet", id=puzzle.id, problem=problem, lang=lang)


def _day_and_its_pages(shown: object) -> tuple[date | None, list[str]]:
    """A day of the archive is kept whole: the way to it, and its puzzles."""
    if isinstance(shown, date):
        return shown, [url_for("days.day", date=shown)]
    if not isinstance(shown, Cards):
        return None, []
    puzzles = [url_for("play.daily", date=shown.date, game=game) for game in shown.puzzles]
    return shown.date, [*puzzles, url_for("days.archive", month=f"{shown.date:%Y-%m}")]
