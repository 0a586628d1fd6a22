"""What players and readers are told, as data that the edge puts into their language."""

from puzzles.language.catalogue import ENGLISH, Language, language_named
from puzzles.language.compounds import as_sentence, dated, in_a_row, joined, listed, spelled
from puzzles.language.phrases import Phrase, phrase, phrase_in, plain, plural, said, template

__all__ = [
    "ENGLISH",
    "Language",
    "Phrase",
    "as_sentence",
    "dated",
    "in_a_row",
    "joined",
    "language_named",
    "listed",
    "phrase",
    "phrase_in",
    "plain",
    "plural",
    "said",
    "spelled",
    "template",
]
