"""A position with its main line: what themes, grades and explanations are all read from."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Generic

from puzzles.two_player.lines import Ply, plies, solvers_turns
from puzzles.two_player.rules import GameTurn, Position
from solver.two_player.analyst import Analyst


@dataclass(frozen=True)
class Study(Generic[Position, GameTurn]):
    analyst: Analyst[Position, GameTurn]
    position: Position
    #: Both sides' turns, from the key to the solver's last.
    line: Sequence[GameTurn]

    @property
    def win_in(self) -> int:
        return len(solvers_turns(self.line))

    @property
    def key(self) -> GameTurn:
        return self.line[0]

    @property
    def finish(self) -> GameTurn:
        return self.line[-1]

    @cached_property
    def plies(self) -> list[Ply[GameTurn]]:
        return list(plies(self.position, self.line))

    @property
    def own_plies(self) -> list[Ply[GameTurn]]:
        return [ply for ply in self.plies if ply.by_solver]

    @property
    def defences(self) -> list[GameTurn]:
        return [ply.turn for ply in self.plies if not ply.by_solver]

    @cached_property
    def tries(self) -> list[GameTurn]:
        """The other first moves that do not lose at once."""
        return self.besides_key(self.analyst.safe_turns(self.position))

    def besides_key(self, turns: Sequence[GameTurn]) -> list[GameTurn]:
        idea = self.analyst.rules.idea
        return [turn for turn in turns if idea(turn) != idea(self.key)]

    @cached_property
    def other_win(self) -> GameTurn | None:
        """A first move but the key that wins, however slowly, as far as the engine looks."""
        return next(filter(self.analyst.turn_wins, self.tries), None)
