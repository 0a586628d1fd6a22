"""The pseudo-language: every letter that the catalogue supplies is accented, and nothing else."""

import re
from string import ascii_letters

from babel.messages import Catalog

#: The context of messages that are CLDR date patterns, such as "d MMMM y".
_DATE_PATTERN = "date pattern"
_ACCENTED = str.maketrans(ascii_letters, "áḃçďéḟĝĥíĵķĺḿñóṕǫŕšţúṽŵẋýžÁḂÇĎÉḞĜĤÍĴĶĹḾÑÓṔǪŔŠŢÚṼŴẊÝŽ")
#: Names, tags and entities.
_KEPT = re.compile(r"(\{\w+\}|<[^<>]*>|&\w+;)")


def disguised(catalogue: Catalog) -> Catalog:
    for message in catalogue:
        if not message.id or message.context == _DATE_PATTERN:
            continue
        english = message.id
        is_plain = isinstance(english, str)
        message.string = accented(str(english)) if is_plain else tuple(map(accented, english))
    return catalogue


def accented(english: str) -> str:
    parts = _KEPT.split(english)
    parts[::2] = (text.translate(_ACCENTED) for text in parts[::2])
    return "".join(parts)
