"""`trikuan solve`. A game may have a module here. A two-player game needs none."""

import pkgutil
from importlib.util import find_spec

import click

from puzzles.games import GAMES
from trikuan.commands.game_group import GameGroup
from trikuan.commands.solve.two_player import within_command


def _command_for(game: str) -> click.Command:
    if find_spec(module := f"{__name__}.{game}"):
        own: click.Command = pkgutil.resolve_name(f"{module}:command")
        return own
    if not GAMES[game].is_two_player:
        raise click.UsageError(f"{GAMES[game].title} has no solver")
    return within_command(game)


command = GameGroup("solve", "Solve a game's position or problem.", _command_for)
