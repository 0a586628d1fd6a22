"""The cells to mark in a drawing, from whatever a caller has in hand."""

import re
from collections.abc import Iterable, Iterator

from puzzles.arguments import unusable
from puzzles.typed import narrow

#: A move has a `cell` and a turn a `move`. Notes, flaws, repairs, faults and pieces have `cells`.
_HOLDERS = ("cells", "cell", "move")
#: A piece is written like `red:p15,q15`.
_COLOUR = re.compile(r"\b[a-z]+:", re.IGNORECASE)


def each_mark(marked: object, cell_type: type) -> Iterator[object]:
    """Each cell, as its name or as the game's own type. The game checks that it exists."""
    if isinstance(marked, str):
        yield from re.findall(r"[^\s,;]+", _COLOUR.sub(" ", narrow(marked)))
    elif isinstance(marked, cell_type) and not isinstance(marked, bool):
        yield marked
    elif holder := next((name for name in _HOLDERS if hasattr(marked, name)), None):
        yield from each_mark(getattr(marked, holder), cell_type)
    elif isinstance(marked, Iterable) and not _is_one_thing(marked):
        for each in marked:
            yield from each_mark(each, cell_type)
    elif marked is not None:
        raise unusable(marked, "marked", "cells of this game, or their names")


def _is_one_thing(value: object) -> bool:
    """The numbers in bytes, or in a named tuple such as another game's cell, are not cells."""
    return isinstance(value, bytes) or hasattr(value, "_fields")
