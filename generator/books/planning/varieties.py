"""Finding the variety of puzzle that a spec names."""

from collections.abc import Sequence

from puzzles.errors import InputError
from puzzles.games import GAMES
from puzzles.language import in_a_row, listed, phrase
from puzzles.typed import hyphenated


def variety_named(game: str, name: str) -> str | None:
    """From its name as stored or as printed, such as "Kalah bank"."""
    varieties, wanted = GAMES[game].varieties.items(), hyphenated(name)
    return next((key for key, each in varieties if wanted in (key, hyphenated(each.title))), None)


def require_variety(games: Sequence[str], name: str) -> str:
    """That of the first game to have it."""
    if found := next(filter(None, (variety_named(game, name) for game in games)), None):
        return found
    titles = listed((GAMES[game].title for game in games), "or")
    if not (known := [variety for game in games for variety in GAMES[game].varieties]):
        raise InputError(phrase("variety: there are no varieties of {games}", games=titles))
    raise InputError(
        phrase(
            "variety: {name} is no variety of {games}: choose from {names}",
            name=repr(name[:40]),
            games=titles,
            names=in_a_row(*known),
        )
    )
