"""Kuan's search as the two-player core asks for it."""

from puzzles.kuan.rules import Move, Position, Turn
from puzzles.kuan.two_player import RULES
from puzzles.two_player.rules import Result
from solver.deadline import Deadline
from solver.kuan.search import DEFAULT_TABLE_MB, Search
from solver.kuan.wording import KuanWording
from solver.two_player.analyst import Analyst
from solver.two_player.engine import Engine
from solver.two_player.solver import Solver
from solver.two_player.values import Value

#: No game has more moves of one player, so every value is exact.
HORIZON = 10

KuanAnalyst = Analyst[Position, Turn]


class KuanEngine(Engine[Position]):
    """Kuan has no draws and no move that loses by itself, which answers some questions sooner."""

    def __init__(self, search: Search) -> None:
        super().__init__(RULES, HORIZON)
        self.search = search

    def wins_within(self, position: Position, turns: int, deadline: Deadline) -> bool:
        return self.search.wins_within(position, turns, deadline=deadline)

    def loses_within(self, position: Position, turns: int, deadline: Deadline) -> bool:
        return turns > 0 and self.search.loses_within(position, turns, deadline=deadline)

    def value(self, position: Position, deadline: Deadline) -> Value:
        value = self.search.value(position, deadline=deadline)
        return Value(Result.WIN if value > 0 else Result.LOSS, abs(value))

    def result(self, position: Position, deadline: Deadline) -> Result:
        return Result.WIN if self.search.wins(position, deadline=deadline) else Result.LOSS

    def wins_outright(self, position: Position, deadline: Deadline) -> bool:
        return self.search.wins_within(position, 1, deadline=deadline)

    def best_move(self, position: Position, deadline: Deadline) -> Move:
        return self.search.best_move(position, deadline=deadline)

    def load(self) -> None:
        self.search.load_engine()


class KuanSolver(Solver[Position, Turn]):
    def engine(self, horizon: int, position: Position | None = None) -> KuanEngine:
        stones = position.stone_count if position else 0
        return KuanEngine(Search(2 if stones >= 9 else 8 if stones >= 7 else DEFAULT_TABLE_MB))

    def warm_up(self) -> None:
        Search(table_mb=1).load_engine()


SOLVER = KuanSolver(RULES, KuanWording(), HORIZON)
