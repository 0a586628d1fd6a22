"""A bank puzzle's position and key, as themes, grades and explanations look at them."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from generator.mancala.bank.routines import choices, goes_on
from puzzles.mancala.board import STORE, Seeds
from puzzles.mancala.position import Position
from puzzles.mancala.reading import read_move
from puzzles.mancala.rules import Turn, play
from puzzles.mancala.sowing import Sowing
from solver.deadline import NO_DEADLINE, Deadline
from solver.mancala.banking import best_turns


class Step(NamedTuple):
    """One sowing of the key, with what else could have been sown."""

    earlier: tuple[Sowing, ...]
    before: Seeds
    sowing: Sowing
    #: From the pit nearest the store.
    others: Sequence[Sowing]

    @property
    def gain(self) -> int:
        return self.sowing.seeds[STORE] - self.before[STORE]

    @property
    def passed_over(self) -> list[Sowing]:
        """The extra sowings that a player would have tried first."""
        least = self.sowing.pit if goes_on(self.sowing) else 0
        return [other for other in self.others if goes_on(other) and other.pit > least]


@dataclass(frozen=True)
class BankStudy:
    position: Position
    key: Turn
    deadline: Deadline = NO_DEADLINE

    @cached_property
    def steps(self) -> list[Step]:
        steps, before, sowings = [], self.position.seeds, self.key.sowings
        for place, sowing in enumerate(sowings):
            self.deadline.check()
            others = [each for each in choices(self.position.variant, before) if each != sowing]
            steps.append(Step(sowings[:place], before, sowing, others))
            before = sowing.seeds
        return steps

    def best_instead(self, step: Step, other: Sowing) -> Turn:
        """The best turn that follows the key up to the step, and makes another sowing there."""
        pits = [sowing.pit for sowing in (*step.earlier, other)]
        if goes_on(other):
            rest = best_turns(Position(self.position.variant, other.seeds), self.deadline)
            pits += read_move(rest.moves[0])
        return play(self.position, pits, to_the_end=True)


def turn_written(position: Position, move: str) -> Turn:
    return play(position, read_move(move), to_the_end=True)
