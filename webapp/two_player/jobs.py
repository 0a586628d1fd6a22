"""What the analysis page asks of the workers."""

from collections.abc import Sequence
from contextlib import suppress
from functools import cache
from typing import Any

from puzzles.errors import UndecidedError
from puzzles.two_player.rules import Move
from solver.deadline import Deadline
from solver.two_player.analyst import Analyst
from solver.two_player.engine import Engine
from solver.two_player.referee import solver_of
from solver.two_player.values import Value

#: Once there is a value to show, the page waits no longer than this for more.
SLICE_SECONDS = 0.7
#: Moves that lose this fast are found at once, so they are valued first.
QUICK_LOSS = 2


def value_moves(
    game: str, position: Any, moves: Sequence[Move], deadline: Deadline
) -> dict[Move, Value]:
    """As many values as one slice of time gives, but at least one."""
    patient: Analyst[Any, Any] = Analyst(_engine(game), deadline)

    def takes_thought(move: Move) -> bool:
        turns = patient.rules.turns(position, move)
        return any(not turn.result and patient.survives(turn, QUICK_LOSS) for turn in turns)

    first, *others = sorted(moves, key=takes_thought)
    slice_end = Deadline.after(min(SLICE_SECONDS, deadline.seconds_left))
    hurried: Analyst[Any, Any] = Analyst(_engine(game), slice_end)
    values = {first: patient.turn_value(patient.turn(position, first))}
    with suppress(UndecidedError):
        for move in others:
            values[move] = hurried.turn_value(hurried.turn(position, move))
    return values


def best_turn(game: str, position: Any, move: Move | None, deadline: Deadline) -> str:
    """Given a move, its turn that is best for the defender."""
    analyst: Analyst[Any, Any] = Analyst(_engine(game), deadline)
    turn = analyst.best_turn(position) if move is None else analyst.turn(position, move)
    return str(turn.text)


@cache
def _engine(game: str) -> Engine[Any]:
    """One to a worker, so that a slice's unfinished work is still in the table for the next."""
    solver = solver_of(game)
    return solver.engine(solver.horizon)
