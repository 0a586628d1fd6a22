"""Each language's addresses: /de/archive, and plain /archive for the site's default language.

The prefix counts as part of WSGI's `SCRIPT_NAME`, so no route has to know of it.
"""

import re
from wsgiref.types import WSGIEnvironment

from flask import request

from puzzles.language import ENGLISH, Language
from puzzles.language.catalogue import known_languages

#: Paths that have one address, whatever the language.
SHARED = re.compile(
    r"/(api|release|branding|(\w+/)?static)/|/(healthz|robots\.txt|favicon\.ico|service-worker\.js)$"
)
#: `LANGUAGE_PREFIX` of the service worker is the same.
_PREFIXED = re.compile(r"(/[a-z]{2,3}(?:-[a-z0-9]+)*)(/.*)?", re.DOTALL)
_NAMED = "trikuan.language"


def take_prefix(environ: WSGIEnvironment, offered: tuple[Language, ...]) -> None:
    if not (parts := _PREFIXED.fullmatch(environ.get("PATH_INFO", ""))):
        return
    prefix, path = parts.groups("")
    if is_shared(parts[0]):
        return
    if language := _with_prefix(prefix, offered) or _with_prefix(prefix, known_languages()):
        environ[_NAMED] = language
        environ["SCRIPT_NAME"] = environ.get("SCRIPT_NAME", "").rstrip("/") + prefix
        environ["PATH_INFO"] = path


def is_shared(path: str) -> bool:
    """Also under a prefix, where nothing is found."""
    parts = _PREFIXED.fullmatch(path)
    return bool(SHARED.match(path) or (parts and SHARED.match(parts[2] or "")))


def _with_prefix(prefix: str, languages: tuple[Language, ...]) -> Language | None:
    return next((each for each in languages if prefix_of(each) == prefix), None)


def named_language() -> Language | None:
    """The one that the request's address names."""
    return request.environ.get(_NAMED)


def prefix_of(language: Language) -> str:
    return "/en" if language == ENGLISH else f"/{language.tag.lower()}"


def site_root() -> str:
    """The site's sub-path, without any language's prefix."""
    named = named_language()
    return request.script_root.removesuffix(prefix_of(named) if named else "")
