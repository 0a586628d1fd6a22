"""Checking a game over HTTP, from a file or a picture."""

from dataclasses import replace
from typing import Any

from flask import Response, request
from werkzeug.exceptions import RequestEntityTooLarge

from puzzles.errors import InputError
from puzzles.language import phrase
from puzzles.trigon.board import parse_cells
from puzzles.trigon.checking.checker import check_transcript
from puzzles.trigon.checking.report import Report
from puzzles.trigon.formats import photo
from puzzles.trigon.formats.reading import read_transcript
from puzzles.trigon.ladder import challenge_named
from puzzles.trigon.transcript import Transcript
from webapp.guards import MAX_BODY_BYTES
from webapp.openapi import documented
from webapp.services import services
from webapp.trigon import jobs
from webapp.trigon.api.common import NICKNAMES, blueprint, is_on, reply_with

_PICTURES = "image/jpeg image/png image/webp image/heic"


@blueprint.post("/check")
@documented(
    "Judge a game: a .blksgf file, a colour grid, a JSON list of pieces, "
    "or a JPEG, PNG, WebP or HEIC picture of the board",
    body=f"text/plain {_PICTURES}",
    reply=Report,
    query={
        "corners_only": "`true` if a corner against the middle of a side is not contact.",
        "corners": "Where the board is in a picture: x and y of its six corners, in pixels.",
        "unsure": "The cells of a grid that are still in doubt after a picture was corrected.",
        "challenge": "The rung of the ladder that this answers, such as `ladder-3`.",
        **NICKNAMES,
    },
)
def check_game() -> dict[str, Any]:
    corners_only, asked = is_on("corners_only"), request.args
    corners = photo.parse_corners(asked["corners"]) if asked.get("corners") else None
    problem = challenge_named(asked["challenge"]).problem if asked.get("challenge") else None
    content = _game_or_photo()
    if photo.is_photo(content):
        game = services().solvers.run(jobs.read_photo, content, corners, problem)
    else:
        photo.require_no_corners(corners)
        game = _with_unsure(read_transcript(content), asked.get("unsure", ""))
    return reply_with(check_transcript(game, corners_only=corners_only, problem=problem))


@blueprint.post("/shrink")
@documented(
    "A picture as a small upright JPEG, for a browser that cannot show its format",
    body=_PICTURES,
    reply="image/jpeg",
)
def shrink() -> Response:
    jpeg = services().solvers.run(jobs.shrink_photo, _game_or_photo())
    reply = Response(jpeg, mimetype="image/jpeg")
    reply.cache_control.no_store = True
    return reply


def _game_or_photo() -> bytes:
    """Only a picture may be larger than other requests."""
    request.max_content_length = photo.MAX_BYTES
    content = request.get_data()
    if len(content) > MAX_BODY_BYTES and not photo.is_photo(content):
        request.max_content_length = MAX_BODY_BYTES
        raise RequestEntityTooLarge
    return content


def _with_unsure(game: Transcript, names: str) -> Transcript:
    unsure = game.variant.from_file(parse_cells(names))
    if outside := unsure - game.variant.board:
        cell = game.variant.format_cells([min(outside)])
        raise InputError(phrase("the unsure cell {cell} is not on the board", cell=cell))
    return replace(game, unsure=unsure)
