"""Reports call a shape by Pentobi's code, as files do. The site shows them with nicknames."""

from dataclasses import dataclass, replace
from typing import Any

from puzzles.language import Language, Phrase, phrase_in
from puzzles.language.phrases import written
from puzzles.language.wordings import USUAL_FORM
from puzzles.trigon.nicknames import COLOUR_NAMES, NICKNAMES
from puzzles.trigon.pieces import Piece

#: The two smallest shapes' codes are digits, which would read as counts.
_IN_WORDS = {"1": NICKNAMES["1"], "2": phrase_in("shape", "two-triangle piece")}


@dataclass(frozen=True)
class _Code:
    shape: str

    def text_in(self, language: Language, form: str = USUAL_FORM) -> str:
        return written(_IN_WORDS.get(self.shape, self.shape), language, form)


def coded_name(piece: Piece) -> Phrase:
    """Such as "red I4", which is how a record's hand has it."""
    colour = COLOUR_NAMES[piece.colour]
    return phrase_in("a piece by its code", "{colour} {code}", colour=colour, code=piece.shape)


def name_shape(shape: str) -> Phrase:
    return Phrase(_Code(shape))


def with_nicknames(data: Any) -> Any:
    """The phrase, or the nest of dicts and lists, with a nickname for each `name_shape` in it."""
    if isinstance(data, Phrase):
        source: Any = data.source
        if isinstance(source, _Code):
            return NICKNAMES[source.shape]
        return Phrase(replace(source, **with_nicknames(vars(source))))
    if isinstance(data, dict):
        return {name: with_nicknames(value) for name, value in data.items()}
    if type(data) in (list, tuple):
        return type(data)(map(with_nicknames, data))
    return data
