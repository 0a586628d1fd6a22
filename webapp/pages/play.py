"""The page on which a puzzle is played. It is given the public record, never the solution."""

from datetime import date
from typing import Any

from flask import Blueprint, render_template, request, url_for

from generator.books.games import PAGES
from puzzles.games import public_record
from puzzles.links import drawing_id, parse_token
from puzzles.record import Puzzle
from webapp.books.papers import worksheet_papers
from webapp.games import SITES
from webapp.lookup import load_daily, load_day, load_puzzle, require_pages, stored_puzzle
from webapp.services import services

blueprint = Blueprint("play", __name__)

#: The text, and headers.
Page = tuple[str, dict[str, str]]


@blueprint.get("/daily/<date>/<game>")
def daily(date: str, game: str) -> Page:
    require_pages(game)
    day, puzzle = load_daily(date, game)
    others = [
        other for name, other in load_day(date).puzzles.items() if name != game and name in SITES
    ]
    link = url_for(".daily", date=day, game=game)
    papers = worksheet_papers(request.accept_languages) if game in PAGES else []
    return puzzle_page(puzzle, link, day, others=others, papers=papers), {"Vary": "Accept-Language"}


@blueprint.get("/puzzle/<id>")
def puzzle(id: str) -> Page:
    """A daily puzzle is the same by either address, and so counts for its date."""
    puzzle, problem = load_puzzle(id), request.args.get("problem") or None
    require_pages(puzzle.game)
    link = url_for(".puzzle", id=puzzle.id, problem=problem)
    if problem and puzzle.as_drawn and puzzle != stored_puzzle(puzzle.id):
        # Its saved board and its answer sheet would not fit another drawing of the same puzzle.
        filed_as = drawing_id(parse_token(problem))
        return puzzle_page(puzzle, link, filed_as=filed_as, problem=problem, is_own=True), {}
    if day := services().store.past_day_of(puzzle.id):
        return daily(day.isoformat(), puzzle.game)
    # A composed puzzle that is stored needs no token, and is rated like any other.
    token = None if puzzle.as_drawn else problem
    return puzzle_page(puzzle, link, problem=token, is_practice=True), {}


def puzzle_page(
    puzzle: Puzzle,
    link: str,
    day: date | None = None,
    template: str = "puzzle.html",
    filed_as: str | None = None,
    **context: Any,
) -> str:
    """Its scripts read the query, since a file host or a cache holds one copy of the page."""
    return render_template(
        template,
        puzzle=puzzle,
        record=public_record(puzzle) | {"id": filed_as or puzzle.id},
        link=link,
        day=day,
        listed=services().store.listed(puzzle.id),
        # Only a server's redirect leads here, so other visits are spared the script.
        is_drawn="drawn" in request.args,
        **context,
    )
