"""Lengthening a win from play by taking turns back, for puzzles that play seldom throws up."""

from collections.abc import Callable, Iterator
from itertools import islice
from random import Random

from generator.mancala.both_rules import under_each_rule
from generator.mancala.interest import looks_natural
from generator.mancala.taking_back import positions_before
from puzzles.mancala.position import Position
from solver.mancala.two_player import MancalaAnalyst

#: How many of a position's forerunners are followed up. Few, so that a dead end is soon left.
_WIDTH = 3


class Deepener:
    def __init__(
        self,
        analyst: MancalaAnalyst,
        random: Random,
        is_promising: Callable[[Position], bool],
        patience: int,
    ) -> None:
        """It ends only at promising positions, and takes back `patience` turns in all."""
        self._analyst, self._random, self._is_promising = analyst, random, is_promising
        self.patience = patience

    def deepened(self, position: Position, win_in: int, wanted: int) -> Iterator[Position]:
        """Longer wins with one key under each capture rule, and a main line through `position`."""
        longer = self._one_longer(position, win_in, is_last=win_in + 1 == wanted)
        if win_in + 1 == wanted:
            yield from longer
            return
        for each in islice(longer, _WIDTH):
            yield from self.deepened(each, win_in + 1, wanted)

    def _one_longer(self, position: Position, win_in: int, is_last: bool) -> Iterator[Position]:
        analyst = self._analyst
        for defenders in self._before(position):
            if not all(analyst.loses_within(each, win_in) for each in under_each_rule(defenders)):
                continue
            for solvers in self._before(defenders):
                if any(analyst.wins_within(each, win_in) for each in under_each_rule(solvers)):
                    continue
                if (not is_last or self._is_promising(solvers)) and not any(
                    self._has_second_key(each, win_in + 1) for each in under_each_rule(solvers)
                ):
                    yield solvers

    def _has_second_key(self, position: Position, win_in: int) -> bool:
        return any(islice(self._analyst.keys(position, win_in), 1, None))

    def _before(self, position: Position) -> list[Position]:
        if self.patience <= 0:
            return []
        self.patience -= 1
        positions = list(filter(looks_natural, positions_before(position)))
        self._random.shuffle(positions)
        return positions
