"""Finishing or repairing a game over HTTP, and writing it as a `.blksgf` file."""

import json
from typing import Any

from flask import request
from pydantic import Field

from puzzles.errors import InputError
from puzzles.files import decode
from puzzles.language import phrase
from puzzles.schema import Schema
from puzzles.trigon.checking.replay import Replay
from puzzles.trigon.formats.blksgf import write_blksgf
from puzzles.trigon.formats.reading import read_transcript
from puzzles.trigon.ladder import challenge_named
from puzzles.trigon.ordering import best_order
from puzzles.trigon.pieces import Colour, Placement
from puzzles.trigon.record import Placements
from puzzles.trigon.transcript import Format, Transcript
from solver.trigon.coach.advice import SEARCH_SECONDS
from webapp.openapi import documented
from webapp.request_body import json_body
from webapp.services import services
from webapp.trigon import jobs
from webapp.trigon.api.common import NICKNAMES, blueprint, reply_with


class Planned(Schema):
    plan: Placements | None = None


class Layout(Schema):
    pieces: Placements = Field(description="A legal layout. Its order is kept if that is legal.")


class WrittenGame(Schema):
    blksgf: str = Field(description="The text of the file.")
    score: dict[Colour, int]


@blueprint.post("/finish")
@documented(
    "Whether a game, in any form that `check` takes, can be finished with every piece laid",
    body="text/plain",
    reply=jobs.Finish,
    query=NICKNAMES,
)
def finish_game() -> dict[str, Any]:
    return reply_with(services().solvers.run(jobs.finish, _game_sent()))


@blueprint.post("/repair")
@documented(
    "A way to finish a game, in any form that `check` takes, and any pieces to lift first. "
    "A JSON body may also hold `plan`, an earlier solution to mend",
    body="text/plain",
    reply=jobs.Repair,
    query={"challenge": "The id of the ladder's challenge that is being played.", **NICKNAMES},
)
def repair_game() -> dict[str, Any]:
    game, run = _game_sent(), services().solvers.run
    plan = _plan_sent(game)
    if (name := request.args.get("challenge")) is None:
        return reply_with(run(jobs.repair_game, game, plan, seconds=SEARCH_SECONDS))
    challenge = challenge_named(name)
    arguments = challenge.problem, challenge.solution, game, plan
    return reply_with(run(jobs.repair_challenge, *arguments, seconds=SEARCH_SECONDS))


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


def _game_sent() -> Transcript:
    game = read_transcript(request.get_data())
    if game.problem:
        raise InputError(phrase("this is a puzzle, not a game: send the pieces on a board"))
    return game


def _plan_sent(game: Transcript) -> tuple[Placement, ...]:
    """Only a body that is one JSON object has a place for a plan."""
    try:
        fields = json.loads(decode(request.get_data())) if game.format is Format.JSON else None
    except ValueError:
        return ()
    if not isinstance(fields, dict):
        return ()
    plan = Planned.parse(fields).plan or ()
    return tuple(Placement(colour, game.variant.from_file(cells)) for colour, cells in plan)
