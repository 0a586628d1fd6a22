"""A composed puzzle's title and author: a setter's own words, kept to one line."""

import re
import unicodedata
from typing import Any, NamedTuple

from puzzles.errors import InputError
from puzzles.language import Phrase, phrase, phrase_in
from puzzles.typed import keyword

MOST_CHARACTERS = 120

#: Line ends and other controls, and what UTF-8 or XML cannot hold.
_UNPRINTABLE = re.compile(r"[\x00-\x20\x7f-\x9f\u2028\u2029\ud800-\udfff\ufeff\ufffe\uffff]+")


class Byline(NamedTuple):
    title: str = ""
    author: str = ""

    @classmethod
    def typed(cls, title: str, author: str) -> "Byline":
        """Raises `InputError` for one that is too long."""
        return cls(_typed(title, phrase("the title")), _typed(author, phrase("the author’s name")))

    def line(self) -> str:
        """As it stands over a puzzle. Empty if there is nothing to say."""
        if self.title and self.author:
            return phrase("“{title}” by {author}", title=self.title, author=self.author)
        if self.title:
            return phrase_in("a puzzle’s title", "“{title}”", title=self.title)
        return phrase("By {author}", author=self.author) if self.author else ""


def byline_fields(fields: dict[str, Any]) -> dict[str, Any]:
    """What a record's fields say of its setter. Nothing here is an error.

    Records have always been free to hold fields of their own, under these names too.
    """
    title = _read(fields.get("title")) or _read(fields.get("setter_title"))
    author, flag = _read(fields.get("author")), fields.get("as_drawn")
    is_marked = flag is True or (isinstance(flag, str) and keyword(flag) == "true")
    return {"setter_title": title, "author": author, "as_drawn": is_marked or bool(title or author)}


def _read(value: object) -> str:
    text = _one_line(value) if isinstance(value, str) else ""
    return text if len(text) <= MOST_CHARACTERS else text[: MOST_CHARACTERS - 1] + "…"


def _typed(text: str, name: Phrase) -> str:
    if len(line := _one_line(text)) > MOST_CHARACTERS:
        raise InputError(
            phrase(
                "{name} has {length} characters, and the limit is {most}",
                name=name,
                length=len(line),
                most=MOST_CHARACTERS,
            )
        )
    return line


def _one_line(text: str) -> str:
    return unicodedata.normalize("NFC", _UNPRINTABLE.sub(" ", text).strip())
