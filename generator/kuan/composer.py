"""Kuan's composer. Explanations and hints need only the search, so OR-Tools is imported late."""

from collections.abc import Iterator, Mapping
from itertools import islice
from random import Random
from types import MappingProxyType
from typing import Any

from generator.findings import Flaw
from generator.games import Request, RequestOption
from generator.kuan.changes import changes
from generator.kuan.naturalness import looks_natural, might_arise
from generator.kuan.proving import KuanProving
from generator.kuan.sources import DEFAULT_SOURCE, LATE_THEMES, SOURCES, sound_positions
from generator.kuan.themes import THEMES, KuanStudy
from generator.kuan.words.coach import KuanCoach
from generator.two_player.composer import TwoPlayerComposer
from generator.two_player.repairs import Change
from puzzles.errors import InputError
from puzzles.kuan.key_kinds import KeyKind, key_kind
from puzzles.kuan.record import KuanPuzzle
from puzzles.kuan.rules import Position, Turn
from puzzles.language import Phrase, listed, phrase
from solver.deadline import Deadline
from solver.kuan.search import Search
from solver.kuan.two_player import SOLVER, KuanAnalyst, KuanEngine

_FEWEST_TRIES_WORTH_SHOWING = 3

# One candidate's limits, none of which depends on the clock.
_MOST_NODES = 1_500_000
_POSITIONS_WEIGHED = 80
_HISTORY_EFFORT = 0.3

#: With fewer stones than this, a history is found sooner than a win.
_STONES_FOR_A_QUICK_SEARCH = 7

_TAKING_NOTHING = ("quiet-key", "restraint")


class KuanComposer(TwoPlayerComposer[Position, Turn, KuanPuzzle]):
    solver = SOLVER
    puzzle_type = KuanPuzzle
    themes = THEMES
    shares = MappingProxyType({1: 3, 2: 8, 3: 9, 4: 8, 5: 3, 6: 1})
    coach = KuanCoach
    proving = KuanProving

    def options(self) -> dict[str, RequestOption]:
        source = RequestOption("Where positions come from.", tuple(SOURCES), DEFAULT_SOURCE)
        return super().options() | {"source": source}

    def check_request(self, request: Request) -> None:
        if (source := _source(request)) not in SOURCES:
            raise InputError(f"the source must be {listed(SOURCES, 'or')}, not {source!r}")
        if request.tag in _TAKING_NOTHING and request.variety not in (None, KeyKind.NO_CAPTURE):
            raise InputError(
                f"the key of the theme {request.tag!r} takes nothing, "
                f"so it is never of the variety {request.variety!r}"
            )
        super().check_request(request)

    def bounded_engine(self, horizon: int) -> KuanEngine:
        return KuanEngine(Search(table_mb=8, use_book=False, max_nodes=_MOST_NODES))

    def sound_positions(
        self, request: Request, analyst: KuanAnalyst, win_in: int, random: Random
    ) -> Iterator[Position]:
        aims = [name for name in THEMES.possible(win_in) if win_in > 2 or name not in LATE_THEMES]
        aim = request.tag or random.choice(aims)
        positions = sound_positions(_source(request), analyst, win_in, aim, random)
        for position in islice(filter(looks_natural, positions), _POSITIONS_WEIGHED):
            if len(safe := analyst.safe_turns(position)) <= _FEWEST_TRIES_WORTH_SHOWING:
                continue
            if not request.daily or len(list(islice(filter(analyst.turn_wins, safe), 2))) == 1:
                yield position

    def own_fields(self, study: KuanStudy, thorough: bool) -> Mapping[str, Any] | Phrase:
        from solver.kuan.history import find_history

        effort = None if thorough else _HISTORY_EFFORT
        history = find_history(study.position, study.analyst.deadline, effort=effort)
        if history is None:
            return phrase("no legal game leads to the position")
        return {"only_win": not study.other_win, "history": history}

    def own_flaws(self, position: Position, deadline: Deadline) -> Iterator[Flaw]:
        from solver.kuan.history import has_history

        if not has_history(position, deadline):
            text = phrase("No legal game leads from the empty board to these stones and stocks.")
            yield Flaw(kind="no-history", text=text)

    def is_slow_to_search(self, position: Position) -> bool:
        return position.stone_count < _STONES_FOR_A_QUICK_SEARCH

    def changes(self, position: Position) -> list[Change]:
        return changes(position)

    def is_worth_proving(self, position: Position) -> bool:
        return might_arise(position)

    def why_not_daily(self, puzzle: KuanPuzzle, deadline: Deadline) -> Phrase:
        if not (other := self._study(puzzle, deadline).other_win):
            return super().why_not_daily(puzzle, deadline)
        return phrase(
            "It does not suit the calendar: {move} also wins, more slowly, "
            "and a daily puzzle’s key must be the only move that wins.",
            move=other.move,
        )

    def lengths_of(self, variety: str) -> list[int]:
        return [length for length in self.shares if length > 1]

    def variety_of(self, study: KuanStudy) -> str:
        return key_kind(study.key) if study.win_in > 1 else ""


def _source(request: Request) -> str:
    return request.options.get("source") or DEFAULT_SOURCE


COMPOSER = KuanComposer()
