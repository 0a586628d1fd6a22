"""How hard a bank puzzle is: how much counting it takes to come upon the key.

A player tries the extra sowings nearest the store first, and departs from that habit no more
often than the key does. The **effort** is the number of handfuls that they then count out.
"""

import math
from bisect import bisect_right

from generator.mancala.bank.routines import ROUTINES, choices, follow, goes_on
from generator.mancala.bank.study import BankStudy
from puzzles.record import Difficulty

#: The efforts at which each grade begins, and at which expert's score is full. In avalanche
#: one decision takes several handfuls, so the same effort holds fewer decisions.
_KALAH_SCALE, _AVALANCHE_SCALE = (10, 26, 56, 112, 400), (14, 44, 110, 260, 900)


def grade_of(study: BankStudy) -> Difficulty:
    if is_routine(study):
        return Difficulty.EASY
    return list(Difficulty)[bisect_right(_scale(study)[1:-1], effort(study))]


def score_of(study: BankStudy, grade: Difficulty) -> float:
    """Where the effort lies in the grade's span, from 0 to 1."""
    least, most = _scale(study)[grade.rank : grade.rank + 2]
    return min(1.0, max(0.0, math.log(effort(study) / least, most / least)))


def is_routine(study: BankStudy) -> bool:
    """Whether a player who never looks ahead can find the key."""
    return any(follow(routine, study.position).move == study.key.move for routine in ROUTINES)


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
