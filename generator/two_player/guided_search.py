"""The plain search, trying first the moves that a fast engine likes."""

from collections.abc import Callable, Iterator

from puzzles.two_player.rules import Position, Turn
from solver.deadline import Deadline
from solver.two_player.engine import Engine
from solver.two_player.plain_search import PlainSearch, Results


class GuidedSearch(PlainSearch[Position]):
    """Every answer still comes from the plain rules: a guide that is wrong only slows it down."""

    def __init__(self, guide: Engine[Position]) -> None:
        super().__init__(guide.rules, guide.horizon)
        self._guide = guide

    def _attacks(self, position: Position, turns: int, deadline: Deadline) -> Iterator[Results]:
        def seems_to_win(turn: Turn) -> bool:
            return self._guide.loses_within(turn.after, turns - 1, deadline)

        moves = super()._attacks(position, turns, deadline)
        is_won = self._guide.wins_within(position, turns, deadline)
        return _likeliest_first(list(moves), seems_to_win) if is_won else moves

    def _defences(self, position: Position, turns: int, deadline: Deadline) -> Iterator[Results]:
        def seems_to_hold(turn: Turn) -> bool:
            return not self._guide.wins_within(turn.after, turns, deadline)

        moves = super()._defences(position, turns, deadline)
        is_held = turns > 0 and not self._guide.loses_within(position, turns, deadline)
        return _likeliest_first(list(moves), seems_to_hold) if is_held else moves

    def _may_win(self, position: Position, turns: int, deadline: Deadline) -> bool:
        return turns > 0 and self._guide.wins_within(position, turns, deadline)


def _likeliest_first(moves: list[Results], is_liked: Callable[[Turn], bool]) -> Iterator[Results]:
    """Those that end the game cost nothing to judge, and those that take most leave least to do."""
    others = []
    for results in sorted(moves, key=lambda results: (not results[0].result, -results[0].gain)):
        if all(turn.result or is_liked(turn) for turn in results):
            yield results
        else:
            others.append(results)
    yield from others
