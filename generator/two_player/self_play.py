"""Positions that look like real games, because they come from games."""

from collections.abc import Iterator
from random import Random

from puzzles.two_player.rules import GameTurn, Position
from solver.two_player.analyst import Analyst

#: In turns. Some games need never end.
_LONGEST_GAME = 200


def careful_game(
    analyst: Analyst[Position, GameTurn], position: Position, random: Random
) -> Iterator[Position]:
    """Random turns that do not lose at once, and beside each position one after any turn at all."""
    for _ in range(_LONGEST_GAME):
        if not (safe := analyst.safe_turns(position)):
            return
        if not (careless := random.choice(analyst.turns(position))).result:
            yield careless.after
        if (careful := random.choice(safe)).result:
            return
        position = careful.after
        yield position
