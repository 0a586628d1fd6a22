"""Lengthening wins from play by taking turns back, for puzzles that play seldom throws up."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import islice
from random import Random

from generator.mancala.both_rules import under_each_rule
from generator.mancala.interest import FULLEST_STORE, LARGEST_LEAD, looks_natural
from generator.mancala.taking_back import positions_before
from puzzles.mancala.board import STORE, own_row
from puzzles.mancala.position import Position
from puzzles.mancala.rules import each_turn
from solver.mancala.two_player import MancalaAnalyst

#: How many wins of each length are followed up, and how many of those may share a sequel.
_BEAM, _SIBLINGS = 24, 5
#: How many defences are taken back from one position.
_DEFENCES = 12
#: With more seeds in play than this, few wins are long. A pair of turns stores about so many.
_ROOMY, _STORED_A_MOVE = 18, 2


@dataclass(frozen=True)
class Deepener:
    analyst: MancalaAnalyst
    wanted: int
    random: Random

    def deepened(self, wins: Iterable[Position], win_in: int) -> Iterator[Position]:
        """Longer wins, with one key under each capture rule, whose line leads to one of these."""
        beam = self._likeliest(wins, win_in)
        families = (islice(self._one_longer(each, win_in), _SIBLINGS) for each in beam)
        longer = (each for family in families for each in family)
        return longer if win_in + 1 == self.wanted else self.deepened(longer, win_in + 1)

    def _likeliest(self, wins: Iterable[Position], win_in: int) -> list[Position]:
        """Those that could lead back to a close game with choices in it."""
        left = self.wanted - win_in

        def doubt(position: Position) -> float:
            excesses = (
                position.in_play - _ROOMY + _STORED_A_MOVE * left,
                position.lead - LARGEST_LEAD,
                2 * (position.seeds[STORE] - FULLEST_STORE),
                2 * (own_row(position.seeds).count(0) - 3),
            )
            return sum(max(0, each) for each in excesses) + 2 * self.random.random()

        return sorted(dict.fromkeys(wins), key=doubt)[:_BEAM]

    def _one_longer(self, position: Position, win_in: int) -> Iterator[Position]:
        analyst = self.analyst
        for defenders in self._before(position)[:_DEFENCES]:
            if not all(analyst.loses_within(each, win_in) for each in under_each_rule(defenders)):
                continue
            for solvers in self._before(defenders):
                both = under_each_rule(solvers)
                if any(analyst.wins_within(each, win_in) for each in both):
                    continue
                if not any(self._has_second_key(each, win_in + 1) for each in both):
                    yield solvers

    def _has_second_key(self, position: Position, win_in: int) -> bool:
        keys = (turn for turn in each_turn(position) if self.analyst.turn_wins_within(turn, win_in))
        return any(islice(keys, 1, None))

    def _before(self, position: Position) -> list[Position]:
        """Roughly those first whose turn takes least, which keeps the seeds in play few."""
        positions = filter(looks_natural, positions_before(position))
        return sorted(positions, key=lambda each: each.in_play + 4 * self.random.random())
