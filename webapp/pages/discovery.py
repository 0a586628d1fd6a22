"""What feed readers, crawlers and browsers ask for unprompted."""

from datetime import UTC, timedelta

from flask import Blueprint, Response, render_template, url_for

from generator.learning.courses import COURSES
from puzzles.dates import earliest_today
from webapp.branding.routes import icon
from webapp.daily import featured_games, is_offered
from webapp.games import SITES
from webapp.languages.links import address_in
from webapp.languages.prefixes import prefix_of, site_root
from webapp.pages.learn import taught_games
from webapp.services import services

FEED_DAYS = 14
#: Of the 50,000 addresses that a sitemap may hold.
MOST_DAILIES_MAPPED = 45_000
BRIEFLY = {"Cache-Control": "public, max-age=600"}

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
    return Response(body, mimetype="application/atom+xml", headers=BRIEFLY)


@blueprint.get("/sitemap.xml")
def sitemap() -> Response:
    """Each language has its own. Dates are listed once they have begun everywhere."""
    dailies = services().store.past_entries(last=earliest_today(services().clock()))
    paths = [
        *map(url_for, ("days.home", "days.archive", "guides.more_games", "branding.about")),
        *(url_for("guides.rules", game=game) for game in SITES),
        *(url_for("learn.course", game=game) for game in taught_games()),
        *(
            url_for("learn.lesson", game=game, lesson=lesson.name)
            for game in taught_games()
            for lesson in COURSES[game].lessons
        ),
        *(
            url_for("play.daily", date=entry.day, game=entry.game)
            for entry in dailies[-MOST_DAILIES_MAPPED:]
            if entry.game in SITES and is_offered(entry.day, entry.game, entry.puzzle_id)
        ),
    ]
    body = render_template("sitemap.xml", paths=paths)
    return Response(body, mimetype="application/xml", headers=BRIEFLY)


@blueprint.get("/robots.txt")
def robots() -> Response:
    """Keeps crawlers from the addresses that cost solver time or never run out."""
    closed = ("/books/", "/practice/next", "/embed/", "/*?")
    languages = services().settings.offered_languages
    homes = [site_root() + prefix for prefix in ("", *map(prefix_of, languages))]
    sitemaps = (address_in(language, url_for(".sitemap")) for language in languages)
    lines = [
        "User-agent: *",
        # Sites that show a link's preview obey these rules too, and a book's links have a query.
        *(f"Allow: {home}/puzzle/*?problem=" for home in homes),
        f"Disallow: {site_root()}/api/",
        *(f"Disallow: {home}{path}" for home in homes for path in closed),
        *(f"Sitemap: {services().absolute_url(address)}" for address in sitemaps),
    ]
    return Response("\n".join(lines) + "\n", mimetype="text/plain")


@blueprint.get("/favicon.ico")
def favicon() -> Response:
    return icon(180)
