"""What Trigon's routes share: their blueprint, and the parameters that several take."""

from typing import Any

from flask import Blueprint, request

from puzzles.errors import InputError
from puzzles.language import phrase
from puzzles.schema import Schema
from puzzles.trigon.shape_codes import with_nicknames

_SWITCH = {"true": True, "1": True, "false": False, "0": False}
NICKNAMES = {"nicknames": "`true` for messages that say “short bar” in place of Pentobi's “I4”."}

blueprint = Blueprint("api", __name__, url_prefix="/api/v1/trigon")


def reply_with(answer: Schema) -> dict[str, Any]:
    fields = answer.model_dump()
    return with_nicknames(fields) if is_on("nicknames") else fields


def is_on(parameter: str) -> bool:
    value = _SWITCH.get(request.args.get(parameter, "false").lower())
    if value is None:
        raise InputError(phrase("{parameter} must be true or false", parameter=parameter))
    return value
