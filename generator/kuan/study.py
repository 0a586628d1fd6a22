"""A position with its main line: what themes, grades and explanations are all read from."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

from puzzles.kuan.rules import Position, Turn
from solver.kuan.analysis import Analyst


@dataclass(frozen=True)
class Study:
    analyst: Analyst
    position: Position
    #: Both sides' turns, from the key to the winning move.
    line: Sequence[Turn]

    @property
    def win_in(self) -> int:
        return len(self.line) // 2 + 1

    @property
    def key(self) -> Turn:
        return self.line[0]

    @property
    def finish(self) -> Turn:
        return self.line[-1]

    def before(self, index: int) -> Position:
        """The position in which a turn of the line is played."""
        return [self.position, *(turn.after for turn in self.line[:-1])][index]

    @cached_property
    def tries(self) -> list[Turn]:
        """The other first moves that do not lose at once."""
        safe = self.analyst.safe_turns(self.position)
        return [turn for turn in safe if turn.move != self.key.move]

    @cached_property
    def other_win(self) -> Turn | None:
        """A first move but the key that wins, however slowly."""
        return next(filter(self.analyst.turn_wins, self.tries), None)
