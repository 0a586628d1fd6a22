"""Choosing a sound position's main line: real defences, and the plainest way to play each turn."""

from collections.abc import Iterable, Iterator
from functools import partial

from generator.magnet.themes import MagnetStudy, moves_king
from generator.two_player.soundness import longest_defences, study_of
from generator.two_player.study import Study
from puzzles.hexagon import Point
from puzzles.magnet.position import Position
from puzzles.magnet.rules import RULES, winning_turns
from puzzles.magnet.turns import Turn, king_taker
from solver.magnet.two_player import MagnetAnalyst


def plain_line(analyst: MagnetAnalyst, position: Position, win_in: int) -> MagnetStudy:
    """It has no doubtful turn, unless every main line has."""
    line = next(_lines(analyst, position, win_in), None)
    return Study(analyst, position, line) if line else study_of(analyst, position, win_in)


def _lines(analyst: MagnetAnalyst, position: Position, left: int) -> Iterator[list[Turn]]:
    if left == 1:
        yield from ([win] for win in _plainest_first(winning_turns(position)))
        return
    keys = list(analyst.keys(position, left))
    if len(set(map(RULES.idea, keys))) > 1:
        return
    for key in _plainest_first(keys):
        defences = _plainest_first(longest_defences(analyst, key, left))
        threats = _winners(key.after.other_side())
        for defence in sorted(defences, key=partial(_feebleness, threats)):
            for rest in _lines(analyst, defence.after, left - 1):
                yield [key, defence, *rest]


def _plainest_first(turns: Iterable[Turn]) -> list[Turn]:
    return sorted((turn for turn in turns if not turn.is_doubtful), key=lambda turn: turn.clutter)


def _feebleness(threats: set[Point], defence: Turn) -> tuple[int, ...]:
    """A player expects the threat to be met, and best by a capture or a counter-threat."""
    left, threatens = _winners(defence.after), any(winning_turns(defence.after.other_side()))
    return len(left & threats), len(left), -defence.gain, not threatens, not moves_king(defence)


def _winners(position: Position) -> set[Point]:
    """Where the mover's pieces stand that can win at once, by taking the king or by being it."""
    return {
        (king_taker(win) or next(pull for pull in win.pulls if pull.piece.is_king)).start
        for win in winning_turns(position)
    }
