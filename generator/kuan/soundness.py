"""What makes a position a sound "win in N", asked as cheaply as the search allows."""

from itertools import islice

from puzzles.kuan.rules import Position, Turn
from solver.kuan.analysis import Analyst, turns_from

FEWEST_TRIES = 2


def sole_key(analyst: Analyst, position: Position, win_in: int) -> Turn | None:
    """The fastest win from a position of this value, unless there are two."""
    keys = list(islice(analyst.best_turns(position, win_in), 2))
    return keys[0] if len(keys) == 1 else None


def tries(analyst: Analyst, position: Position, key: Turn) -> list[Turn]:
    return [turn for turn in analyst.safe_turns(position) if turn.move != key.move]


def other_win(analyst: Analyst, position: Position, key: Turn) -> Turn | None:
    """A first move but the key that wins, however slowly."""
    return next(filter(analyst.turn_wins, tries(analyst, position, key)), None)


def main_line(analyst: Analyst, key: Turn, win_in: int) -> list[Turn] | None:
    """A line of longest defences in which the solver has no choice before the last move.

    Pincers are tried first on both sides, because they make the livelier line.
    """
    if win_in == 1:
        return [key]
    for defence in analyst.keeping_value(_pincers_first(key.after), 1 - win_in):
        if win_in == 2:
            return [key, defence, next(turn for turn in _pincers_first(defence.after) if turn.win)]
        answer = sole_key(analyst, defence.after, win_in - 1)
        if answer and (rest := main_line(analyst, answer, win_in - 1)):
            return [key, defence, *rest]
    return None


def sound_line(analyst: Analyst, position: Position, win_in: int) -> list[Turn] | None:
    """The main line, if the position is sound in everything but having a history."""
    if not analyst.wins_in_exactly(position, win_in):
        return None
    key = sole_key(analyst, position, win_in)
    if not key or (win_in > 1 and len(tries(analyst, position, key)) < FEWEST_TRIES):
        return None
    return main_line(analyst, key, win_in)


def _pincers_first(position: Position) -> list[Turn]:
    return sorted(turns_from(position), key=lambda turn: -len(turn.taken))
