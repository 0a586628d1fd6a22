"""Trigon's own API: checking a game, finishing it, and writing it as a `.blksgf` file."""

from typing import Any

from flask import Blueprint, request
from pydantic import Field

from puzzles.errors import InputError
from puzzles.language import phrase
from puzzles.schema import Schema
from puzzles.trigon.checking.checker import check
from puzzles.trigon.checking.replay import Replay
from puzzles.trigon.checking.report import Report
from puzzles.trigon.formats.blksgf import write_blksgf
from puzzles.trigon.formats.reading import read_transcript
from puzzles.trigon.ordering import best_order
from puzzles.trigon.pieces import Colour
from puzzles.trigon.record import Placements
from puzzles.trigon.shape_codes import with_nicknames
from puzzles.trigon.transcript import Transcript
from webapp.openapi import documented
from webapp.request_body import json_body
from webapp.services import services
from webapp.trigon import jobs

_SWITCH = {"true": True, "1": True, "false": False, "0": False}
_NICKNAMES = {"nicknames": "`true` for messages that say “short bar” in place of Pentobi's “I4”."}

blueprint = Blueprint("api", __name__, url_prefix="/api/v1/trigon")


class Layout(Schema):
    pieces: Placements = Field(description="A legal layout. Its order is kept if that is legal.")


class WrittenGame(Schema):
    blksgf: str = Field(description="The text of the file.")
    score: dict[Colour, int]


@blueprint.post("/check")
@documented(
    "Judge a game: a .blksgf file, a colour grid or a JSON list of pieces",
    body="text/plain",
    reply=Report,
    query={
        "corners_only": "`true` if a corner against the middle of a side is not contact.",
        **_NICKNAMES,
    },
)
def check_game() -> dict[str, Any]:
    return _reply(check(request.get_data(), corners_only=_is_on("corners_only")))


@blueprint.post("/finish")
@documented(
    "Whether a game, in any form that `check` takes, can be finished with every piece laid",
    body="text/plain",
    reply=jobs.Finish,
    query=_NICKNAMES,
)
def finish_game() -> dict[str, Any]:
    game = read_transcript(request.get_data())
    if game.problem:
        raise InputError(phrase("this is a puzzle, not a game: send the pieces on a board"))
    return _reply(services().solvers.run(jobs.finish, game))


@blueprint.post("/blksgf")
@documented("Write a layout as a game that Pentobi reads", body=Layout, reply=WrittenGame)
def write_game() -> dict[str, Any]:
    pieces = Layout.parse(json_body()).pieces
    if not all(placement.cells for placement in pieces):
        raise InputError(phrase("a piece has no cells"))
    replay = Replay(Transcript.of_moves(pieces))
    if replay.faults:
        replay = Replay(Transcript.of_moves(best_order(pieces)))
    if replay.faults:
        raise InputError(
            phrase(
                "no order makes these pieces a legal game. {fault}", fault=replay.faults[0].message
            )
        )
    position = replay.last_legal
    score = {colour: position.score(colour) for colour in Colour}
    return WrittenGame(blksgf=write_blksgf(position.placements), score=score).model_dump()


def _reply(answer: Schema) -> dict[str, Any]:
    fields = answer.model_dump()
    return with_nicknames(fields) if _is_on("nicknames") else fields


def _is_on(parameter: str) -> bool:
    value = _SWITCH.get(request.args.get(parameter, "false").lower())
    if value is None:
        raise InputError(phrase("{parameter} must be true or false", parameter=parameter))
    return value
