"""What `trikuan solve GAME --within N` says about a position."""

from typing import Any

from puzzles.two_player.rules import Position, Result
from solver.deadline import Deadline
from solver.two_player.analyst import Analyst
from solver.two_player.engine import Engine
from solver.two_player.values import Value

#: The longest win that may be asked for.
MOST_TURNS = 50


def answer_within(
    engine: Engine[Position],
    position: Position,
    most: int,
    seconds: float | None = None,
    with_line: bool = False,
) -> dict[str, Any]:
    """The fields of a JSON result. The time allowed leaves out loading the engine."""
    engine.load()
    analyst: Analyst[Position, Any] = Analyst(engine, Deadline.after(seconds))
    win_in = analyst.fastest_win(position, most)
    fields = {"win_in": win_in, "keys": written_keys(analyst, position, win_in) if win_in else []}
    if with_line:
        fields["line"] = written_line(analyst, position, win_in) if win_in else []
    return fields


def written_keys(analyst: Analyst[Position, Any], position: Position, win_in: int) -> list[str]:
    rules = analyst.rules
    return sorted(
        str(move)
        for move in rules.moves(position)
        if all(analyst.turn_wins_within(turn, win_in) for turn in rules.turns(position, move))
    )


def written_line(analyst: Analyst[Position, Any], position: Position, win_in: int) -> list[str]:
    """Best play to the end of the game, which may come with the reply to the last turn."""
    return [turn.text for turn in analyst.play_keeping(position, Value(Result.WIN, win_in))]
