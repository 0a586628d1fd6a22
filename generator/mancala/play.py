"""Positions that look like real games, because they come from games from the usual start."""

from collections.abc import Iterator
from random import Random

from puzzles.mancala.board import STORE, THEIR_STORE, Variant
from puzzles.mancala.position import Position, start
from puzzles.mancala.rules import Turn, each_turn

#: In turns. Oware's last few seeds can circle for far longer.
_LONGEST_GAME, _LONGEST_ENDING = 120, 24
#: A game's ending begins when a store holds so many, and is played so many times over.
_LATE_STORE, _ENDINGS = {Variant.KALAH: 11, Variant.OWARE: 18}, 4
#: In seeds: how far a player's judgement of a turn strays, and how much more for each seed ahead.
_ERROR, _ERROR_WHEN_AHEAD = 3.0, 1.2
#: With more seeds in play than this it strays further, or the same few openings would come up.
_EARLY, _ERROR_AT_FIRST = 38, 4


def played_game(variant: Variant, random: Random) -> Iterator[Position]:
    """Each position of one game after its start. None has a past."""
    for chosen, _ in _played(start(variant), _LONGEST_GAME, random):
        yield chosen.after.under(variant)


def late_positions(variant: Variant, random: Random) -> Iterator[Position]:
    """Those of several endings of one game, with those that other turns would have led to."""
    for position in played_game(variant, random):
        if max(position.seeds[STORE], position.seeds[THEIR_STORE]) >= _LATE_STORE[variant]:
            for _ in range(_ENDINGS):
                for _, turns in _played(position, _LONGEST_ENDING, random):
                    yield from (turn.after.under(variant) for turn in turns)
            return


def _played(position: Position, most: int, random: Random) -> Iterator[tuple[Turn, list[Turn]]]:
    """Each turn, and all that it was chosen from. Nobody ends the game while they need not.

    The players like to take seeds, and grow careless when ahead, which keeps the game close.
    """
    for _ in range(most):
        if not (turns := [turn for turn in each_turn(position) if not turn.finish]):
            return
        error = _ERROR + _ERROR_WHEN_AHEAD * max(0, position.lead)
        error *= _ERROR_AT_FIRST if position.in_play > _EARLY else 1
        worths = [turn.gain + error * (random.random() + random.random()) for turn in turns]
        chosen = turns[worths.index(max(worths))]
        yield chosen, turns
        position = chosen.after
