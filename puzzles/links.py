"""Links that carry their problem, for a site that may not store it."""

import base64

from puzzles.errors import InputError
from puzzles.games import GAMES
from puzzles.language import (
    phrase,
)
from puzzles.record import Problem, Puzzle

MAX_TOKEN_LENGTH = 2000


def problem_token(problem: Problem) -> str:
    return f"{problem.game}.{base64.urlsafe_b64encode(problem.pack()).decode().rstrip('=')}"


def parse_token(token: str) -> Problem:
    game, _, letters = token.partition(".")
    if len(token) > MAX_TOKEN_LENGTH:
        raise InputError(phrase("the link's problem is too long"))
    try:
        packed = base64.urlsafe_b64decode(letters + "===")
        return GAMES[game].problem.unpack(packed)
    except (ValueError, LookupError) as error:
        raise InputError(phrase("the link's problem is damaged or cut short")) from error


def portable_link(site: str, puzzle: Puzzle) -> str:
    return f"{site.rstrip('/')}/puzzle/{puzzle.id}?problem={problem_token(puzzle)}"
