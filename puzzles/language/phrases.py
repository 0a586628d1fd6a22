"""Messages: whole sentences and labels with named arguments, which the catalogue translates.

`phrase("Take back {move}.", move=move)` is the English text to any code that wants a string. It
also keeps its key and arguments, through a worker or a cache, so that `said` can put it into
another language. Adding to it or slicing it gives a plain string, which stays English.
"""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import cache, lru_cache, partial
from typing import Any, Protocol, Self

from puzzles.language.catalogue import ENGLISH, Key, Language
from puzzles.language.wordings import USUAL_FORM, filled


class Source(Protocol):
    """What a phrase is made from."""

    def text_in(self, language: Language, form: str = USUAL_FORM) -> str: ...


class Phrase(str):
    __slots__ = ("source",)
    source: Source

    def __new__(cls, source: Source) -> Self:
        made = super().__new__(cls, source.text_in(ENGLISH))
        made.source = source
        return made

    def __reduce__(self) -> tuple[type[Self], tuple[Source]]:
        return type(self), (self.source,)

    def __str__(self) -> Self:
        """So that `str(error)` is still the phrase that the error was raised with."""
        return self

    @classmethod
    def __get_pydantic_core_schema__(cls, _type: object, _handler: object) -> Any:
        """Text in JSON. Pydantic's own check of a string would give back a plain copy."""
        from pydantic_core import core_schema

        return core_schema.no_info_wrap_validator_function(
            lambda value, as_text: value if isinstance(value, cls) else as_text(value),
            core_schema.str_schema(),
        )


class Spelled(int):
    """A count that is written as a word while it is small."""


@dataclass(frozen=True)
class Message:
    key: Key
    #: Numbers, phrases, and text that is the same in every language.
    arguments: Mapping[str, int | float | str]

    @classmethod
    def of(cls, key: Key, arguments: Mapping[str, object]) -> Self:
        plain = {
            name: value if isinstance(value, int | float) else str(value)
            for name, value in arguments.items()
        }
        return cls(key, plain)

    def text_in(
        self, language: Language, form: str = USUAL_FORM, escape: Callable[[str], str] = str
    ) -> str:
        count = int(self.arguments["count"]) if self.key.english_plural else 1
        return filled(
            language.wording(self.key, count),
            form,
            lambda name, asked: escape(written(self.arguments[name], language, asked)),
        )


def phrase(english: str, /, **arguments: object) -> Phrase:
    """An argument that is a number is grouped as the language does: pass a year as text."""
    return _made(Key(english), arguments)


def phrase_in(context: str, english: str, /, **arguments: object) -> Phrase:
    """For English that could mean two things, or that a translator could not place."""
    return _made(Key(english, context=context), arguments)


def plural(one: str, many: str, count: int, /, **arguments: object) -> Phrase:
    """The form that suits the count, which the message may show as `{count}`."""
    return Phrase(Message.of(Key(one, many), {"count": count, **arguments}))


def template(english: str, /) -> Callable[..., Phrase]:
    """A message for a table of them. Call it with its arguments."""
    return partial(phrase, english)


def _made(key: Key, arguments: Mapping[str, object]) -> Phrase:
    return Phrase(Message.of(key, arguments)) if arguments else _fixed(key)


@cache
def _fixed(key: Key) -> Phrase:
    """A page has dozens of these."""
    return Phrase(Message(key, {}))


def plain(text: str) -> str:
    """The English as an exact `str`, for programs: some libraries refuse a subclass."""
    return str.__str__(text)


def said(data: Any, language: Language) -> Any:
    """The text, or the nest of dicts and lists, with every phrase put into the language."""
    if language == ENGLISH:
        return data
    if isinstance(data, Phrase):
        return data.source.text_in(language)
    if isinstance(data, dict):
        return {name: said(value, language) for name, value in data.items()}
    if isinstance(data, list | tuple):
        return [said(value, language) for value in data]
    return data


_NUMBER_WORDS = (
    phrase_in("count", "no"),
    phrase_in("count", "one"),
    phrase_in("count", "two"),
    phrase_in("count", "three"),
    phrase_in("count", "four"),
    phrase_in("count", "five"),
    phrase_in("count", "six"),
    phrase_in("count", "seven"),
    phrase_in("count", "eight"),
    phrase_in("count", "nine"),
    phrase_in("count", "ten"),
    phrase_in("count", "eleven"),
    phrase_in("count", "twelve"),
    phrase_in("count", "thirteen"),
    phrase_in("count", "fourteen"),
    phrase_in("count", "fifteen"),
    phrase_in("count", "sixteen"),
    phrase_in("count", "seventeen"),
    phrase_in("count", "eighteen"),
    phrase_in("count", "nineteen"),
    phrase_in("count", "twenty"),
    phrase_in("count", "twenty-one"),
    phrase_in("count", "twenty-two"),
    phrase_in("count", "twenty-three"),
    phrase_in("count", "twenty-four"),
    phrase_in("count", "twenty-five"),
    phrase_in("count", "twenty-six"),
    phrase_in("count", "twenty-seven"),
    phrase_in("count", "twenty-eight"),
    phrase_in("count", "twenty-nine"),
    phrase_in("count", "thirty"),
    phrase_in("count", "thirty-one"),
    phrase_in("count", "thirty-two"),
    phrase_in("count", "thirty-three"),
    phrase_in("count", "thirty-four"),
    phrase_in("count", "thirty-five"),
    phrase_in("count", "thirty-six"),
    phrase_in("count", "thirty-seven"),
    phrase_in("count", "thirty-eight"),
    phrase_in("count", "thirty-nine"),
    phrase_in("count", "forty"),
)


def written(argument: float | str, language: Language, form: str) -> str:
    """An argument as it stands in a message."""
    if isinstance(argument, Spelled) and 0 <= argument < len(_NUMBER_WORDS):
        argument = _NUMBER_WORDS[argument]
    if isinstance(argument, Phrase) and language != ENGLISH:
        return argument.source.text_in(language, form)
    return argument if isinstance(argument, str) else _figures(argument, language)


@lru_cache(maxsize=1024)
def _figures(number: float, language: Language) -> str:
    from babel.numbers import format_decimal

    return format_decimal(number, locale=language.locale)
