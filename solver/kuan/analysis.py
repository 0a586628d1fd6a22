"""A problemist's questions about a position, put to the search under one deadline."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from functools import lru_cache

from puzzles.kuan.rules import Move, Position, Turn, legal_moves, pincers, play, winning_moves
from solver.deadline import NO_DEADLINE, Deadline
from solver.kuan.scores import value_before
from solver.kuan.search import Search


@lru_cache(maxsize=256)
def turns_from(position: Position) -> tuple[Turn, ...]:
    return tuple(play(position, move) for move in legal_moves(position))


def pincers_first(position: Position) -> list[Turn]:
    return sorted(turns_from(position), key=lambda turn: -len(turn.taken))


def _in_order_of_preference(position: Position, avoided_cell: int | None) -> Iterator[Turn]:
    """Played only when wanted, since one of the first is usually good enough."""

    def rank(move: Move) -> tuple[bool, int]:
        return move.cell == avoided_cell, -sum(map(len, pincers(position, move)))

    return (play(position, move) for move in sorted(legal_moves(position), key=rank))


def wins_at_once(position: Position) -> list[Turn]:
    return [play(position, move) for move in winning_moves(position)]


def after_a_pass(position: Position) -> Position:
    """The rules allow no pass, but imagining one shows what is threatened."""
    return replace(position, mover=position.opponent, opponent=position.mover)


def threats(position: Position) -> list[Turn]:
    """The wins at once that the player who has just moved would have with a second move."""
    return wins_at_once(after_a_pass(position))


@dataclass(frozen=True)
class Analyst:
    """Every method raises `UndecidedError` at the deadline or at the search's node limit."""

    search: Search
    deadline: Deadline = NO_DEADLINE

    @classmethod
    def sized_for(cls, position: Position, deadline: Deadline = NO_DEADLINE) -> "Analyst":
        stones = position.stone_count
        return cls(Search(table_mb=2 if stones >= 9 else 8 if stones >= 7 else 32), deadline)

    def value(self, position: Position) -> int:
        return self.search.value(position, deadline=self.deadline)

    def wins(self, position: Position) -> bool:
        return self.search.wins(position, deadline=self.deadline)

    def wins_within(self, position: Position, moves: int) -> bool:
        return moves > 0 and self.search.wins_within(position, moves, deadline=self.deadline)

    def loses_within(self, position: Position, moves: int) -> bool:
        return moves > 0 and self.search.loses_within(position, moves, deadline=self.deadline)

    def fastest_win(self, position: Position, most: int) -> int | None:
        """The position's value, if the mover wins within so many moves."""
        lengths = range(1, most + 1)
        return next((moves for moves in lengths if self.wins_within(position, moves)), None)

    def wins_in_exactly(self, position: Position, moves: int) -> bool:
        return not self.wins_within(position, moves - 1) and self.wins_within(position, moves)

    def threatens(self, turn: Turn) -> bool:
        """Whether `threats` would find any after the turn, at a fraction of its cost."""
        passed = after_a_pass(turn.after)
        return passed.mover.total > 0 and self.wins_within(passed, 1)

    def turn_value(self, turn: Turn) -> int:
        return 1 if turn.win else value_before(self.value(turn.after))

    def turn_wins(self, turn: Turn) -> bool:
        return bool(turn.win) or not self.wins(turn.after)

    def turn_wins_within(self, turn: Turn, moves: int) -> bool:
        """The count includes the turn's own move."""
        return bool(turn.win) or self.loses_within(turn.after, moves - 1)

    def survives(self, turn: Turn, moves: int) -> bool:
        """Whether the opponent needs more than so many moves to win after the turn."""
        return bool(turn.win) or not self.wins_within(turn.after, moves)

    def keeping_value(self, turns: Iterable[Turn], value: int) -> Iterator[Turn]:
        """From a position of this value, the fastest wins or else the longest defences."""
        if value > 0:
            return (turn for turn in turns if self.turn_wins_within(turn, value))
        return (turn for turn in turns if self.survives(turn, -value - 1))

    def best_turns(self, position: Position, value: int) -> Iterator[Turn]:
        return self.keeping_value(turns_from(position), value)

    def safe_turns(self, position: Position) -> list[Turn]:
        """The turns that do not let the opponent win at once."""
        return [turn for turn in turns_from(position) if self.survives(turn, 1)]

    def best_play(self, position: Position, avoided_cell: int | None = None) -> list[Turn]:
        """Both sides' best moves to the end, pincers first, and off one cell where they can be."""
        line: list[Turn] = []
        value = self.value(position)
        while value:
            choices = _in_order_of_preference(position, avoided_cell)
            line.append(next(self.keeping_value(choices, value)))
            position, value = line[-1].after, 1 - value if value > 0 else -value
        return line
