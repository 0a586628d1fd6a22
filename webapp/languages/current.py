"""The site's edge for phrases: pages and JSON, in a request's language."""

from collections.abc import Callable
from typing import Any, cast

from babel.core import get_global
from flask import Flask, abort, g, has_request_context, request
from flask.json.provider import DefaultJSONProvider
from jinja2 import pass_context
from markupsafe import Markup, escape

from puzzles import language as phrases
from puzzles.language import ENGLISH, Language, Phrase, said
from puzzles.language.catalogue import PSEUDO, Key, closest_language
from puzzles.language.phrases import Message
from puzzles.svg import COLOUR, Palette
from webapp.languages.prefixes import named_language
from webapp.languages.readable import fault_of
from webapp.services import services

_IN_TEMPLATES: tuple[Callable[..., object], ...] = (
    phrases.phrase,
    phrases.phrase_in,
    phrases.plural,
    phrases.listed,
    phrases.in_a_row,
    phrases.joined,
    phrases.spelled,
    phrases.as_sentence,
)


def register_language(app: Flask) -> None:
    """Call it before anything uses `app.jinja_env`, which keeps the JSON writer that it finds."""
    app.json = _SpeakingJSON(app)
    app.before_request(_choose_language)
    app.jinja_env.finalize = _finalize
    app.jinja_env.globals.update(
        {function.__name__: function for function in _IN_TEMPLATES},
        html_phrase=html_phrase,
        language=current_language,
        palette=current_palette,
    )


def current_language() -> Language:
    if not has_request_context():
        return ENGLISH
    if (chosen := g.get("language")) is None:
        chosen = g.language = _usual_language()
    return cast(Language, chosen)


def current_palette() -> Palette:
    return COLOUR.in_language(current_language())


def locale_with_country(language: Language) -> str:
    """Such as ja_JP. The week's first day belongs to a country, and not to a language."""
    name, *rest = language.locale.split("_")
    likely = get_global("likely_subtags").get(name, "").split("_")[1:]
    return "_".join([name, *(rest or likely[-1:])])


def html_phrase(english: str, /, **arguments: object) -> Markup:
    """A message that holds markup, such as a link. Its arguments are escaped."""
    message = Message.of(Key(english), arguments)
    return Markup(message.text_in(current_language(), escape=escape))


def _choose_language() -> None:
    if request.path.startswith("/api/") and (asked := request.args.get("lang")):
        # An unknown one is no error: programs may add `lang` to every request that they make.
        spoken = (*services().settings.offered_languages, ENGLISH, Language(PSEUDO))
        g.language = g.asked_language = closest_language(asked, spoken) or ENGLISH
    if fault := fault_of(current_language()):
        g.language = ENGLISH
        abort(500, fault)


def _usual_language() -> Language:
    """Programs that were written against the API get English, whatever the site speaks."""
    if request.path.startswith("/api/") or request.path == "/healthz":
        return ENGLISH
    named, settings = named_language(), services().settings
    return named if named and named in settings.offered_languages else settings.language


@pass_context  # Or Jinja would work out constants once, in the first request's language.
def _finalize(_context: object, value: object) -> object:
    return said(value, current_language()) if isinstance(value, Phrase) else value


class _SpeakingJSON(DefaultJSONProvider):
    sort_keys = False

    def dumps(self, obj: Any, **kwargs: Any) -> str:
        return super().dumps(said(obj, current_language()), **kwargs)
