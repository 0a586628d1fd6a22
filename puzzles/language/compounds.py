"""Phrases made from other things: lists, dates, and sentences in a row."""

from collections.abc import Iterable
from dataclasses import dataclass
from datetime import date
from functools import reduce
from typing import Literal

from puzzles.language.catalogue import ENGLISH, Language
from puzzles.language.phrases import Phrase, Spelled, phrase_in, said, written
from puzzles.language.wordings import USUAL_FORM, capitalised

#: The last three are Japanese.
_SENTENCE_ENDS = tuple(".?!\u3002\uff1f\uff01")


def spelled(count: int, up_to: int = 10) -> int:
    """An argument or a count to be written as "no", "one", "two" and so on. Forty is the last."""
    return Spelled(count) if count <= up_to else count


def listed(items: Iterable[object], link: Literal["and", "or"] = "and") -> Phrase:
    """Such as "a1, b2 and c3"."""
    return Phrase(_List(tuple(map(str, items)), "or" if link == "or" else "standard"))


def in_a_row(first: object, *others: object) -> Phrase:
    """The parts of a label, such as "c3, red stone, selected", with no word before the last."""
    row = Phrase(_List((str(first),), "standard"))
    for item in others:
        row = phrase_in("two items in a row", "{first}, {second}", first=row, second=item)
    return row


def dated(day: date, pattern: Phrase) -> Phrase:
    """The pattern is a message too: `phrase_in("date pattern", "d MMMM y")`."""
    return Phrase(_Date(day, pattern))


def joined(first: Phrase, *others: Phrase | None) -> Phrase:
    """Whole sentences, one after another. None stands for one that is left out."""
    return reduce(_followed_by, filter(None, others), first)


def as_sentence(clause: str) -> Phrase:
    """An error's message, which is written to follow "trikuan: ", with a capital and a stop."""
    return Phrase(_Sentence(clause))


def _followed_by(first: Phrase, second: Phrase) -> Phrase:
    return phrase_in("two sentences in a row", "{first} {second}", first=first, second=second)


@dataclass(frozen=True)
class _List:
    items: tuple[str, ...]
    style: Literal["standard", "or"]

    def text_in(self, language: Language, form: str = USUAL_FORM) -> str:
        from babel.lists import format_list

        items = [written(item, language, form) for item in self.items]
        return format_list(items, self.style, language.locale)


@dataclass(frozen=True)
class _Date:
    day: date
    pattern: Phrase

    def text_in(self, language: Language, form: str = USUAL_FORM) -> str:
        from babel.dates import format_date

        # British data would shorten September alone to four letters.
        locale = "en" if language == ENGLISH else language.locale
        return format_date(self.day, said(self.pattern, language), locale)


@dataclass(frozen=True)
class _Sentence:
    clause: str

    def text_in(self, language: Language, form: str = USUAL_FORM) -> str:
        text = capitalised(said(self.clause, language))
        if text.endswith(_SENTENCE_ENDS):
            return text
        return str(said(phrase_in("a sentence’s full stop", "{words}.", words=text), language))
