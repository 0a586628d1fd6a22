"""Text as the parts of a position or a move.

`kalah 4,4,4,4,4,4/0 4,4,4,4,4,4/0` is the rules, the mover's pits and store, then the opponent's.
`3-6` is a turn that sows pit 3 and then pit 6.
"""

import re
from numbers import Integral

from puzzles.errors import IllegalMoveError, InputError
from puzzles.language import Phrase, in_a_row, phrase, plural
from puzzles.mancala.board import CELLS, MOST_SEEDS, ROW, Seeds, Variant
from puzzles.marks import each_mark
from puzzles.two_player.notation import require_short
from puzzles.typed import hyphenated, notation, squeezed

_EXAMPLE = "kalah 4,4,4,4,4,4/0 4,4,4,4,4,4/0"
_NAME = re.compile(r"[a-z]*(?:[\s_-]+[a-z]+)*")
_MOVE = re.compile(r"[1-6](?:-[1-6])*")


def read_position(text: str) -> tuple[Variant, Seeds]:
    """Forgives case, spacing, comments, and spaces in place of commas."""
    require_short(text)
    text = notation(re.sub(r"#.*", "", text))
    name = match[0] if (match := _NAME.match(text)) else ""
    variant, parts = _read_variant(name), text[len(name) :].lstrip(":").split("/")
    if any(each in text[len(name) :] for each in Variant):
        raise InputError(phrase("this is more than one position: give one, or a file of several"))
    if len(parts) != 3:
        raise InputError(
            phrase(
                "write each side's six pits, a slash and its store, as in {example}",
                example=_EXAMPLE,
            )
        )
    own, middle, last = map(_read_counts, parts)
    if len(own) != ROW:
        raise InputError(_wrong_length(len(own), is_movers=True))
    if not middle or len(last) != 1:
        raise InputError(
            phrase("each slash must be followed by one store, as in {example}", example=_EXAMPLE)
        )
    if len(middle) != ROW + 1:
        raise InputError(_wrong_length(len(middle) - 1, is_movers=False))
    if sum(seeds := (*own, *middle, *last)) > MOST_SEEDS:
        raise InputError(_too_many())
    return variant, seeds


def read_move(text: str) -> list[int]:
    if not _MOVE.fullmatch(move := squeezed(text)):
        raise IllegalMoveError(
            phrase(
                "{text} is not a turn: write pits from 1 to 6, joined by hyphens, such as 3-6",
                text=repr(text[:20]),
            )
        )
    return [int(pit) for pit in move.split("-")]


def read_marks(marked: object) -> list[int]:
    """Holes, from cells' names or the mover's pit numbers. A turn stands for its first pit."""
    holes = set()
    for mark in each_mark(marked, Integral):
        name = notation(str(mark))
        if (name := name[0] if _MOVE.fullmatch(name) else name) not in CELLS:
            raise InputError(
                f"marked: there is no cell {str(mark)[:20]!r}: they are {', '.join(CELLS)}"
            )
        holes.add(CELLS.index(name))
    return sorted(holes)


def _read_variant(name: str) -> Variant:
    if (wanted := hyphenated(name)) in list(Variant):
        return Variant(wanted)
    if not name:
        raise InputError(
            phrase("a position begins with its rules, as in {example}", example=_EXAMPLE)
        )
    raise InputError(
        phrase(
            "there are no rules called {name}: choose from {names}",
            name=repr(name[:40]),
            names=in_a_row(*map(str, Variant)),
        )
    )


def _read_counts(text: str) -> list[int]:
    if re.search(r",\s*+,", text):
        raise InputError(phrase("two commas have no number between them: write 0 for an empty pit"))
    counts = []
    for word in text.replace(",", " ").split():
        if not re.fullmatch(r"[0-9]+", word):
            raise InputError(phrase("{text} is not a number of seeds", text=repr(word[:20])))
        if len(digits := word.lstrip("0") or "0") > len(str(MOST_SEEDS)):
            raise InputError(_too_many())
        counts.append(int(digits))
    return counts


def _too_many() -> Phrase:
    return phrase("a position has a limit of {limit} seeds", limit=MOST_SEEDS)


def _wrong_length(pits: int, is_movers: bool) -> Phrase:
    if is_movers:
        return plural(
            "the first row has {count} pit, not 6", "the first row has {count} pits, not 6", pits
        )
    return plural(
        "the second row has {count} pit, not 6", "the second row has {count} pits, not 6", pits
    )
