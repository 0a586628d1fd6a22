"""Reading what a request sends."""

import json

from flask import request

from puzzles.errors import InputError
from puzzles.files import decode
from puzzles.language import phrase


def json_body() -> object:
    """The request's JSON, whatever content type it was sent as. Pass it to a `Schema.parse`."""
    try:
        return json.loads(decode(request.get_data()))
    except json.JSONDecodeError as error:
        raise InputError(
            phrase("the request's body is not valid JSON: {cause}", cause=error)
        ) from error
    except (ValueError, RecursionError) as error:
        raise InputError(phrase("the request's body is nested too deeply, or too large")) from error
