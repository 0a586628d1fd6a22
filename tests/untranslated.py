"""Finding English in what should all be in the pseudo-language, whose letters are accented."""

import re

from puzzles.language import language_named
from puzzles.language.catalogue import PSEUDO

PSEUDO_LANGUAGE = language_named(PSEUDO)

#: The attributes that people read or hear.
SPOKEN_ATTRIBUTES = (
    *("title", "alt", "placeholder", "label", "aria-label", "aria-description"),
    *("aria-roledescription", "aria-valuetext", "aria-placeholder"),
)
SPOKEN_META = ("description", "og:title", "og:description", "og:site_name", "og:image:alt")

#: The same in every language.
_NOTATION = re.compile(
    r"""https?://\S+
    | (?:[rb.]{5}/){4}[rb.]{5} | \b\d+r\d+b\b | \b[RB][a-e][1-5]\b  # Kuan
    | \b[123][rgb][cst]\b  # a tile of Hex Row
    | \b[a-z]{1,2}\d{1,2}\b  # a cell
    | \b[0-9a-f]{16}\b  # an id
    | \bJIS(?=\ B\d)  # a size of paper
    | \bTrikuan\b""",
    re.VERBOSE,
)


def english_in(text, allowed=()):
    """The words of two plain letters or more. `allowed` is users' own text, and other notation."""
    for kept in sorted(allowed, key=len, reverse=True):
        text = re.sub(rf"(?<![A-Za-z]){re.escape(kept)}(?![A-Za-z])", " ", text)
    return sorted(set(re.findall(r"[A-Za-z]{2,}", _NOTATION.sub(" ", text))))
