"""How hard a puzzle is for a person: its depth, and three things that hide the key."""

import math
from bisect import bisect_right
from statistics import fmean

from generator.kuan.study import Study
from puzzles.kuan.rules import Turn
from puzzles.record import Difficulty

_POINTS_PER_MOVE = 2
#: Plausibility, lateness and quietness are each worth up to one point.
_MOST_HIDDEN = 3
#: The scores at which medium, hard and expert begin.
_THRESHOLDS = (5.1, 7.4, 9.9)

#: The total appeal at which the tries are as distracting as they get.
_FULL_APPEAL = 40
#: A try that survives this many of the opponent's moves fails as late as anyone can see.
_HORIZON = 4


def grade(study: Study) -> Difficulty:
    return _grade_of(score(study))


def possible_grades(win_in: int) -> list[Difficulty]:
    least = _POINTS_PER_MOVE * win_in
    lowest, highest = _grade_of(least), _grade_of(least + _MOST_HIDDEN)
    return list(Difficulty)[lowest.rank : highest.rank + 1]


def score(study: Study) -> float:
    hidden = plausibility(study) + lateness(study) + quietness(study)
    # Rounded, so that no machine's last digit decides a grade.
    return round(_POINTS_PER_MOVE * study.win_in + hidden, 6)


def plausibility(study: Study) -> float:
    """How much the tries compete for attention."""
    total = sum(appeal(study, turn) for turn in study.tries)
    return min(1.0, math.log(1 + total, 1 + _FULL_APPEAL))


def lateness(study: Study) -> float:
    """From 0, when every try loses to the opponent's second move, to 1 when none loses in sight."""
    if not study.tries:
        return 0.0
    return (fmean(moves_survived(study, turn) for turn in study.tries) - 1) / (_HORIZON - 1)


def moves_survived(study: Study, turn: Turn) -> int:
    """How many of the opponent's moves a first move is sure to outlast, up to the horizon."""
    return sum(study.analyst.survives(turn, moves) for moves in range(1, _HORIZON + 1))


def quietness(study: Study) -> float:
    """Half for a key that takes nothing, and half for one that threatens nothing."""
    if study.key.win:
        return 0.0
    return ((not study.key.taken) + (not study.analyst.threatens(study.key))) / 2


def appeal(study: Study, turn: Turn) -> int:
    """People look first at moves that take stones or make threats."""
    return 1 + 2 * bool(turn.taken) + 2 * study.analyst.threatens(turn)


def _grade_of(points: float) -> Difficulty:
    return list(Difficulty)[bisect_right(_THRESHOLDS, points)]
