"""Judging attempts at Lightning puzzles."""

from puzzles.lightning.position import Position
from puzzles.lightning.record import LONGEST_PUZZLE
from puzzles.lightning.rules import RULES
from puzzles.lightning.turns import Turn
from solver.lightning.engine import LightningEngine
from solver.lightning.wording import LightningWording
from solver.two_player.referee import TwoPlayerReferee
from solver.two_player.solver import Solver


class LightningSolver(Solver[Position, Turn]):
    def engine(self, horizon: int, position: Position | None = None) -> LightningEngine:
        return LightningEngine(horizon)


SOLVER = LightningSolver(RULES, LightningWording(), LONGEST_PUZZLE)
REFEREE = TwoPlayerReferee(SOLVER)
