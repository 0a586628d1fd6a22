"""What a position or a turn is worth with best play."""

from typing import NamedTuple

from puzzles.two_player.rules import Result

_RANKS = {Result.LOSS: 0, Result.DRAW: 1, None: 2, Result.WIN: 3}


class Value(NamedTuple):
    #: For the mover. None if neither side wins within the engine's horizon.
    result: Result | None
    #: How many turns the winner needs. It is 0 if the loser's own turn ends the game.
    turns: int = 0

    @classmethod
    def of_ending(cls, result: Result) -> "Value":
        """The value of a turn that ends the game."""
        return cls(result, int(result is Result.WIN))

    @property
    def merit(self) -> tuple[int, int]:
        """Sorts values from the quickest loss up to the quickest win."""
        return _RANKS[self.result], -self.turns if self.result is Result.WIN else self.turns

    def before(self) -> "Value":
        """The value of a turn that leaves the opponent a position of this value."""
        return Value(
            self.result and self.result.for_opponent, self.turns + (self.result is Result.LOSS)
        )

    def after_best_turn(self) -> "Value":
        """The value of the opponent's position after a turn that keeps this one."""
        return Value(
            self.result and self.result.for_opponent, self.turns - (self.result is Result.WIN)
        )
