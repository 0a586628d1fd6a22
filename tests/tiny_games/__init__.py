"""Two-player games of a few lines, each of which breaks something that holds in Kuan."""

from contextlib import contextmanager
from importlib import import_module

NAMES = ("noughts", "heaps", "pits", "doors")


def tiny_game(name):
    return import_module(f"{__name__}.{name}").TINY


@contextmanager
def registered(*names):
    games = [tiny_game(name) for name in names or NAMES]
    for game in games:
        game.register()
    try:
        yield games
    finally:
        for game in games:
            game.unregister()
