"""Proving a record: by the plain rules, then by the game's engine, then by an audit of that."""

from collections.abc import Iterable, Iterator
from typing import Generic, TypeVar

from generator.findings import Proof
from generator.two_player.faults import main_line_faults, position_faults, solution_faults
from generator.two_player.guided_search import GuidedSearch
from generator.two_player.study import Study
from generator.two_player.themes import Themes
from puzzles.errors import UndecidedError
from puzzles.language import Phrase, phrase
from puzzles.two_player.record import TwoPlayerPuzzle
from puzzles.two_player.rules import GameTurn, Position
from solver.two_player.analyst import Analyst
from solver.two_player.engine import Engine
from solver.two_player.plain_search import PlainSearch
from solver.two_player.strategy import LARGEST_STRATEGY, gap_by_rules, winning_strategy

GamePuzzle = TypeVar("GamePuzzle", bound=TwoPlayerPuzzle)


class Proving(Generic[Position, GameTurn, GamePuzzle]):
    """A game overrides the hooks for the fields that it adds, or for an audit of its own."""

    #: What `audit` asks, as `verify` names it.
    auditor = PlainSearch.name

    def __init__(self, themes: Themes) -> None:
        self._themes = themes

    def record_faults(self, puzzle: GamePuzzle) -> Iterable[Phrase]:
        """What the rules can say against the game's own fields."""
        return ()

    def false_claims(
        self, puzzle: GamePuzzle, study: Study[Position, GameTurn]
    ) -> Iterable[Phrase]:
        """What the engine can say against them."""
        return ()

    def audit(self, study: Study[Position, GameTurn], largest_strategy: int) -> str | None:
        """Why something other than the engine does not believe the puzzle, or None.

        The plain search is asked all that a fast engine was, and the rules check the strategy.
        """
        analyst, position, win_in = study.analyst, study.position, study.win_in
        is_fast = not isinstance(analyst.engine, PlainSearch)
        if is_fast and (doubt := second_opinion(study, GuidedSearch(analyst.engine))):
            return doubt
        strategy = winning_strategy(analyst, position, study.key, win_in, largest_strategy)
        return gap_by_rules(analyst.rules, position, win_in, strategy, analyst.deadline)

    def prove(
        self,
        analyst: Analyst[Position, GameTurn],
        puzzle: GamePuzzle,
        largest_strategy: int = LARGEST_STRATEGY,
    ) -> Proof:
        """Raises `UndecidedError` at a limit, unless a fault has been found by then."""
        line_faults = list(solution_faults(puzzle))
        plain_faults = (*line_faults, *self.record_faults(puzzle), *self._unknown_themes(puzzle))
        try:
            found = list(position_faults(analyst, puzzle.position, puzzle.win_in))
            if not found and not line_faults:
                study = Study(analyst, puzzle.position, puzzle.main_line())
                found = main_line_faults(study, puzzle.win_in) or [
                    *self.false_claims(puzzle, study),
                    *self._false_themes(puzzle, study),
                ]
        except UndecidedError:
            if not plain_faults:
                raise
            return Proof(plain_faults, ("rules",))
        engines = ("rules", analyst.engine.name)
        if found or plain_faults:
            return Proof((*found, *plain_faults), engines)
        doubt = self.audit(study, largest_strategy)
        faults = (_disagreement(doubt),) if doubt else ()
        return Proof(faults, tuple(dict.fromkeys((*engines, self.auditor))))

    def _unknown_themes(self, puzzle: GamePuzzle) -> Iterator[Phrase]:
        for theme in puzzle.themes:
            if theme not in self._themes.by_name:
                yield phrase("{theme} is not a known theme", theme=repr(theme[:40]))

    def _false_themes(
        self, puzzle: GamePuzzle, study: Study[Position, GameTurn]
    ) -> Iterator[Phrase]:
        for theme in puzzle.themes:
            if theme in self._themes.by_name and not self._themes.shows(study, theme):
                yield phrase("false theme: the solution does not show {theme}", theme=repr(theme))


def second_opinion(study: Study[Position, GameTurn], engine: Engine[Position]) -> Phrase | None:
    """The first fault that another engine finds in the position or its main line."""
    again = Study(Analyst(engine, study.analyst.deadline), study.position, study.line)
    faults = [*position_faults(again.analyst, study.position, study.win_in)]
    return next(iter(faults or main_line_faults(again, study.win_in)), None)


def _disagreement(doubt: str) -> Phrase:
    return phrase(
        "the search and the audit disagree, which is a bug in Trikuan: "
        "the search claims a winning strategy, but {doubt}",
        doubt=doubt,
    )
