"""Limits on what a client may ask, and the headers that every reply carries."""

from functools import lru_cache, partial
from http import HTTPStatus

import brotli
from flask import Flask, Response, request
from flask_compress import Compress
from flask_limiter import Limiter
from flask_limiter.util import get_remote_address

from webapp.settings import Settings

MAX_BODY_BYTES = 2**20
#: For files that keep their address from one release to the next.
STATIC_CACHE_SECONDS = 600

_CONTENT_POLICY = "default-src 'self'; object-src 'none'; base-uri 'none'; form-action 'self'"
#: POST routes that only read, and that a puzzle in a frame may need.
_OPEN_POSTS = ("api.attempt", "api.hint")
_CODE_TYPES = ("text/css", "text/javascript")
_UNLIMITED_ENDPOINTS = ("static", "scripts.messages", "api.daily", "api.health")


def register_guards(app: Flask, settings: Settings) -> None:
    app.config.update(
        MAX_CONTENT_LENGTH=MAX_BODY_BYTES,
        SEND_FILE_MAX_AGE_DEFAULT=STATIC_CACHE_SECONDS,
        COMPRESS_ALGORITHM=["br", "gzip"],
        COMPRESS_ALGORITHM_STREAMING=["br", "deflate"],
        # Scripts come out 7% smaller than at the library's 4, in the same time.
        COMPRESS_BR_LEVEL=5,
        COMPRESS_REGISTER=False,
    )
    app.after_request(partial(_compress_if_whole, Compress(app)))
    app.after_request(_add_headers)
    if settings.rate_limit:
        _limit_rate(app, settings.rate_limit)


def _compress_if_whole(compress: Compress, reply: Response) -> Response:
    """A range counts the bytes of the file as it is, so a part of one is sent as it is."""
    if reply.status_code == HTTPStatus.PARTIAL_CONTENT:
        reply.vary.add("Accept-Encoding")
        return reply
    is_code = reply.mimetype in _CODE_TYPES
    if is_code and reply.cache_control.immutable and request.accept_encodings["br"]:
        reply.set_data(_densest(reply.get_data()))
        reply.content_encoding = "br"
    reply = compress.after_request(reply)
    if reply.content_encoding:
        del reply.headers["Accept-Ranges"]
        # The library compares the compressed file's ETag only for the app's own static folder.
        if (request.endpoint or "").endswith(".static"):
            reply.make_conditional(request)
    return reply


@lru_cache(maxsize=512)
def _densest(content: bytes) -> bytes:
    """A tenth smaller than usual, and fifty times as slow, so only for what never changes."""
    compressed: bytes = brotli.compress(content, quality=11)
    return compressed


def _add_headers(reply: Response) -> Response:
    reply.headers["X-Content-Type-Options"] = "nosniff"
    # A page loads some forty small files, so what their headers repeat adds up.
    if reply.mimetype in _CODE_TYPES:
        for needless in ("Content-Disposition", "Expires", "Last-Modified"):
            del reply.headers[needless]
    else:
        framers = "" if request.blueprint == "embed" else "; frame-ancestors 'none'"
        reply.headers["Content-Security-Policy"] = _CONTENT_POLICY + framers
        reply.headers["Referrer-Policy"] = "same-origin"
    if _is_open_to_any_origin():
        reply.headers["Access-Control-Allow-Origin"] = "*"
        if request.method == "OPTIONS":
            reply.headers["Access-Control-Allow-Headers"] = "Content-Type"
            reply.headers["Access-Control-Max-Age"] = "86400"
        if "Retry-After" in reply.headers:
            reply.headers["Access-Control-Expose-Headers"] = "Retry-After"
    return reply


def _is_open_to_any_origin() -> bool:
    """Static files too, since a sandboxed frame loads its scripts as another origin."""
    endpoint = request.endpoint or ""
    if endpoint in _OPEN_POSTS or endpoint.endswith(("static", "discovery.feed")):
        return True
    methods = request.url_rule.methods if request.url_rule else None
    return request.path.startswith("/api/") and "POST" not in (methods or ())


def _counted_as() -> str:
    """A class whose devices are filling their offline stock must still get its pages."""
    return f"{get_remote_address()} {'Trikuan-Background' in request.headers}"


def _limit_rate(app: Flask, per_minute: int) -> None:
    limiter = Limiter(
        _counted_as,
        app=app,
        application_limits=[f"{per_minute} per minute"],
        storage_uri="memory://",
    )
    # Counting a request costs more than answering these does.
    limiter.request_filter(lambda: (request.endpoint or "").endswith(_UNLIMITED_ENDPOINTS))
