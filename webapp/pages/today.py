"""Addresses that always lead to the visitor's current puzzle: on the site, and in a frame."""

from datetime import UTC

from flask import Blueprint, abort, render_template, url_for

from puzzles.games import GAMES
from puzzles.language import phrase
from webapp.daily import current_dates, featured_games, first_day_for
from webapp.lookup import load_daily, require_pages
from webapp.pages.play import Page, puzzle_page
from webapp.services import services

blueprint = Blueprint("today", __name__)
#: The only pages that other sites may put in a frame: see `guards.py`.
embed = Blueprint("embed", __name__)


@blueprint.get("/today/<game>")
def today(game: str) -> Page:
    return _forwarding_page(game, "play.daily")


@blueprint.get("/embed")
def snippets() -> str:
    return render_template("embed/snippets.html", featured=featured_games())


@embed.get("/embed/<game>")
def current(game: str) -> Page:
    return _forwarding_page(game, "embed.daily")


@embed.get("/embed/<game>/<date>")
def daily(game: str, date: str) -> str:
    require_pages(game)
    day, puzzle = load_daily(date, game)
    link = url_for("play.daily", date=day, game=game)
    return puzzle_page(puzzle, link, day, template="embed/puzzle.html")


def _forwarding_page(game: str, endpoint: str) -> Page:
    """Only the browser knows the visitor's date, so the page has a link for each that it may be."""
    require_pages(game)
    if game not in featured_games():
        abort(404, phrase("There is no daily {game} puzzle here.", game=GAMES[game].title))
    first = first_day_for(game)
    links = {day: url_for(endpoint, date=day, game=game) for day in current_dates() if day >= first}
    usual = links.get(max(first, services().clock().astimezone(UTC).date()))
    page = render_template("today.html", game=GAMES[game], links=links, usual=usual, first=first)
    return page, {"Cache-Control": "no-cache"}
