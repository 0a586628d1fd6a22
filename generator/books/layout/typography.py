"""The steps that read a text, and so can only be taken once it is in the book's language."""

import re
from dataclasses import replace
from functools import lru_cache
from typing import Any

from generator.books.drawings import Drawing
from generator.books.games import Paragraph, Passage
from generator.books.paper import Style
from generator.books.prose import Prose
from puzzles.language import Language, said
from puzzles.text_widths import JAPANESE, wrapped

#: Japanese breaks by its own rules, which a break that we put in could defy.
_LONG_WORD = re.compile(rf"[^\s{JAPANESE}]{{24}}(?=[^\s{JAPANESE}]{{4}})")
_MOVE_NUMBER = re.compile(rf"([ {JAPANESE}]\d+\.) (?=[A-Za-z]*\d)")


def polished(text: str, language: Language) -> str:
    """A game's words, with curled apostrophes, and each move of a line tied to its number."""
    return _MOVE_NUMBER.sub("\\1\N{NO-BREAK SPACE}", said(text, language).replace("'", "’"))


def polished_passage(passage: Passage, language: Language) -> Passage:
    paragraphs = [
        Paragraph(polished(text, language), polished(lead, language))
        for text, lead in passage.paragraphs
    ]

    def captioned(drawing: Drawing) -> Drawing:
        return drawing.captioned(polished(drawing.caption, language))

    return replace(
        passage,
        paragraphs=paragraphs,
        drawings=list(map(captioned, passage.drawings)),
        heading=polished(passage.heading, language),
        steps=list(map(captioned, passage.steps)),
    )


def prose_fields(prose: Prose) -> list[dict[str, Any]]:
    return [
        {
            "spans": [span._replace(text=breakable(span.text))._asdict() for span in block.spans],
            "entries": list(map(prose_fields, block.entries)),
            "start": block.start,
        }
        for block in prose
    ]


def breakable(text: str) -> str:
    """Let a very long word, such as an address, break rather than run into the margin."""
    return _LONG_WORD.sub("\\g<0>\u200b", text)


def lines_of(text: str, width: float, size: float, style: Style) -> int:
    """At least as many lines as the text will take in the body font."""
    return _lines(text, width / size, style.body_face.letter_width * style.customs.letter_scale)


@lru_cache(maxsize=1024)
def _lines(text: str, ems: float, letter: float) -> int:
    return len(wrapped(text, ems, letter))
