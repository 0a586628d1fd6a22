"""Trigon's hints on paper, which cannot mark a cell and so count along a numbered row."""

from collections.abc import Iterable

from generator.trigon.book_diagrams import View
from generator.trigon.step_notes import StepNotes
from generator.trigon.step_sentences import is_tiling
from puzzles.language import Phrase, joined, phrase, phrase_in
from puzzles.trigon.board import Cell
from solver.trigon.deduction.areas import cells_of
from solver.trigon.deduction.placement_index import PlacementIndex
from solver.trigon.deduction.step import Step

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


def printed_hints(view: View, placements: PlacementIndex, step: Step) -> list[Phrase]:
    """What to notice, and then the reasoning with what it shows."""
    notes = StepNotes(placements, step)
    (cell,) = cells_of(notes.telltale)
    is_star = notes.cell and not is_tiling(placements)
    spot = _star(cell, view) if is_star else _triangle(cell, view)
    again = phrase("that star") if is_star else phrase("that triangle")
    nudge = notes.nudge(again if notes.cell else spot)
    return [notes.look(spot).text, joined(notes.reasoning(spot).text, nudge.text)]


def _star(cell: Cell, view: View) -> Phrase:
    row, place = view.row_number(cell), _place(cell, view.problem.free & view.problem.cover)
    if place is None:
        return phrase("the star in row\xa0{row}", row=row)
    return phrase("the {ordinal} star in row\xa0{row}", ordinal=place, row=row)


def _triangle(cell: Cell, view: View) -> Phrase:
    row, place = view.row_number(cell), _place(cell, view.gaps)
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
