"""Showing why a move fails without showing the move that the player should have made."""

from collections.abc import Sequence
from typing import Any, Generic

from puzzles.two_player.rules import GameTurn, Move, Position, Rules
from solver.two_player.analyst import Analyst


class Secrets(Generic[GameTurn]):
    def __init__(self, rules: Rules[Any, GameTurn], turns: Sequence[GameTurn]) -> None:
        """The player's right turns. The first is the one that they are likeliest to look for."""
        self._rules = rules
        self._turns = turns

    @property
    def first_move(self) -> Move | None:
        return self._turns[0].move if self._turns else None

    def is_told(self, turn: GameTurn) -> bool:
        """By a later turn of the player's own."""
        return any(self._rules.repeats(turn, secret) for secret in self._turns)

    def is_told_by_opponent(self, turn: GameTurn) -> bool:
        return self._rules.shares_moves and self.is_told(turn)

    def is_hinted_by_opponent(self, turn: GameTurn) -> bool:
        return self._rules.shares_moves and self._rules.alike(turn.move, self.first_move)

    def discreet_start(self, line: Sequence[GameTurn]) -> Sequence[GameTurn]:
        """The opponent's answer, and what follows it as far as that tells no secret."""
        for place, turn in enumerate(line[1:], 1):
            if self.is_told(turn) if place % 2 else self.is_told_by_opponent(turn):
                return line[:place]
        return line

    def discreet_win(
        self, analyst: Analyst[Position, GameTurn], position: Position
    ) -> list[GameTurn]:
        """The opponent's fastest win, or a slower one if that would begin with a secret."""
        line = analyst.best_play(position, self.first_move)
        if not self.is_told_by_opponent(line[0]):
            return line
        others = (turn for turn in analyst.turns(position) if not self.is_told(turn))
        wins = filter(analyst.turn_wins, others)
        first = min(wins, key=lambda turn: analyst.turn_value(turn).turns, default=None)
        if first is None:
            return line
        return (
            [first] if first.result else [first, *analyst.best_play(first.after, self.first_move)]
        )
