"""Trigon's hints on paper, which cannot mark a cell and so count along a numbered row."""

from collections.abc import Iterable

from generator.games import Note
from generator.trigon.book_diagrams import View
from puzzles.language import Phrase, as_sentence, phrase, phrase_in, plural, spelled
from puzzles.trigon.board import Cell, parse_cell
from puzzles.trigon.nicknames import piece_as_object, piece_as_subject
from puzzles.trigon.record import TrigonPuzzle

_ORDINALS = (
    phrase_in("ordinal", "first"),
    phrase_in("ordinal", "second"),
    phrase_in("ordinal", "third"),
    phrase_in("ordinal", "fourth"),
    phrase_in("ordinal", "fifth"),
    phrase_in("ordinal", "sixth"),
    phrase_in("ordinal", "seventh"),
    phrase_in("ordinal", "eighth"),
    phrase_in("ordinal", "ninth"),
)


def printed_hints(puzzle: TrigonPuzzle, notes: Iterable[Note], view: View) -> list[Phrase]:
    """Where to look and then what lies there, from the cells that the composer's hints mark."""
    marked = {note.topic: note.cells for note in notes}
    if "nudge" not in marked:
        return []
    cell, starts_from_cell = parse_cell(marked["nudge"][0]), bool(marked["look"])
    piece = next(placement.piece for placement in puzzle.solution if cell in placement.cells)
    assert piece, "a puzzle that has hints is sound"
    size = plural("{count} triangle", "{count} triangles", spelled(piece.size))
    is_star = starts_from_cell and not puzzle.free <= puzzle.cover
    spot = _star(cell, view) if is_star else _triangle(cell, view)
    if starts_from_cell:
        look = phrase("Look at {object_cell}. What could cover it?", object_cell=spot)
        nudge = phrase(
            "{subject_piece} ({size}) covers {object_cell}.",
            subject_piece=piece_as_subject(piece),
            size=size,
            object_cell=spot,
        )
    else:
        look = phrase(
            "Look at {object_piece} ({size}). Where could it go?",
            object_piece=piece_as_object(piece),
            size=size,
        )
        nudge = phrase(
            "{subject_piece} covers {object_cell}.",
            subject_piece=piece_as_subject(piece),
            object_cell=spot,
        )
    return [look, as_sentence(nudge)]


def _star(cell: Cell, view: View) -> Phrase:
    row, place = view.row_number(cell), _place(cell, view.problem.free & view.problem.cover)
    if place is None:
        return phrase("the star in row\xa0{row}", row=row)
    return phrase("the {ordinal} star in row\xa0{row}", ordinal=place, row=row)


def _triangle(cell: Cell, view: View) -> Phrase:
    row, place = view.row_number(cell), _place(cell, view.problem.free & view.shown)
    if place is None:
        return phrase("the empty triangle in row\xa0{row}", row=row)
    return phrase("the {ordinal} empty triangle in row\xa0{row}", ordinal=place, row=row)


def _place(cell: Cell, alike: Iterable[Cell]) -> Phrase | None:
    """Among those in its row, from the left. None if it is the only one."""
    row = sorted(other for other in alike if other.row == cell.row)
    if len(row) == 1:
        return None
    if cell == row[-1]:
        return phrase_in("ordinal", "last")
    number = row.index(cell) + 1
    if number <= len(_ORDINALS):
        return _ORDINALS[number - 1]
    if number in (21, 31):
        return phrase_in("ordinal", "{number}st", number=number)
    if number in (22, 32):
        return phrase_in("ordinal", "{number}nd", number=number)
    if number in (23, 33):
        return phrase_in("ordinal", "{number}rd", number=number)
    return phrase_in("ordinal", "{number}th", number=number)
