"""What feed readers, crawlers and browsers ask for unprompted."""

from datetime import UTC, timedelta

from flask import Blueprint, Response, current_app, render_template, request

from webapp.daily import featured_games
from webapp.services import services

FEED_DAYS = 14

blueprint = Blueprint("discovery", __name__)


@blueprint.get("/feed.xml")
def feed() -> Response:
    """A feed cannot know its reader's date, so its days turn at midnight UTC."""
    today = services().clock().astimezone(UTC).date()
    dates = (today - timedelta(back) for back in range(FEED_DAYS))
    games = featured_games()
    entries = [
        (day, puzzle)
        for day in dates
        for game, puzzle in services().store.daily(day).items()
        if game in games
    ]
    services().maintainer.note_served(puzzle for _, puzzle in entries)
    body = render_template("feed.xml", today=today, entries=entries)
    return Response(
        body, mimetype="application/atom+xml", headers={"Cache-Control": "public, max-age=600"}
    )


@blueprint.get("/robots.txt")
def robots() -> Response:
    """Keeps crawlers from the addresses that cost solver time or never run out."""
    closed = ("/api/", "/books/", "/practice/", "/*?")
    rules = "".join(f"Disallow: {request.script_root}{path}\n" for path in closed)
    # Sites that show a link's preview obey these rules too, and a book's links have a query.
    linked = f"Allow: {request.script_root}/puzzle/*?problem=\n"
    return Response(f"User-agent: *\n{linked}{rules}", mimetype="text/plain")


@blueprint.get("/favicon.ico")
def favicon() -> Response:
    return current_app.send_static_file("icon.png")
