"""Kalah one sowing at a time, by the plain rules. A margin is from the side of whoever moves."""

from collections.abc import Callable
from typing import NamedTuple, TypeVar

from puzzles.mancala.board import STORE, THEIR_STORE, own_row, swept, their_row, turned
from puzzles.mancala.position import Position
from puzzles.mancala.sowing import legal_pits, sow

Value = TypeVar("Value", int, float)


class Step(NamedTuple):
    pit: int
    #: From the side of whoever moves next. At the end of the game, the rows are swept.
    after: Position
    again: bool
    is_last: bool

    def margin(self, value: Callable[[Position], Value]) -> Value:
        """For the player who sowed, given the value of unfinished positions."""
        later = self.after.lead if self.is_last else value(self.after)
        return later if self.again else -later


def step(position: Position, pit: int) -> Step:
    sowing = sow(position.variant, position.seeds, pit)
    is_last = not any(own_row(sowing.seeds)) or not any(their_row(sowing.seeds))
    again = sowing.last == STORE and not is_last
    seeds = swept(sowing.seeds) if is_last else sowing.seeds
    return Step(pit, Position(position.variant, seeds if again else turned(seeds)), again, is_last)


def steps(position: Position) -> list[Step]:
    return [step(position, pit) for pit in legal_pits(position.variant, position.seeds)]


def margin_of(position: Position, share: int) -> int:
    """If the mover ends up with this share of the seeds in play."""
    return position.lead + 2 * share - position.in_play


def share_of(position: Position, margin: int) -> int:
    return (margin - position.lead + position.in_play) // 2


def without_stores(position: Position) -> Position:
    seeds = list(position.seeds)
    seeds[STORE] = seeds[THEIR_STORE] = 0
    return Position(position.variant, tuple(seeds))
