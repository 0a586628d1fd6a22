"""Loading what an address names, or answering 404. Nothing here gives out a coming puzzle."""

from contextlib import suppress
from datetime import date

from flask import abort, request

from puzzles.dates import earliest_today, latest_today, parse_date
from puzzles.errors import InputError
from puzzles.games import GAMES
from puzzles.language import in_a_row, phrase
from puzzles.links import parse_token
from puzzles.record import Puzzle
from webapp import jobs
from webapp.pools import BusyError
from webapp.services import services


def load_puzzle(puzzle_id: str) -> Puzzle:
    """A stored puzzle, or failing that the one that the link's `problem` states."""
    with suppress(KeyError):
        return services().stored_puzzle(puzzle_id)
    if not request.args.get("problem"):
        abort(404, phrase("There is no puzzle with that id."))
    problem = parse_token(request.args["problem"])
    if problem.computed_id() != puzzle_id:
        raise InputError(phrase("the link's problem does not match its id"))
    completed: Puzzle = services().remembered(jobs.complete, problem)
    return completed


def load_day(text: str) -> tuple[date, dict[str, Puzzle]]:
    """A date and its puzzles by game. A game that was added later may be missing."""
    try:
        day = parse_date(text)
    except InputError as error:
        abort(404, str(error))
    puzzles = require_day(day)
    services().maintainer.note_served(puzzles.values())
    return day, puzzles


def require_day(day: date) -> dict[str, Puzzle]:
    """As `load_day`, for a caller that does not give the puzzles out."""
    store, now = services().store, services().clock()
    if day > latest_today(now):
        abort(404, phrase("{date} has not begun anywhere yet.", date=day))
    puzzles = store.daily(day)
    if day >= earliest_today(now) and puzzles.keys() != set(GAMES):
        # The clock has jumped, as after a suspend, and the maintainer has not had its round.
        services().maintainer.extend_calendar()
        puzzles = store.daily(day)
        if puzzles.keys() != set(GAMES):
            raise BusyError(phrase("today's puzzles are still being made: try again in a moment"))
    if not puzzles:
        abort(404, phrase("There were no puzzles on {date}.", date=day))
    return puzzles


def load_daily(text: str, game: str) -> tuple[date, Puzzle]:
    require_game(game)
    day, puzzles = load_day(text)
    if game not in puzzles:
        abort(
            404, phrase("There was no {game} puzzle on {date}.", game=GAMES[game].title, date=day)
        )
    return day, puzzles[game]


def require_game(game: str) -> None:
    if game not in GAMES:
        abort(404, phrase("There is no such game: choose from {names}.", names=in_a_row(*GAMES)))
