"""Links that carry their problem, for a site that may not store it.

A token is `GAME.PROBLEM`. That of a composed puzzle is `GAME.PROBLEM.BYLINE`, even if it has no
title or author, and asks for the problem to be shown just as the token has it.
"""

import base64
import hashlib
from typing import NamedTuple

from puzzles.byline import Byline
from puzzles.errors import InputError
from puzzles.games import GAMES
from puzzles.language import phrase
from puzzles.record import ID_LENGTH, Problem, Puzzle

MAX_TOKEN_LENGTH = 3000


class Linked(NamedTuple):
    problem: Problem
    #: Only a composed puzzle has them.
    byline: Byline | None


def problem_token(problem: Problem) -> str:
    parts = [problem.pack()]
    if isinstance(problem, Puzzle) and problem.as_drawn:
        parts.append("\n".join(problem.byline).encode())
    return ".".join([problem.game, *map(_letters, parts)])


def read_token(token: str) -> Linked:
    if len(token) > MAX_TOKEN_LENGTH:
        raise InputError(phrase("the link's problem is too long"))
    game, _, rest = token.partition(".")
    letters, _, signed = rest.partition(".")
    try:
        problem = GAMES[game].problem.unpack(_bytes(letters))
        # A full stop after a link, at the end of a sentence, is no part of it.
        if not signed.strip("."):
            return Linked(problem, None)
        title, author = _bytes(signed).decode().split("\n")
        return Linked(problem, Byline.typed(title, author))
    except (ValueError, LookupError) as error:
        raise InputError(phrase("the link's problem is damaged or cut short")) from error


def parse_token(token: str) -> Problem:
    return read_token(token).problem


def portable_link(site: str, puzzle: Puzzle) -> str:
    """For a QR code, which a title would make too dense."""
    bare = puzzle.composed(Byline()) if puzzle.as_drawn else puzzle
    return f"{site.rstrip('/')}/puzzle/{puzzle.id}?problem={problem_token(bare)}"


def drawing_id(problem: Problem) -> str:
    """Like an id, but another for each turning and recolouring. Browsers file progress under it."""
    text = f"as drawn {problem.game} {problem.statement()}"
    return hashlib.sha256(text.encode()).hexdigest()[:ID_LENGTH]


def _letters(packed: bytes) -> str:
    return base64.urlsafe_b64encode(packed).decode().rstrip("=")


def _bytes(letters: str) -> bytes:
    return base64.urlsafe_b64decode(letters + "===")
