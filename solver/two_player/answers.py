"""What `trikuan solve GAME --within N` says about a position."""

from typing import Any

from puzzles.two_player.rules import Position
from solver.deadline import Deadline
from solver.two_player.analyst import Analyst
from solver.two_player.engine import Engine


def answer_within(
    engine: Engine[Position], position: Position, most: int, seconds: float | None = None
) -> dict[str, Any]:
    """The fields of a JSON result. The time allowed leaves out loading the engine."""
    engine.load()
    analyst: Analyst[Position, Any] = Analyst(engine, Deadline.after(seconds))
    if (win_in := analyst.fastest_win(position, most)) is None:
        return {"win_in": None, "keys": []}
    rules = engine.rules
    keys = (
        str(move)
        for move in rules.moves(position)
        if all(analyst.turn_wins_within(turn, win_in) for turn in rules.turns(position, move))
    )
    return {"win_in": win_in, "keys": sorted(keys)}
