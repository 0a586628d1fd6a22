"""How hard a win in N is: its depth, and how far its line strays from taking the most."""

import math
from dataclasses import dataclass
from statistics import fmean

from generator.mancala.takings import MancalaStudy, greediest_turns, turns_from
from generator.two_player.grading import Grader
from puzzles.mancala.position import Position
from puzzles.mancala.rules import Turn
from puzzles.record import Difficulty

#: The parts of `hiddenness` are full at so many choices a turn, seeds forgone, and seeds a turn.
_MOST_CHOICES, _MOST_FORGONE, _MOST_SOWN = 10, 6, 12
#: A turn of Oware is one sowing, so it has at most six choices.
_MOST_OWARE_CHOICES = 6


@dataclass(frozen=True)
class MancalaGrader(Grader):
    thresholds: tuple[float, float, float] = (5.1, 7.7, 9.7)

    def grade(self, study: MancalaStudy) -> Difficulty:
        """However long the win, a key that takes the most is the first that anyone tries."""
        if study.key in greediest_turns(study.position):
            return Difficulty.EASY
        return super().grade(study)

    def hiddenness(self, study: MancalaStudy) -> float:
        return breadth(study) + self_denial(study) + counting(study)


def breadth(study: MancalaStudy) -> float:
    """How many turns there are to choose from, on both sides."""
    choices = (len(turns_from(ply.before)) for ply in study.plies)
    most = _MOST_CHOICES if study.position.variant.is_kalah else _MOST_OWARE_CHOICES
    return min(1.0, fmean(math.log(each, most) for each in choices))


def self_denial(study: MancalaStudy) -> float:
    """How many seeds the solver must pass over. Half of it is for passing over any at all."""
    forgone = sum(_forgone(ply.before, ply.turn) for ply in study.own_plies[:-1])
    return min(1.0, (1 + forgone / _MOST_FORGONE) / 2) if forgone else 0.0


def counting(study: MancalaStudy) -> float:
    """How much there is to follow in the head. Starting a sowing is as much work as a seed."""
    return min(1.0, fmean(_work(ply.turn) for ply in study.own_plies) / _MOST_SOWN)


def _forgone(position: Position, turn: Turn) -> int:
    return max(each.gain for each in turns_from(position)) - turn.gain


def _work(turn: Turn) -> int:
    return sum(len(sowing.handfuls[0].path) + 1 for sowing in turn.sowings) - 1
