"""The composer of wins in N, for Kalah and Oware."""

from collections.abc import Iterable, Iterator, Mapping
from random import Random
from types import MappingProxyType
from typing import Any

from generator.games import Request
from generator.mancala.both_rules import (
    is_alike_under_each_rule,
    preferred_line,
    under_other_rule,
    why_not_both,
)
from generator.mancala.changes import changes
from generator.mancala.grading import MancalaGrader
from generator.mancala.interest import LONGEST_EASY_WIN, is_lively, is_really_easy
from generator.mancala.proving import MancalaProving
from generator.mancala.requests import ONLY_LENGTHS, grades_for
from generator.mancala.sources import Source
from generator.mancala.takings import MancalaStudy
from generator.mancala.themes import THEMES
from generator.mancala.words.coach import MancalaCoach
from generator.two_player.composer import TwoPlayerComposer
from generator.two_player.repairs import Change
from puzzles.errors import InputError
from puzzles.language import Phrase, listed, phrase
from puzzles.mancala.board import Variant
from puzzles.mancala.position import Position
from puzzles.mancala.record import LONGEST_OWARE_WIN, MancalaPuzzle
from puzzles.mancala.rules import Turn
from puzzles.mancala.two_player import RULES
from puzzles.mancala.varieties import KALAH, OWARE
from puzzles.record import Difficulty
from solver.deadline import Deadline
from solver.mancala.two_player import SOLVER, MancalaAnalyst, MancalaEngine

#: One candidate's limit, which does not depend on the clock.
_MOST_NODES = 60_000_000
#: For each N, no other first turn wins with so many turns more: in any puzzle, and in a daily one.
_MARGINS = {1: (0, 1), 2: (1, 2), 3: (1, 2), 4: (1, 2), 5: (0, 1), 6: (0, 1)}


class WinComposer(TwoPlayerComposer[Position, Turn, MancalaPuzzle]):
    """A request that names no variety gets Kalah."""

    solver = SOLVER
    puzzle_type = MancalaPuzzle
    themes = THEMES
    shares = MappingProxyType({1: 2, 2: 9, 3: 10, 4: 7, 5: 3, 6: 1})
    grader = MancalaGrader()
    coach = MancalaCoach
    proving = MancalaProving
    longest_win = 8

    def lengths_of(self, variety: str) -> list[int]:
        return [n for n in self.shares if variety != OWARE or n <= LONGEST_OWARE_WIN]

    def lengths_for(self, request: Request) -> list[int]:
        grades = set(grades_for(request))
        lengths = super().lengths_for(request)
        made = ONLY_LENGTHS.get((request.variety or KALAH, request.tag), lengths)
        graded = (n for n in lengths if grades.intersection(self.grader.possible_grades(n)))
        if fitting := [n for n in graded if n in made]:
            return fitting
        raise InputError(
            f"in the variety {request.variety or KALAH!r}, "
            f"the theme {request.tag!r} is not made as a win in {listed(lengths, 'or')}"
        )

    def longest_win_from(self, position: Position) -> int:
        return self.longest_win if position.variant.is_kalah else LONGEST_OWARE_WIN

    def variety_of(self, study: MancalaStudy) -> str:
        return KALAH if study.position.variant.is_kalah else OWARE

    def bounded_engine(self, horizon: int) -> MancalaEngine:
        return MancalaEngine(horizon, _MOST_NODES)

    def sound_positions(
        self, request: Request, analyst: MancalaAnalyst, win_in: int, random: Random
    ) -> Iterator[Position]:
        variant = Variant.OWARE if request.variety == OWARE else Variant.KALAH
        may_be_easy = win_in <= LONGEST_EASY_WIN and request.difficulty in (None, Difficulty.EASY)
        margin = _MARGINS[win_in][request.daily]
        source = Source(analyst, variant, win_in, request.tag, may_be_easy, margin, random)
        return source.positions()

    def main_line(self, analyst: MancalaAnalyst, position: Position, win_in: int) -> MancalaStudy:
        return preferred_line(analyst, position, win_in)

    def is_worth_showing(self, request: Request, study: MancalaStudy) -> bool:
        if self.grader.grade(study) is Difficulty.EASY and not is_really_easy(study):
            return False
        return is_lively(study) and any(THEMES.shown(study)) and is_alike_under_each_rule(study)

    def own_fields(self, study: MancalaStudy, thorough: bool) -> Mapping[str, Any]:
        return {"both_rules": study.position.variant.is_kalah and not why_not_both(study)}

    def changes(self, position: Position) -> Iterable[Change]:
        return (change for change in changes(position) if not RULES.why_no_win(change.after))

    def why_not_daily(self, puzzle: MancalaPuzzle, deadline: Deadline) -> Phrase:
        if not (fault := why_not_both(self._study(puzzle, deadline))):
            return phrase(
                "It does not suit the calendar until its record claims both_rules, which holds."
            )
        return phrase(
            "It does not suit the calendar: a daily puzzle must hold under both capture rules, "
            "and under {rules} this has a fault ({fault}).",
            rules=str(under_other_rule(puzzle.position).variant),
            fault=fault,
        )


WIN_COMPOSER = WinComposer()
