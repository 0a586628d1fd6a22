"""Finding English in Trigon's messages, which quote files and name fields."""

import pickle
import re

from puzzles.language import said
from tests.untranslated import PSEUDO_LANGUAGE, english_in

_QUOTED = re.compile(r"(?<!\w)'[^']*'|\{.*\}")
_FIELD = re.compile(r"\b[a-z_]+(\[\d+\])?(\.[a-z]+)?: ")
_IN_FILES = ("Blokus Trigon Three-Player", "Blokus Trigon", "GM", "AW")


def english_left(*messages):
    """What stays English once the messages have come from a worker and been translated."""
    texts = said(pickle.loads(pickle.dumps(list(map(str, messages)))), PSEUDO_LANGUAGE)
    return english_in(" ".join(_FIELD.sub("", _QUOTED.sub("", text)) for text in texts), _IN_FILES)
