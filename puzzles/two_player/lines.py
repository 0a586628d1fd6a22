"""Lines of play. Who made a turn, and who has won, are worked out here and nowhere else."""

from collections.abc import Iterable, Iterator, Sequence
from typing import Any, Generic, NamedTuple

from puzzles.two_player.rules import GameTurn, Move, Result, Turn


class Ply(NamedTuple, Generic[GameTurn]):
    """A turn in its place in a line. The solver is the player who begins the line."""

    place: int
    before: Any
    turn: GameTurn
    by_solver: bool
    #: How many turns the solver had made before this one.
    made: int


def plies(position: object, line: Iterable[GameTurn]) -> Iterator[Ply[GameTurn]]:
    by_solver, made = True, 0
    for place, turn in enumerate(line):
        yield Ply(place, position, turn, by_solver, made)
        position, made, by_solver = turn.after, made + by_solver, not by_solver


def solvers_turns(line: Sequence[Move]) -> Sequence[Move]:
    return line[::2]


def ends_with_solver(line: Sequence[object]) -> bool:
    return len(line) % 2 == 1


def result_for_solver(line: Sequence[Turn]) -> Result | None:
    """None while the game goes on. The last to move need not be the winner."""
    result = line[-1].result if line else None
    return result.for_opponent if result and not ends_with_solver(line) else result
