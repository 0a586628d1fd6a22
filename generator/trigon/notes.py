"""Notes, and the remarks they are made of. They speak of "the marked cell", not coordinates."""

from collections.abc import Iterable
from typing import NamedTuple

from generator.notes import Note
from puzzles.language import Phrase, joined
from puzzles.trigon.board import Cell, format_cells, parse_cells
from puzzles.trigon.pieces import Colour, Piece, Placement
from solver.trigon.deduction.areas import Area, cells_of


class Remark(NamedTuple):
    text: Phrase
    #: The pieces that it names, and the cells that it calls marked.
    pieces: tuple[Piece, ...] = ()
    cells: Area = 0


def cell_names(cells: Iterable[Cell]) -> tuple[str, ...]:
    return tuple(map(str, sorted(cells)))


def as_move(placement: Placement) -> str:
    return f"{placement.colour}:{format_cells(placement.cells)}"


def parse_move(move: str) -> Placement:
    colour, cells = move.split(":")
    return Placement(Colour(colour), parse_cells(cells))


def in_turn(*remarks: Remark | None) -> Remark:
    """One after another. The last that marks any cells decides which are marked."""
    made = [remark for remark in remarks if remark]
    return Remark(
        joined(*(remark.text for remark in made)),
        tuple(dict.fromkeys(piece for remark in made for piece in remark.pieces)),
        next((remark.cells for remark in reversed(made) if remark.cells), 0),
    )


def as_note(
    topic: str,
    *remarks: Remark | None,
    laid: Iterable[Placement] = (),
    supposed: Iterable[Placement] = (),
) -> Note:
    text, pieces, marked = in_turn(*remarks)
    return Note(
        topic=topic,
        text=text,
        cells=cell_names(cells_of(marked)),
        moves=tuple(map(as_move, laid)),
        pieces=tuple(map(str, pieces)),
        supposed=tuple(map(as_move, supposed)),
    )
