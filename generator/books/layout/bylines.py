"""A setter's title and name, over a composed puzzle."""

import math
from collections.abc import Iterable, Iterator, Sequence

from generator.books.fonts import NAME_A_FONT, SANS, Font, unprintable, with_codes
from generator.books.paper import Style
from puzzles.byline import Byline
from puzzles.record import Puzzle
from puzzles.text_widths import has_wide

_LINE_HEIGHT, _JAPANESE_LINE_HEIGHT = 1.3, 1.55
#: Lines break between words, and so are not full.
_SLACK = 1.12


def printable(byline: Byline, fonts: Sequence[Font]) -> Byline:
    """Without the part that the fonts lack. Whoever makes the book may not have chosen it."""
    return Byline(*("" if unprintable(part, fonts) else part for part in byline))


def omissions(puzzles: Iterable[Puzzle], fonts: Sequence[Font]) -> Iterator[str]:
    for puzzle in puzzles:
        for name, part in puzzle.byline._asdict().items():
            if lacking := unprintable(part, fonts):
                yield (
                    f"the {name} of puzzle {puzzle.id} is left out, as the fonts lack "
                    f"{with_codes(lacking)}. {NAME_A_FONT}."
                )


def byline_height(line: str, width: float, style: Style) -> float:
    length = _SLACK * style.small * sum(map(_ems, line))
    pitch = _JAPANESE_LINE_HEIGHT if has_wide(line) else _LINE_HEIGHT
    return math.ceil(length / width) * pitch * style.small


def _ems(character: str) -> float:
    if has_wide(character) or character in "MW@":
        return 1
    return 0.72 if character.isupper() else SANS.letter_width
