"""Errors as replies: JSON with a `message` for programs, and a page for people."""

import logging

from flask import Flask, Response, jsonify, make_response, render_template, request
from werkzeug.exceptions import HTTPException, NotFound, RequestEntityTooLarge, TooManyRequests

from puzzles.errors import InputError, StoreError, UndecidedError
from webapp.pools import BusyError

RETRY_SECONDS = 3

log = logging.getLogger(__name__)


def register_error_replies(app: Flask) -> None:
    @app.errorhandler(HTTPException)
    def refused(error: HTTPException) -> Response:
        message = error.description or error.name
        if isinstance(error, RequestEntityTooLarge):
            message = (
                f"The request is larger than the limit of {request.max_content_length:,} bytes."
            )
        elif isinstance(error, TooManyRequests):
            message = "Too many requests have come from your address: wait a minute."
        elif message == NotFound.description:
            message = "There is nothing at this address."
        reply = _reply(error.code or 500, message)
        reply.headers.extend(
            header for header in error.get_headers() if header[0] != "Content-Type"
        )
        return reply

    @app.errorhandler(InputError)
    def bad_input(error: InputError) -> Response:
        return _reply(400, str(error))

    @app.errorhandler(BusyError)
    def busy(error: BusyError) -> Response:
        return _reply(503, str(error), cause="busy")

    @app.errorhandler(UndecidedError)
    def undecided(error: UndecidedError) -> Response:
        return _reply(503, f"undecided: {error}", cause="undecided")

    @app.errorhandler(StoreError)
    def store_unavailable(error: StoreError) -> Response:
        # The cause names paths and hosts, which are for the operator alone.
        log.warning("%s", error)
        return _reply(
            503, "the puzzle store cannot be reached: try again in a moment", cause="store"
        )


def wants_json() -> bool:
    """The site's own scripts ask for JSON, so that they can say why a download failed."""
    asked = request.accept_mimetypes.best_match(["text/html", "application/json"])
    return (
        request.path.startswith("/api/")
        or request.path == "/healthz"
        or asked == "application/json"
    )


def _reply(status: int, message: str, **fields: str) -> Response:
    # A message may quote input, and JSON can carry half a surrogate pair.
    message = message.encode(errors="replace").decode()
    if wants_json():
        reply = jsonify(message=message, **fields)
    else:
        sentence = f"{message[:1].upper()}{message[1:].rstrip('.')}."
        reply = make_response(render_template("error.html", status=status, message=sentence))
    reply.status_code = status
    # A 404 for tomorrow must not outlive today in a cache.
    reply.cache_control.no_store = True
    if status == 503:
        reply.headers["Retry-After"] = str(RETRY_SECONDS)
    return reply
