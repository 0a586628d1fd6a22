"""How hard a bank puzzle is: how much counting it takes to come upon the key.

A player tries the extra sowings nearest the store first, and departs from that habit no more
often than the key does. The **effort** is the number of handfuls that they then count out.
The **delay** is the number of sowings after the key's first departure: the longer its reward
is in coming, the less likely a player is to see it. The **points** multiply the two.
"""

import math
from bisect import bisect_right

from generator.mancala.bank.routines import ROUTINES, choices, follow, goes_on
from generator.mancala.bank.study import BankStudy
from puzzles.record import Difficulty

#: The points at which each grade begins, and at which expert's score is full. In avalanche
#: one decision takes several handfuls, so the same points hold fewer decisions.
_KALAH_SCALE, _AVALANCHE_SCALE = (20, 52, 220, 850, 2400), (28, 130, 650, 1800, 5600)
#: In sowings. Nobody sees further, so a longer delay hides no more.
_LONGEST_DELAY = 6


def grade_of(study: BankStudy) -> Difficulty:
    if is_routine(study):
        return Difficulty.EASY
    return list(Difficulty)[bisect_right(_scale(study)[1:-1], points(study))]


def score_of(study: BankStudy, grade: Difficulty) -> float:
    """Where the points lie in the grade's span, from 0 to 1."""
    least, most = _scale(study)[grade.rank : grade.rank + 2]
    return min(1.0, max(0.0, math.log(points(study) / least, most / least)))


def is_routine(study: BankStudy) -> bool:
    """Whether a player who never looks ahead can find the key."""
    return any(follow(routine, study.position).move == study.key.move for routine in ROUTINES)


def points(study: BankStudy) -> int:
    return effort(study) * (2 + min(delay(study), _LONGEST_DELAY))


def delay(study: BankStudy) -> int:
    departures = (place for place, step in enumerate(study.steps, 1) if step.passed_over)
    return len(study.steps) - next(departures, len(study.steps))


def effort(study: BankStudy) -> int:
    """The count stops at the top of the scale."""
    departures = sum(len(step.passed_over) for step in study.steps[:-1])
    handfuls, most, waiting = 0, _scale(study)[-1], [(study.position.seeds, departures)]
    while waiting and handfuls < most:
        study.deadline.check()
        seeds, left = waiting.pop()
        sowings = choices(study.position.variant, seeds)
        handfuls += sum(len(sowing.handfuls) for sowing in sowings)
        onward = list(filter(goes_on, sowings))[: left + 1]
        waiting += [(sowing.seeds, left - passed) for passed, sowing in enumerate(onward)]
    return min(handfuls, most)


def _scale(study: BankStudy) -> tuple[int, ...]:
    return _KALAH_SCALE if study.position.variant.is_kalah else _AVALANCHE_SCALE
