"""A two-player game as the `solver` layer has it: its rules, its wording and its engine."""

from typing import Generic

from puzzles.two_player.rules import GameTurn, Position, Rules
from solver.deadline import NO_DEADLINE, Deadline
from solver.two_player.analyst import Analyst
from solver.two_player.engine import Engine
from solver.two_player.plain_search import PlainSearch
from solver.two_player.wording import Wording


class Solver(Generic[Position, GameTurn]):
    """A game with a fast engine overrides `engine`, which must load nothing until it is asked."""

    def __init__(
        self,
        rules: Rules[Position, GameTurn],
        wording: Wording[GameTurn] | None = None,
        horizon: int = 3,
    ) -> None:
        """Values look `horizon` turns of each side ahead, or as far as a puzzle is long."""
        self.rules = rules
        self.wording = wording or Wording()
        self.horizon = horizon

    def engine(self, horizon: int, position: Position | None = None) -> Engine[Position]:
        """Given a position, it will be asked only about that and what follows from it."""
        return PlainSearch(self.rules, horizon)

    def analyst(
        self, position: Position, win_in: int, deadline: Deadline = NO_DEADLINE
    ) -> Analyst[Position, GameTurn]:
        return Analyst(self.engine(max(self.horizon, win_in), position), deadline)

    def warm_up(self) -> None:
        self.engine(self.horizon).load()
