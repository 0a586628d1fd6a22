"""Loading what an address names, or answering 404. Nothing here gives out a coming puzzle."""

from contextlib import suppress
from datetime import date

from flask import abort, request

from puzzles.byline import Byline
from puzzles.dates import parse_date
from puzzles.errors import InputError
from puzzles.games import GAMES
from puzzles.language import in_a_row, phrase
from puzzles.links import Linked, drawing_id, read_token
from puzzles.record import Puzzle
from webapp import jobs
from webapp.daily import Day, last_date, read_day
from webapp.games import SITES
from webapp.pools import BusyError
from webapp.services import services


def load_puzzle(puzzle_id: str) -> Puzzle:
    """A stored puzzle, or failing that the one that the link's `problem` states.

    A composed puzzle's link also says how it is drawn, and whose it is.
    """
    stored = stored_puzzle(puzzle_id)
    if not (token := request.args.get("problem")):
        return stored or abort(404, phrase("There is no puzzle with that id."))
    try:
        linked = _linked(token, puzzle_id)
    except InputError:
        if stored:
            return stored
        raise
    problem, byline = linked
    known = stored or stored_puzzle(problem.computed_id())
    puzzle: Puzzle = known or services().remembered(jobs.complete, problem)
    if byline is None:
        return puzzle
    drawn = puzzle.drawn_as(problem)
    # A book's QR code leaves the byline out.
    if known and drawn.statement() == known.statement() and byline in (known.byline, Byline()):
        return known
    return drawn.composed(byline)


def stored_puzzle(puzzle_id: str) -> Puzzle | None:
    with suppress(KeyError):
        return services().stored_puzzle(puzzle_id)
    return None


def _linked(token: str, puzzle_id: str) -> Linked:
    problem, byline = linked = read_token(token)
    if puzzle_id != problem.computed_id() and (byline is None or puzzle_id != drawing_id(problem)):
        raise InputError(phrase("the link's problem does not match its id"))
    return linked


def load_day(text: str) -> Day:
    """A date with at least one puzzle, which is thereby given out."""
    try:
        asked = parse_date(text)
    except InputError as error:
        abort(404, str(error))
    if asked > last_date():
        abort(404, phrase("{date} has not begun anywhere yet.", date=asked))
    day = read_day(asked)
    require_puzzles(day)
    services().maintainer.note_served(day.puzzles.values())
    return day


def require_puzzles(*days: Day) -> None:
    """One game's puzzle on one of the days is enough."""
    if any(day.puzzles for day in days):
        return
    if any(day.awaited for day in days):
        raise BusyError(phrase("today's puzzles are still being made: try again in a moment"))
    abort(404, phrase("There were no puzzles on {date}.", date=days[0].date))


def load_daily(text: str, game: str) -> tuple[date, Puzzle]:
    require_game(game)
    day = load_day(text)
    title = GAMES[game].title
    if game in day.awaited:
        raise BusyError(
            phrase("today's {game} puzzle is still being made: try again in a moment", game=title)
        )
    if game not in day.puzzles:
        abort(404, phrase("There was no {game} puzzle on {date}.", game=title, date=day.date))
    return day.date, day.puzzles[game]


def require_game(game: str) -> None:
    if game not in GAMES:
        abort(404, phrase("There is no such game: choose from {names}.", names=in_a_row(*GAMES)))


def require_pages(game: str) -> None:
    require_game(game)
    if game not in SITES:
        abort(404, phrase("{game} cannot be played on this site.", game=GAMES[game].title))
