"""Positions that are written as lists, such as `c8=K d4=3/4 | e3=K`, however they were typed."""

import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import TypeVar

from puzzles.arguments import as_text
from puzzles.errors import InputError
from puzzles.language import phrase
from puzzles.marks import each_mark
from puzzles.typed import notation

#: In characters. A full board takes about 400.
LONGEST = 100_000

Cell = TypeVar("Cell")
Piece = TypeVar("Piece")

_CELL_NAME = re.compile(r"(?<![a-z0-9])[a-z][0-9]+")


def require_short(text: str) -> None:
    if len(text) > LONGEST:
        raise InputError(phrase("a position has a limit of {limit} characters", limit=LONGEST))


def read_lists(text: str, example: str, counts: Sequence[int]) -> list[list[str]]:
    """The words between the bars, in lower case. There must be one of `counts` of lists.

    Forgives case, spacing, commas and comments.
    """
    require_short(as_text(text, "position"))
    spaced = " ".join(re.sub(r"[,;]|#.*", " ", notation(text)).split())
    parts = re.sub(r" ?([=/]) ?", r"\1", spaced).split("|")
    if len(parts) not in counts:
        raise InputError(
            phrase("write a position with bars between its parts, as in {example}", example=example)
        )
    return [part.split() for part in parts]


def read_pieces(
    lists: Iterable[Iterable[str]],
    parse_cell: Callable[[str], Cell],
    parse_piece: Callable[[str], Piece],
    example: str,
) -> list[dict[Cell, Piece]]:
    """Lists of words such as `example`, which is one piece. No two may share a cell."""
    sides: list[dict[Cell, Piece]] = []
    for words in lists:
        sides.append({})
        for word in _whole_pieces(words):
            name, _, piece = word.partition("=")
            if not name or not piece:
                raise InputError(
                    phrase(
                        "{text} is not a piece in its place: write one as {example}",
                        text=repr(word[:20]),
                        example=example,
                    )
                )
            cell = parse_cell(name)
            if any(cell in side for side in sides):
                raise InputError(phrase("{cell} is given twice", cell=name))
            sides[-1][cell] = parse_piece(piece)
    return sides


def _whole_pieces(words: Iterable[str]) -> list[str]:
    """Each begins with its cell, whether spaces were left out between pieces or put inside one."""
    spaced = re.sub(r" (?![a-z][0-9]|[^ ]*=)", "", " ".join(words))
    return re.sub(r"(?<=[^ ])(?=[a-z][0-9]+=)", " ", spaced).split()


def write_lists(*lists: Iterable[object]) -> str:
    """An empty list leaves its bar."""
    return " ".join(" | ".join(" ".join(map(str, words)) for words in lists).split())


def cells_in(move: object) -> list[str]:
    """The cells that a move's notation names, in its order."""
    return _CELL_NAME.findall(str(move))


def with_cells_renamed(move: object, names: Mapping[str, str]) -> str:
    """A move on a turned board. A name that is no cell stays, for the rules to refuse."""
    return _CELL_NAME.sub(lambda cell: names.get(cell[0], cell[0]), notation(str(move)))


def read_marks(marked: object, parse_cell: Callable[[str], Cell]) -> list[Cell]:
    """The cells to mark in a drawing. A move stands for those that it names."""
    marks = [notation(str(mark)) for mark in each_mark(marked, str)]
    names = (name for mark in marks for name in cells_in(mark) or [mark] if name != "pass")
    return [parse_cell(name) for name in dict.fromkeys(names)]
