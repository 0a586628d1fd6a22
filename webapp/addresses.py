"""Where the site stands: behind proxies, under a sub-path and a language, with no final slash."""

import re
from collections.abc import Iterable
from pathlib import Path
from urllib.parse import quote, unquote, urlsplit
from wsgiref.types import StartResponse, WSGIEnvironment

from flask import Flask, redirect, request
from werkzeug import Response
from werkzeug.exceptions import HTTPException, NotFound
from werkzeug.middleware.proxy_fix import ProxyFix
from werkzeug.security import safe_join

from webapp.languages.prefixes import take_prefix
from webapp.settings import Settings

#: Every link begins with the prefix, so one such as `//host` would send visitors elsewhere.
_PLAIN_PREFIX = re.compile(r"(?:/(?!\.+(?:/|$))[\w.~-]+)+", re.ASCII)


def register_addresses(app: Flask, settings: Settings) -> None:
    inner = app.wsgi_app

    def under_prefix(environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        if not environ.get("SCRIPT_NAME") and (prefix := _prefix(environ, settings)):
            environ["SCRIPT_NAME"] = prefix
            environ["PATH_INFO"] = _below(app, prefix, environ.get("PATH_INFO", ""))
        take_prefix(environ, app.extensions["trikuan"].settings.offered_languages)
        return inner(environ, start_response)

    @app.before_request
    def drop_trailing_slash() -> Response | None:
        path = request.path.rstrip("/")
        if not isinstance(request.routing_exception, NotFound) or path == request.path:
            return None
        if not _exists(app, path):
            return None
        query = own_query()
        return redirect(quote(request.script_root + path) + (query and f"?{query}"), 308)

    hops = settings.proxies
    outer = ProxyFix(under_prefix, x_for=hops, x_proto=1, x_host=1) if hops else under_prefix
    app.wsgi_app = outer  # type: ignore[method-assign]


def own_query() -> str:
    """The request's, as it came, and fit for a link."""
    return quote(request.query_string, safe="%&=+;,:/?@")


def _prefix(environ: WSGIEnvironment, settings: Settings) -> str:
    """As WSGI holds a path: unquoted, with a character for each byte."""
    if public := urlsplit(settings.public_url or "").path.strip("/"):
        return unquote(quote(f"/{public}", safe="/%"), "latin-1")
    forwarded = environ.get("HTTP_X_FORWARDED_PREFIX", "").rpartition(",")[2].strip().rstrip("/")
    if settings.proxies and _PLAIN_PREFIX.fullmatch(forwarded):
        return str(forwarded)
    return ""


def _below(app: Flask, prefix: str, path: str) -> str:
    """The path within the site, whether or not the proxy has taken the prefix off."""
    if path != prefix and not path.startswith(f"{prefix}/"):
        return path
    rest = path.removeprefix(prefix)
    # A prefix such as /books also begins some of the site's own paths.
    return path if _exists(app, path) and not _exists(app, rest) else rest


def _exists(app: Flask, path: str) -> bool:
    try:
        endpoint, values = app.url_map.bind("").match(path, "GET")
    except HTTPException as refusal:
        return refusal.code == 405
    owner, _, view = endpoint.rpartition(".")
    if view != "static":
        return True
    file = safe_join(app.blueprints.get(owner, app).static_folder or "", values["filename"])
    return file is not None and Path(file).is_file()
