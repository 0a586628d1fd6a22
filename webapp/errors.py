"""Errors as replies: JSON with a `message` for programs, and a page for people."""

import logging

from flask import Flask, Response, jsonify, make_response, render_template, request
from werkzeug.exceptions import HTTPException, RequestEntityTooLarge, TooManyRequests

from puzzles.errors import InputError, StoreError, UndecidedError
from puzzles.language import as_sentence, phrase, plural, said
from webapp.languages.current import current_language
from webapp.pools import BusyError

RETRY_SECONDS = 3

#: By status, in place of Werkzeug's own descriptions, which no catalogue holds.
_USUAL_MESSAGES = {
    400: phrase("This request is malformed, so the site cannot read it."),
    404: phrase("There is nothing at this address."),
    405: phrase("This address does not take that HTTP method."),
    416: phrase("The bytes that were asked for are not in this file."),
    500: phrase("Something went wrong on our side. The server's log says what."),
}

log = logging.getLogger(__name__)


def register_error_replies(app: Flask) -> None:
    @app.errorhandler(HTTPException)
    def refused(error: HTTPException) -> Response:
        reply = _reply(error.code or 500, _message_of(error))
        reply.headers.extend(
            header for header in error.get_headers() if header[0] != "Content-Type"
        )
        return reply

    @app.errorhandler(InputError)
    def bad_input(error: InputError) -> Response:
        return _reply(400, str(error), **({"cause": error.cause} if error.cause else {}))

    @app.errorhandler(BusyError)
    def busy(error: BusyError) -> Response:
        return _reply(503, str(error), cause="busy")

    @app.errorhandler(UndecidedError)
    def undecided(error: UndecidedError) -> Response:
        return _reply(503, phrase("undecided: {reason}", reason=error), cause="undecided")

    @app.errorhandler(StoreError)
    def store_unavailable(error: StoreError) -> Response:
        # The cause names paths and hosts, which are for the operator alone.
        log.warning("%s", error)
        return _reply(
            503, phrase("the puzzle store cannot be reached: try again in a moment"), cause="store"
        )


def wants_json() -> bool:
    """The site's own scripts ask for JSON, so that they can say why a download failed."""
    asked = request.accept_mimetypes.best_match(["text/html", "application/json"])
    return (
        request.path.startswith("/api/")
        or request.path == "/healthz"
        or asked == "application/json"
    )


def _message_of(error: HTTPException) -> str:
    if isinstance(error, RequestEntityTooLarge):
        return plural(
            "The request is larger than the limit of {count} byte.",
            "The request is larger than the limit of {count} bytes.",
            request.max_content_length or 0,
        )
    if isinstance(error, TooManyRequests):
        return phrase("Too many requests have come from your address: wait a minute.")
    if error.description and error.description != type(error).description:
        return error.description
    return _USUAL_MESSAGES.get(error.code or 500, phrase("The request cannot be carried out."))


def _reply(status: int, message: str, **fields: str) -> Response:
    if wants_json():
        reply = jsonify(message=_printable(message), **fields)
    else:
        sentence = _printable(as_sentence(message))
        reply = make_response(render_template("error.html", status=status, message=sentence))
    reply.status_code = status
    # A 404 for tomorrow must not outlive today in a cache.
    reply.cache_control.no_store = True
    if status == 503:
        reply.headers["Retry-After"] = str(RETRY_SECONDS)
    return reply


def _printable(message: str) -> str:
    """A message may quote input, and JSON can carry half a surrogate pair."""
    return str(said(message, current_language())).encode(errors="replace").decode()
