"""A Trigon diagram in words, row by row, so that someone who cannot see it could set it up."""

from collections.abc import Collection, Iterable, Mapping
from itertools import groupby

from puzzles.language import Phrase, in_a_row, joined, phrase, phrase_in
from puzzles.trigon.board import Cell, Cells
from puzzles.trigon.drawing import holes_of, stars_of
from puzzles.trigon.nicknames import COLOUR_NAMES, nickname
from puzzles.trigon.pieces import Piece, Placement
from puzzles.trigon.record import TrigonProblem


def describe_board(
    problem: TrigonProblem,
    shown: Cells,
    laid: Mapping[Placement, str],
    idle: Cells = frozenset(),
    marked: Collection[Cell] = (),
    ringed: Cells = frozenset(),
) -> Phrase:
    """`laid` gives each piece's label, if it has one. `idle` are empty cells that are faded."""
    names = dict.fromkeys(shown, phrase_in("triangles in a row", "empty"))
    names |= dict.fromkeys(idle & shown, phrase_in("triangles in a row", "out of play"))
    for placement, label in (dict.fromkeys(problem.given, "") | dict(laid)).items():
        names |= dict.fromkeys(placement.cells & shown, _name(placement, label))
    names |= dict.fromkeys(holes_of(problem.board), phrase_in("triangles in a row", "hole"))
    signs = (
        (stars_of(problem), phrase_in("triangles in a row", "starred")),
        (problem.starts & problem.free, phrase_in("triangles in a row", "a start")),
        (frozenset(marked), phrase_in("triangles in a row", "marked")),
        (ringed, phrase_in("triangles in a row", "ringed")),
    )
    for cells, sign in signs:
        for cell in cells & shown:
            names[cell] = phrase("{content} ({sign})", content=names[cell], sign=sign)
    bottom, left = min(shown).row, min(cell.column for cell in shown)
    rows = (list(row) for _, row in groupby(sorted(shown), lambda cell: cell.row))
    opening = phrase("A board of triangles, by rows from the bottom, each from the left.")
    return joined(opening, *(_row(row, names, bottom, left) for row in rows))


def describe_hand(pieces: Iterable[Piece]) -> Phrase:
    return phrase("In hand: {pieces}.", pieces=in_a_row(*map(nickname, pieces)))


def _name(placement: Placement, label: str) -> Phrase:
    piece = placement.piece
    name = nickname(piece) if piece else COLOUR_NAMES[placement.colour]
    return phrase("{piece} labelled {label}", piece=name, label=label) if label else name


def _row(row: list[Cell], names: Mapping[Cell, Phrase], bottom: int, left: int) -> Phrase:
    first, outside = row[0], phrase_in("triangles in a row", "off the board")
    cells = (first.shifted(0, step) for step in range(row[-1].column - first.column + 1))
    runs = (
        phrase_in("a run of triangles", "{count} {content}", count=len(list(run)), content=name)
        for name, run in groupby(cells, lambda cell: names.get(cell, outside))
    )
    places = {"row": first.row - bottom + 1, "column": first.column - left + 1}
    if first.points_up:
        return phrase(
            "Row {row}, from a triangle that points up in column {column}: {runs}.",
            runs=in_a_row(*runs),
            **places,
        )
    return phrase(
        "Row {row}, from a triangle that points down in column {column}: {runs}.",
        runs=in_a_row(*runs),
        **places,
    )
