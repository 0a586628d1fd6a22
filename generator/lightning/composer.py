"""Making, proving and grading Lightning puzzles."""

from collections.abc import Iterable, Mapping
from random import Random

from generator.games import Request
from generator.lightning.changes import changes
from generator.lightning.grading import GRADER
from generator.lightning.sources import Aim, LightningAnalyst, main_line, sound_positions
from generator.lightning.themes import THEMES, LightningStudy
from generator.lightning.words.coach import LightningCoach
from generator.two_player.composer import TwoPlayerComposer
from generator.two_player.repairs import Change
from puzzles.lightning.position import Position
from puzzles.lightning.record import LONGEST_PUZZLE, LightningPuzzle
from puzzles.lightning.turns import Turn
from solver.lightning.engine import LightningEngine
from solver.lightning.referee import SOLVER

#: One candidate's limit.
_NODES = 60_000_000


class LightningComposer(TwoPlayerComposer[Position, Turn, LightningPuzzle]):
    solver = SOLVER
    puzzle_type = LightningPuzzle
    themes = THEMES
    shares: Mapping[int, int] = {2: 3, 3: 4, 4: 3}
    grader = GRADER
    coach = LightningCoach
    longest_win = LONGEST_PUZZLE

    def sound_positions(
        self, request: Request, analyst: LightningAnalyst, win_in: int, random: Random
    ) -> Iterable[Position]:
        return sound_positions(analyst, Aim.drawn(request, win_in, random), random)

    def bounded_engine(self, horizon: int) -> LightningEngine:
        return LightningEngine(horizon, _NODES)

    def main_line(
        self, analyst: LightningAnalyst, position: Position, win_in: int
    ) -> LightningStudy:
        return main_line(analyst, position, win_in)

    def changes(self, position: Position) -> Iterable[Change]:
        return changes(position)


COMPOSER = LightningComposer()
