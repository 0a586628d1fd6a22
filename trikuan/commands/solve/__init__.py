"""`trikuan solve`. A game may have a module here. A two-player game needs none."""

import pkgutil
from importlib.util import find_spec

import click

from trikuan.commands.game_group import GameGroup


def _command_for(game: str) -> click.Command:
    if find_spec(module := f"{__name__}.{game}"):
        own: click.Command = pkgutil.resolve_name(f"{module}:command")
        return own
    from trikuan.commands.solve.two_player import within_command

    return within_command(game)


command = GameGroup("solve", "Solve a game's position or problem.", _command_for)
