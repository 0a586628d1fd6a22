"""Stored puzzles from what a person typed: an id or a date. Hidden and withdrawn ones too."""

import os
import re
from datetime import date, timedelta
from typing import TYPE_CHECKING

from puzzles.dates import parse_date
from puzzles.errors import InputError
from puzzles.games import GAMES
from puzzles.record import ID_LENGTH, Puzzle
from puzzles.typed import keyword

if TYPE_CHECKING:
    from puzzles.store import Store

#: An id, alone or after its game's name, as a table's `reference` column has it. One that lost or
#: gained a few characters matches too, so that its error is about ids.
_REFERENCE = re.compile(r"(?:([a-z][a-z0-9_-]*)-)?([0-9a-f]{13,18})")
_LIKE_A_DATE = re.compile(r"[0-9]{1,4}([-/.])[0-9]{1,2}\1[0-9]{1,4}")
_DAYS_FROM_TODAY = {"yesterday": -1, "today": 0, "tomorrow": 1}


def is_id(text: str) -> bool:
    """Whether it stands for an id: a file of the same name comes first."""
    return looks_like_id(text) and not os.path.lexists(text)


def looks_like_id(text: str) -> bool:
    match = _REFERENCE.fullmatch(keyword(text))
    return bool(match and (not match[1] or match[1] in GAMES))


def puzzles_named(store: "Store", text: str, game: str | None = None) -> list[Puzzle]:
    """The puzzle with an id, or a date's puzzle of each game. Raises `InputError` for none."""
    typed = keyword(text)
    if _REFERENCE.fullmatch(typed):
        return [puzzle_with_id(store, text, game)]
    if typed not in _DAYS_FROM_TODAY and not _LIKE_A_DATE.fullmatch(typed):
        raise InputError(
            f"{text[:40]!r} is neither an id, which has {ID_LENGTH} of the characters 0-9 and a-f, "
            "nor a date such as 2031-01-06 or today"
        )
    day = day_named(store, text)
    with store.reading_calendar() as calendar:
        ids = {entry.game: entry.puzzle_id for entry in calendar.entries(day, day)}
    games = [name for name in GAMES if name in ids and game in (None, name)]
    if not games:
        what = f"{GAMES[game].title} puzzle" if game else "puzzle"
        raise InputError(f"{day} has no {what}: `trikuan schedule` fills the coming dates")
    return [puzzle_with_id(store, ids[name]) for name in games]


def puzzle_with_id(store: "Store", text: str, game: str | None = None) -> Puzzle:
    """Raises `InputError` if there is none, or if it is not of `game`."""
    puzzle_id = id_named(text)
    if not (puzzle := store.get(puzzle_id, with_hidden=True)):
        hint = "" if len(puzzle_id) == ID_LENGTH else f": an id has {ID_LENGTH} characters"
        raise InputError(f"the store has no puzzle {puzzle_id!r}{hint}")
    if game not in (None, puzzle.game):
        raise InputError(
            f"{puzzle_id} is a puzzle of {GAMES[puzzle.game].title}, not of {GAMES[game].title}"
        )
    return puzzle


def look_up(texts: list[str], game: str | None = None) -> list[Puzzle]:
    """The puzzles with these ids, for a command that has no other use for the store."""
    if not texts:
        return []
    # SQLAlchemy takes longer to load than most positions take to solve.
    from puzzles.store import open_store

    with open_store() as store:
        return [puzzle_with_id(store, text, game) for text in texts]


def id_named(text: str) -> str:
    """The id as the store has it. Text that is no id is left for the store not to find."""
    match = _REFERENCE.fullmatch(keyword(text))
    return match[2] if match else keyword(text)[:40]


def day_named(store: "Store", text: str) -> date:
    """`today` is that of this computer's time zone, as a player's is that of the browser's."""
    if (offset := _DAYS_FROM_TODAY.get(keyword(text))) is not None:
        return store.clock().astimezone().date() + timedelta(offset)
    return parse_date(keyword(text))
