"""Which games have a puzzle a day. The others still have rules, practice and books."""

import os
from collections.abc import Iterable

from puzzles.errors import InputError
from puzzles.games import GAMES
from puzzles.typed import keyword

VARIABLE = "TRIKUAN_DAILY_GAMES"


def chosen_daily_games() -> tuple[str, ...]:
    """Those that the environment names, or else the default ones."""
    if not (names := os.environ.get(VARIABLE, "").strip()):
        return default_daily_games()
    try:
        return parse_daily_games(names)
    except InputError as error:
        raise InputError(f"{VARIABLE} cannot be {names!r}: {error}") from error


def default_daily_games() -> tuple[str, ...]:
    return tuple(game.name for game in GAMES.values() if game.daily_by_default)


def parse_daily_games(names: object) -> tuple[str, ...]:
    """From a list, or from text with commas or spaces. The games keep their usual order."""
    if isinstance(names, Iterable) and not isinstance(names, str):
        names = " ".join(map(str, names))
    chosen = {GAMES[name].name for name in keyword(str(names)).replace(",", " ").split()}
    if not chosen:
        raise InputError(f"name at least one game: choose from {', '.join(GAMES)}")
    return tuple(game for game in GAMES if game in chosen)
