"""The site's edge for phrases: pages, JSON and the scripts' messages, in a request's language."""

from collections.abc import Callable
from functools import cache
from typing import Any, cast

from flask import Flask, g, has_request_context, request
from flask.json.provider import DefaultJSONProvider
from jinja2 import pass_context
from markupsafe import Markup, escape

from puzzles import language as phrases
from puzzles.language import ENGLISH, Language, Phrase, said
from puzzles.language.catalogue import Key, catalogue_of, closest_language
from puzzles.language.phrases import Message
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
#: Between them these counts fall in every plural category of every language.
_SAMPLE_COUNTS = (*range(112), 1_000_000)


def register_language(app: Flask) -> None:
    """Call it before anything uses `app.jinja_env`, which keeps the JSON writer that it finds."""
    app.json = _SpeakingJSON(app)
    app.before_request(_choose_language)
    app.jinja_env.finalize = _finalize
    app.jinja_env.globals.update(
        {function.__name__: function for function in _IN_TEMPLATES},
        html_phrase=html_phrase,
        language=current_language,
        script_messages=lambda: _script_messages(current_language()),
    )


def current_language() -> Language:
    if not has_request_context():
        return ENGLISH
    if (chosen := g.get("language")) is None:
        chosen = g.language = _usual_language()
    return cast(Language, chosen)


def html_phrase(english: str, /, **arguments: object) -> Markup:
    """A message that holds markup, such as a link. Its arguments are escaped."""
    message = Message.of(Key(english), arguments)
    return Markup(message.text_in(current_language(), escape=escape))


def _choose_language() -> None:
    if request.path.startswith("/api/") and (asked := request.args.get("lang")):
        # An unknown one is no error: programs may add `lang` to every request that they make.
        g.language = closest_language(asked) or ENGLISH


def _usual_language() -> Language:
    """Programs that were written against the API get English, whatever the site speaks."""
    is_for_programs = request.path.startswith("/api/") or request.path == "/healthz"
    return ENGLISH if is_for_programs else services().settings.language


@pass_context  # Or Jinja would work out constants once, in the first request's language.
def _finalize(_context: object, value: object) -> object:
    return said(value, current_language()) if isinstance(value, Phrase) else value


class _SpeakingJSON(DefaultJSONProvider):
    sort_keys = False

    def dumps(self, obj: Any, **kwargs: Any) -> str:
        return super().dumps(said(obj, current_language()), **kwargs)


@cache
def _script_messages(language: Language) -> dict[str, str | dict[str, str]]:
    """What `static/js/phrases.js` looks messages up in. English needs nothing."""
    if language == ENGLISH:
        return {}
    from babel import Locale

    category_of = Locale.parse(language.locale).plural_form
    samples = {category_of(count): count for count in reversed(_SAMPLE_COUNTS)}
    messages: dict[str, str | dict[str, str]] = {}
    for message in catalogue_of(language):
        if not any(place.endswith(".js") for place, _ in message.locations):
            continue
        if isinstance(message.id, str):
            name = f"{message.context}\x04{message.id}" if message.context else message.id
            messages[name] = language.wording(Key(message.id, context=message.context))
        else:
            key = Key(*message.id)
            messages[key.english] = {
                category: language.wording(key, count) for category, count in samples.items()
            }
    return messages
