"""Notation as keyboards really type it. Users' own words, such as titles, never come here."""

import re

_FULL_WIDTH = {code + 0xFEE0: code for code in range(ord("!"), ord("~") + 1)}
#: What the space, full stop and comma keys give in East Asian input modes.
_IDEOGRAPHIC = str.maketrans("\u3000\u3002\u3001", " .,")
#: Unicode's own normalisation would also read a superscript or a circled figure as a digit.
_NARROW = _FULL_WIDTH | _IDEOGRAPHIC
#: Phones and word processors turn three dots into one character.
_DOTS = str.maketrans({"…": "...", "\u30fb": ".", "\uff65": ".", "·": "."})
#: They turn a hyphen into any of these. Files begin with a byte order mark.
_DASHES = str.maketrans("\u2010\u2011\u2012\u2013\u2014\u2212\u30fc", "-" * 7, "\ufeff")


def narrow(text: str) -> str:
    """Full-width letters, digits, signs and spaces as their plain forms."""
    return text if text.isascii() else text.translate(_NARROW)


def keyword(text: str) -> str:
    """A name from a fixed list, in the form that the list has."""
    return narrow(text).strip().lower()


def notation(text: str) -> str:
    """A position or a move in lower case, with a plain hyphen for whatever was typed as one."""
    return keyword(text if text.isascii() else text.translate(_DASHES))


def squeezed(written: object) -> str:
    """A move's notation, without its spaces."""
    return "".join(notation(str(written)).split())


def hyphenated(name: str) -> str:
    """A keyword of several words, however they were parted: "Double threat" is double-threat."""
    return re.sub(r"[\s_-]+", "-", keyword(name))


def board_text(text: str) -> str:
    """Rows of letters, with a plain dot for whatever was typed as one."""
    return text if text.isascii() else narrow(text).translate(_DOTS)
