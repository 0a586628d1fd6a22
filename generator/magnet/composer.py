"""The composer of Magnet's wins in 1 to 3."""

from collections.abc import Iterable, Iterator, Mapping
from random import Random
from types import MappingProxyType
from typing import Any

from generator.findings import Flaw
from generator.games import Request
from generator.magnet.changes import changes
from generator.magnet.grading import MagnetGrader
from generator.magnet.interest import is_worth_solving
from generator.magnet.lines import plain_line
from generator.magnet.proving import MagnetProving, doubt_as_flaw, doubtful_lines, first_doubt
from generator.magnet.sources import economical_positions
from generator.magnet.themes import THEMES, MagnetStudy
from generator.magnet.words.coach import MagnetCoach
from generator.two_player.composer import TwoPlayerComposer
from generator.two_player.repairs import Change
from generator.two_player.soundness import is_sound
from puzzles.language import Phrase
from puzzles.magnet.position import Position
from puzzles.magnet.record import MagnetPuzzle
from puzzles.magnet.turns import Turn
from solver.deadline import Deadline
from solver.magnet.two_player import SOLVER, MagnetAnalyst, MagnetEngine

#: One candidate's limit, which does not depend on the clock.
_MOST_NODES = 100_000_000


class MagnetComposer(TwoPlayerComposer[Position, Turn, MagnetPuzzle]):
    solver = SOLVER
    puzzle_type = MagnetPuzzle
    themes = THEMES
    shares = MappingProxyType({1: 1, 2: 5, 3: 4})
    grader = MagnetGrader()
    coach = MagnetCoach
    proving = MagnetProving
    #: Each turn more makes the audit tens of times as slow.
    longest_win = 3

    def bounded_engine(self, horizon: int) -> MagnetEngine:
        return MagnetEngine(horizon, _MOST_NODES)

    def sound_positions(
        self, request: Request, analyst: MagnetAnalyst, win_in: int, random: Random
    ) -> Iterator[Position]:
        return economical_positions(analyst, win_in, request.tag, random)

    def main_line(self, analyst: MagnetAnalyst, position: Position, win_in: int) -> MagnetStudy:
        return plain_line(analyst, position, win_in)

    def is_worth_showing(self, request: Request, study: MagnetStudy) -> bool:
        is_usual = self.grader.grade(study) in self.grader.possible_grades(study.win_in)
        return is_usual and is_worth_solving(study)

    def own_fields(self, study: MagnetStudy, thorough: bool) -> Mapping[str, Any] | Phrase:
        return first_doubt(study) or {}

    def own_flaws(self, position: Position, deadline: Deadline) -> Iterator[Flaw]:
        analyst = self.solver.analyst(position, self.longest_win, deadline)
        if not (win_in := analyst.fastest_win(position, self.longest_win)):
            return
        lines = [[key] for key in analyst.keys(position, win_in) if key.is_doubtful]
        if not lines and is_sound(analyst, position, win_in):
            lines = list(doubtful_lines(self.main_line(analyst, position, win_in)))
        yield from map(doubt_as_flaw, lines[:1])

    def changes(self, position: Position) -> Iterable[Change]:
        return changes(position)


COMPOSER = MagnetComposer()
