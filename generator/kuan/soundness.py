"""What makes a position a sound "win in N", asked as cheaply as the search allows."""

from collections.abc import Iterator
from itertools import islice

from generator.kuan.study import Study
from puzzles.kuan.rules import Position, Turn, winning_moves
from solver.kuan.analysis import Analyst, pincers_first, wins_at_once

FEWEST_TRIES = 2


def is_sound(analyst: Analyst, position: Position, win_in: int) -> bool:
    """Sound in everything but having a history."""
    if not analyst.wins_in_exactly(position, win_in):
        return False
    key = sole_key(analyst, position, win_in)
    if key is None or win_in == 1:
        return key is not None
    if len(analyst.safe_turns(position)) - 1 < FEWEST_TRIES:
        return False
    return any(_lines_without_duals(analyst, key, win_in))


def sole_key(analyst: Analyst, position: Position, win_in: int) -> Turn | None:
    """The fastest win from a position of this value, unless there are two."""
    keys = list(islice(analyst.best_turns(position, win_in), 2))
    return keys[0] if len(keys) == 1 else None


def study_of(analyst: Analyst, position: Position, win_in: int) -> Study:
    """The main line of a sound position."""
    key = next(analyst.best_turns(position, win_in))
    if win_in == 1:
        return Study(analyst, position, [key])
    line = next(_lines_without_duals(analyst, key, win_in))
    return Study(analyst, position, [*line, *last_stand(line[-1].after)])


def last_stand(position: Position) -> tuple[Turn, Turn]:
    """Where every defence loses at once: the one that leaves fewest wins, and one of those."""
    defence = min(pincers_first(position), key=lambda turn: len(winning_moves(turn.after)))
    return defence, max(wins_at_once(defence.after), key=lambda turn: len(turn.taken))


def _lines_without_duals(analyst: Analyst, key: Turn, win_in: int) -> Iterator[list[Turn]]:
    """Longest defences and their only fastest answers, up to the solver's last move but one."""
    if win_in == 2:
        yield [key]
        return
    for defence in analyst.keeping_value(pincers_first(key.after), 1 - win_in):
        if answer := sole_key(analyst, defence.after, win_in - 1):
            for rest in _lines_without_duals(analyst, answer, win_in - 1):
                yield [key, defence, *rest]
