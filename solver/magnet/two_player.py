"""Magnet's compiled search, as the two-player core asks for it."""

from array import array

from puzzles.hexagon import CENTRE
from puzzles.magnet.position import Position, king_of
from puzzles.magnet.rules import RULES
from puzzles.magnet.turns import Turn
from solver.deadline import Deadline
from solver.magnet.kernels import layout
from solver.magnet.wording import WORDING
from solver.two_player.analyst import Analyst
from solver.two_player.compiled_engine import CompiledEngine
from solver.two_player.solver import Solver
from solver.workspace import OWN_WORDS

#: The longest puzzle's turns, so that the analysis page can show its win.
HORIZON = 3

MagnetAnalyst = Analyst[Position, Turn]


class MagnetEngine(CompiledEngine[Position]):
    rules = RULES
    kernel_name = "solver.magnet.kernels.search:attacker_wins"
    entry_words = layout.ENTRY_WORDS

    def ends_in_sight(self, position: Position, deadline: Deadline) -> bool:
        """Nobody is made to end the game, unless the other king is on the centre."""
        return king_of(position.theirs) == CENTRE and super().ends_in_sight(position, deadline)

    def attacker_wins(
        self, position: Position, attacks: int, turns: int, deadline: Deadline
    ) -> bool:
        words = self.workspace.words
        while len(words) < OWN_WORDS + (2 * turns + 2) * layout.FRAME_WORDS:
            words.extend(layout.NEW_FRAME)
        for first, army in zip((layout.OWN, layout.THEIRS), position, strict=True):
            start = OWN_WORDS + first
            words[start : start + 1 + len(army)] = array("q", layout.army_words(army))
        return bool(self.workspace.run(self.kernel, deadline, 0, attacks, turns))


class MagnetSolver(Solver[Position, Turn]):
    def engine(self, horizon: int, position: Position | None = None) -> MagnetEngine:
        return MagnetEngine(horizon)


SOLVER = MagnetSolver(RULES, WORDING, horizon=HORIZON)
