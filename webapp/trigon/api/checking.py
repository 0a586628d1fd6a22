"""Checking a game over HTTP."""

from typing import Any

from flask import request

from puzzles.trigon.checking.checker import check
from puzzles.trigon.checking.report import Report
from webapp.openapi import documented
from webapp.trigon.api.common import NICKNAMES, blueprint, is_on, reply_with


@blueprint.post("/check")
@documented(
    "Judge a game: a .blksgf file, a colour grid or a JSON list of pieces",
    body="text/plain",
    reply=Report,
    query={
        "corners_only": "`true` if a corner against the middle of a side is not contact.",
        **NICKNAMES,
    },
)
def check_game() -> dict[str, Any]:
    return reply_with(check(request.get_data(), corners_only=is_on("corners_only")))
