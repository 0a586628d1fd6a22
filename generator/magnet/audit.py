"""The plain search, made quick enough to check a win in 3 with a hundred turns at every ply.

Every turn comes from the plain rules. Unlike the engine, it tries every choice of promotions.
"""

from collections.abc import Iterator

from generator.two_player.guided_search import GuidedSearch
from puzzles.hexagon import POINTS
from puzzles.magnet.position import Position
from puzzles.magnet.rules import winning_turns
from puzzles.magnet.turns import turns_at
from puzzles.two_player.rules import Result
from solver.deadline import Deadline
from solver.two_player.engine import Engine
from solver.two_player.plain_search import Results


class MagnetAudit(GuidedSearch[Position]):
    def __init__(self, guide: Engine[Position]) -> None:
        super().__init__(guide)
        #: The points of the latest defences that held come first.
        self._magnets = list(POINTS)

    def wins_within(self, position: Position, turns: int, deadline: Deadline) -> bool:
        if turns == 1:
            return any(winning_turns(position))
        return super().wins_within(position, turns, deadline)

    def wins_outright(self, position: Position, deadline: Deadline) -> bool:
        return any(turn.result is Result.WIN for turn in winning_turns(position))

    def loses_within(self, position: Position, turns: int, deadline: Deadline) -> bool:
        if turns > 1:
            return super().loses_within(position, turns, deadline)
        for (turn,) in self._moves(position, deadline):
            if not self._turn_loses(turn, turns, deadline):
                self._magnets.remove(turn.move.magnet)
                self._magnets.insert(0, turn.move.magnet)
                return False
        return True

    def _moves(self, position: Position, deadline: Deadline) -> Iterator[Results]:
        """One for each position that can be reached."""
        deadline.check()
        reached = set()
        for magnet in tuple(self._magnets):
            for turn in turns_at(position, magnet):
                if turn.after not in reached:
                    reached.add(turn.after)
                    yield [turn]
