"""The API behind the analysis page, and its jobs for the solver pool."""

from contextlib import suppress
from functools import cache
from typing import TYPE_CHECKING, Any, Literal

from flask import Blueprint
from pydantic import Field

from puzzles.errors import UndecidedError
from puzzles.kuan.record import MoveField, PositionField
from puzzles.kuan.rules import CELLS, Colour, Move, Position, legal_moves, play
from puzzles.schema import Schema
from solver.deadline import Deadline
from webapp.openapi import documented
from webapp.request_body import json_body
from webapp.services import services

if TYPE_CHECKING:
    from solver.kuan.search import Search

TABLE_MB = 32
#: A visitor who moves on cannot call a job back, so none may hold a worker for long.
SECONDS = 10
#: Once there is a value to show, the page waits no longer than this for more.
SLICE_SECONDS = 0.7
#: Moves that lose this fast are found at once, so they are valued first.
QUICK_LOSS = 2

Status = Literal["decided", "undecided"]

blueprint = Blueprint("analysis", __name__)


class Question(Schema):
    position: PositionField


class ValuesWanted(Question):
    moves: tuple[MoveField, ...] | None = Field(
        default=None, max_length=len(Colour) * len(CELLS), description="Without it, every move."
    )


class Analysis(Schema):
    status: Status = Field(description="`undecided` if time ran out before any move was valued.")
    position: PositionField
    values: dict[str, int] = Field(description="+n wins in n moves, and −n loses in n.")
    pending: tuple[MoveField, ...] = Field(description="Not valued yet: ask for these again.")


class Reply(Schema):
    status: Status
    move: MoveField | None = None


@blueprint.post("/api/v1/kuan/analysis")
@documented("Exact values of Kuan moves, a batch at a time", body=ValuesWanted, reply=Analysis)
def analyse() -> dict[str, Any]:
    wanted = ValuesWanted.parse(json_body())
    position = wanted.position
    moves = legal_moves(position) if wanted.moves is None else list(dict.fromkeys(wanted.moves))
    for move in moves:
        play(position, move)  # An illegal move is refused before it takes a worker's time.
    try:
        run = services().solvers.run
        values = run(value_moves, position, moves, seconds=SECONDS) if moves else {}
    except UndecidedError:
        values = {}
    return Analysis(
        status="decided" if values or not moves else "undecided",
        position=position,
        values={str(move): value for move, value in values.items()},
        pending=tuple(move for move in moves if move not in values),
    ).model_dump(mode="json")


@blueprint.post("/api/v1/kuan/reply")
@documented("The fastest win, or the longest defence, in Kuan", body=Question, reply=Reply)
def reply() -> dict[str, Any]:
    position = Question.parse(json_body()).position
    try:
        answer = Reply(status="decided", move=services().remembered(best_move, position))
    except UndecidedError:
        answer = Reply(status="undecided")
    return answer.model_dump(mode="json")


def value_moves(position: Position, moves: list[Move], deadline: Deadline) -> dict[Move, int]:
    """As many values as one slice of time gives, but at least one."""
    search = _search()

    def takes_thought(move: Move) -> bool:
        turn = play(position, move)
        return not (turn.win or search.wins_within(turn.after, QUICK_LOSS, deadline=deadline))

    first, *others = sorted(moves, key=takes_thought)
    slice_end = Deadline.after(min(SLICE_SECONDS, deadline.seconds_left))
    values = {first: search.move_value(position, first, deadline=deadline)}
    with suppress(UndecidedError):
        for move in others:
            values[move] = search.move_value(position, move, deadline=slice_end)
    return values


def best_move(position: Position, deadline: Deadline) -> Move:
    return _search().best_move(position, deadline=deadline)


@cache
def _search() -> "Search":
    """One to a worker, so that a slice's unfinished work is still in the table for the next."""
    from solver.kuan.search import Search

    return Search(table_mb=TABLE_MB)
