"""The API behind a two-player game's analysis page."""

from typing import Any, Literal

from flask import Blueprint
from pydantic import Field

from puzzles.errors import InputError, UndecidedError
from puzzles.games import GAMES
from puzzles.schema import Schema
from puzzles.two_player.position_files import position_in
from puzzles.two_player.rules import Result
from solver.two_player.referee import solver_of
from solver.two_player.values import Value
from webapp.openapi import documented
from webapp.request_body import json_body
from webapp.services import services
from webapp.two_player import jobs

#: A visitor who moves on cannot call a job back, so none may hold a worker for long.
SECONDS = 10
MOST_MOVES = 5000

Status = Literal["decided", "undecided"]


class Question(Schema):
    position: str


class ValuesWanted(Question):
    moves: tuple[str, ...] | None = Field(
        default=None, max_length=MOST_MOVES, description="Without it, every move."
    )


class ReplyWanted(Question):
    result_of: str | None = Field(
        default=None,
        description="A move: the reply is that move, with the result that the defender chooses.",
    )


class Analysis(Schema):
    status: Status = Field(description="`undecided` if time ran out before any move was valued.")
    position: str
    values: dict[str, int | None] = Field(
        description="+n wins in n moves, −n loses in n, and 0 draws. A move that loses by itself "
        "has −1. With null, neither side wins within the horizon."
    )
    pending: tuple[str, ...] = Field(description="Not valued yet: ask for these again.")
    horizon: int | None = Field(
        default=None,
        exclude_if=lambda horizon: horizon is None,
        description="With a null value: how many moves of each side were searched.",
    )


class Reply(Schema):
    status: Status
    move: str | None = None


def analysis_api(game: str) -> Blueprint:
    blueprint, title = Blueprint("analysis", __name__), GAMES[game].title

    @blueprint.post(f"/api/v1/{game}/analysis")
    @documented(
        f"Exact values of {title} moves, a batch at a time", body=ValuesWanted, reply=Analysis
    )
    def analyse() -> dict[str, Any]:
        return _analysis(game, json_body()).model_dump()

    @blueprint.post(f"/api/v1/{game}/reply")
    @documented(
        f"The fastest win, or the longest defence, in {title}", body=ReplyWanted, reply=Reply
    )
    def reply() -> dict[str, Any]:
        return _reply(game, json_body()).model_dump()

    return blueprint


def _race_in(game: str, body: object) -> Any:
    """A position of which it can be asked who wins, and how fast."""
    position = position_in(game, body)
    if reason := GAMES[game].rules.why_no_win(position):
        raise InputError(reason)
    return position


def _analysis(game: str, body: object) -> Analysis:
    rules, position = GAMES[game].rules, _race_in(game, body)
    if (written := ValuesWanted.parse(body).moves) is None:
        moves = tuple(rules.moves(position))
    else:
        # An illegal move is refused here, before it takes a worker's time.
        named = (rules.turns_written(position, each)[0].move for each in dict.fromkeys(written))
        moves = tuple(dict.fromkeys(named))
    try:
        run = services().solvers.run
        values = run(jobs.value_moves, game, position, moves, seconds=SECONDS) if moves else {}
    except UndecidedError:
        values = {}
    numbers = {str(move): as_number(value) for move, value in values.items()}
    return Analysis(
        status="decided" if values or not moves else "undecided",
        position=str(position),
        values=numbers,
        pending=tuple(str(move) for move in moves if move not in values),
        horizon=solver_of(game).horizon if None in numbers.values() else None,
    )


def _reply(game: str, body: object) -> Reply:
    rules, position = GAMES[game].rules, _race_in(game, body)
    written = ReplyWanted.parse(body).result_of
    move = None if written is None else rules.turns_written(position, written)[0].move
    try:
        turn = services().remembered(jobs.best_turn, game, position, move)
    except UndecidedError:
        return Reply(status="undecided")
    return Reply(status="decided", move=turn)


def as_number(value: Value) -> int | None:
    if value.result is Result.LOSS:
        return -max(1, value.turns)
    return value.turns if value.result else None
