"""Leading a visitor to their language: the one that they chose, or else their browser's.

Only an address without a prefix leads on, and by a redirect, so that an address always gives one
language. `static/js/before-paint.js` does the same where there is no server to ask.
"""

from datetime import timedelta
from functools import cache
from typing import NamedTuple
from urllib.parse import quote, urlsplit

from babel import Locale, UnknownLocaleError
from flask import Flask, current_app, redirect, request
from werkzeug import Response
from werkzeug.datastructures import LanguageAccept

from puzzles.language import ENGLISH, Language
from puzzles.language.catalogue import PSEUDO, closest_language
from webapp.addresses import own_query
from webapp.errors import wants_json
from webapp.languages.current import current_language, locale_with_country
from webapp.languages.links import address_in, folder_of
from webapp.languages.prefixes import is_shared, named_language, prefix_of, site_root
from webapp.languages.readable import fault_of
from webapp.services import services

COOKIE = "trikuan_language"
CHOICE_LASTS = timedelta(365)
#: In the query of the menu's links, for browsers that run no scripts.
_CHOSEN = "chosen=1"


class Choice(NamedTuple):
    """An entry of the menu."""

    language: Language
    #: In the language itself.
    name: str
    link: str


def register_choosing(app: Flask) -> None:
    """Call it after `register_guards`, so that a redirect gets every reply's headers."""
    app.before_request(_follow_address)
    app.after_request(_lead_to_own_language)
    app.jinja_env.globals.update(
        address_in=address_in,
        language_choices=_choices,
        language_folders=_folders,
        offered_languages=lambda: services().settings.offered_languages,
        locale_with_country=locale_with_country,
        site_root=site_root,
    )


def preferred(accepted: LanguageAccept, offered: tuple[Language, ...]) -> Language:
    """The first of `offered` is the default."""
    refused = {closest_language(tag, offered) for tag, quality in accepted if not quality}
    for tag, quality in sorted(accepted, key=lambda each: -each[1]):
        any_other = next((each for each in offered if each not in refused), None)
        if quality and (found := any_other if tag == "*" else closest_language(tag, offered)):
            return found
    return offered[0]


def _follow_address() -> Response | None:
    if not (named := named_language()) or request.method not in ("GET", "HEAD"):
        return None
    if named not in services().settings.offered_languages:
        # A printed link must outlive its language's place on the site.
        return _redirect("", own_query())
    fields = own_query().split("&")
    if _CHOSEN not in fields:
        return None
    # With its prefix, the default language holds even where the cookie is refused.
    reply = _redirect(prefix_of(named), "&".join(each for each in fields if each != _CHOSEN))
    reply.set_cookie(COOKIE, named.tag, CHOICE_LASTS, path=f"{site_root()}/", samesite="Lax")
    return reply


def _lead_to_own_language(reply: Response) -> Response:
    if reply.mimetype not in ("text/html", "application/atom+xml") or reply.location:
        return reply
    reply.content_language = current_language().tag
    if not _may_lead_on(reply):
        return reply
    wanted = _wanted()
    # Scripts and the service worker fetch an address for what it holds.
    is_visit = not wants_json() and "Trikuan-Background" not in request.headers
    # If a proxy strips a sub-path such as /de, /de/de/about looks like /de/about, and would loop.
    is_reachable = prefix_of(wanted) != site_root()
    if is_visit and wanted != current_language() and is_reachable and not fault_of(wanted):
        reply = _redirect(prefix_of(wanted), own_query())
    reply.vary.update(("Accept-Language", "Cookie"))
    return reply


def _may_lead_on(reply: Response) -> bool:
    """A frame is in the language that its site's owner gave it."""
    return (
        reply.mimetype == "text/html"
        and reply.status_code in (200, 400, 404)
        and request.method in ("GET", "HEAD")
        and request.blueprint != "embed"
        and not named_language()
        and not is_shared(request.path)
        and len(services().settings.offered_languages) > 1
    )


def _wanted() -> Language:
    offered = services().settings.offered_languages
    if chosen := next((each for each in offered if each.tag == request.cookies.get(COOKIE)), None):
        return chosen
    # No browser asks for the pseudo-language, so nobody would ever see it.
    return offered[0] if offered[0].tag == PSEUDO else preferred(request.accept_languages, offered)


def _redirect(prefix: str, query: str) -> Response:
    reply = redirect(_address(prefix, query))
    reply.cache_control.no_store = True
    return reply


def _address(prefix: str, query: str) -> str:
    return quote(site_root() + prefix + request.path) + (query and f"?{query}")


def _choices(own_address: str, link: str = "") -> list[Choice]:
    """A page that has a `link` is the same whatever else the request's query holds."""
    offered = services().settings.offered_languages
    query = "&".join(filter(None, (urlsplit(link).query if link else own_query(), _CHOSEN)))
    return [
        Choice(
            each,
            _own_name(each),
            address_in(each, own_address)
            if current_app.config.get("FROZEN")
            else _address(prefix_of(each), query),
        )
        for each in (offered if len(offered) > 1 else ())
    ]


def _folders() -> dict[str, str]:
    """For scripts: by tag, where each language's pages are below the root."""
    return {each.tag: folder_of(each) for each in services().settings.offered_languages}


@cache
def _own_name(language: Language) -> str:
    try:
        name = Locale.parse(language.locale).language_name or language.tag
    except (UnknownLocaleError, ValueError):
        return language.tag
    name = name[0].upper() + name[1:]
    return name if language == ENGLISH or "-" not in language.tag else f"{name} ({language.tag})"
