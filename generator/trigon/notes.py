"""Steps in words. A note speaks of "the marked cell" or "cells", never of coordinates."""

from collections.abc import Iterable

from generator.games import Note
from generator.trigon.dead_ends import (
    flaws_by_kind,
    flaws_sentence,
    piece_left_out,
    what_if_sentences,
)
from generator.trigon.step_sentences import OF_A_CELL, OF_A_STAR, ONLY_PLACE, Duties, in_words
from puzzles.language import Phrase, as_sentence, joined, phrase, plural
from puzzles.trigon.board import Cell, format_cells
from puzzles.trigon.nicknames import COLOUR_NAMES, piece_as_object, piece_as_subject
from puzzles.trigon.pieces import Piece, Placement
from solver.trigon.deduction.areas import Area, cells_of
from solver.trigon.deduction.placement_index import PlacementIndex
from solver.trigon.deduction.steps import Step, WhatIf


def cell_names(cells: Iterable[Cell]) -> tuple[str, ...]:
    return tuple(map(str, sorted(cells)))


def as_move(placement: Placement) -> str:
    return f"{placement.colour}:{format_cells(placement.cells)}"


class StepNotes:
    """One step, told as part of a solution or as a run of hints."""

    def __init__(self, placements: PlacementIndex, step: Step) -> None:
        self._placements, self._step = placements, step
        self._piece = placements.piece(step.option)
        self._as_subject = piece_as_subject(self._piece)
        self._as_object = piece_as_object(self._piece)
        self._area = placements.areas[step.option]
        self._ways = step.focus.options.bit_count()
        self._flaws = flaws_by_kind(step.flaws.values())
        subject = step.focus.subject
        self._cell = 0 if isinstance(subject, Piece) else 1 << subject
        self._is_tiling = not placements.problem.free & ~placements.problem.cover
        self._of_cell = OF_A_CELL if self._is_tiling else OF_A_STAR

    def explanation(self) -> list[Note]:
        if self._step.what_ifs:
            return [*self._argument(), self._laying("place", self._so_it_goes(), self._area)]
        text = joined(self._reasoning(), self._conclusion())
        named = map(piece_left_out, self._flaws)
        return [self._laying(self._topic(), text, self._cell or self._area, named)]

    def hints(self) -> list[Note]:
        """Where to look, how to think, which piece or whereabouts, and then the placement."""
        size = plural("{count} triangle", "{count} triangles", in_words(self._piece.size))
        if self._cell:
            look = self._of_cell.look
            nudge = self._of_cell.nudge(subject_piece=self._as_subject, size=size)
        else:
            look = phrase(
                "Look at {object_piece} ({size}). Where could it go?",
                object_piece=self._as_object,
                size=size,
            )
            nudge = phrase(
                "{subject_piece} covers the marked cell.", subject_piece=self._as_subject
            )
        lay = phrase("Lay {object_piece} on the marked cells.", object_piece=self._as_object)
        return [
            _note("look", look, self._cell, [self._piece_looked_at()]),
            *self._argument(),
            _note(
                "nudge", as_sentence(nudge), self._cell or self._area & -self._area, [self._piece]
            ),
            self._laying("place", lay, self._area),
        ]

    def _piece_looked_at(self) -> Piece | None:
        return None if self._cell else self._piece

    def _argument(self) -> list[Note]:
        named = [self._piece_looked_at(), *map(piece_left_out, self._flaws)]
        reasoning = _note(self._topic(), self._reasoning(), self._cell, named)
        return [reasoning, *map(self._what_if, self._step.what_ifs)]

    def _topic(self) -> str:
        if not self._step.is_deduced:
            return "trial"
        if self._step.what_ifs:
            return "what_if"
        if self._flaws:
            return next(iter(self._flaws)).kind.value
        return "only_cover" if self._cell else "only_place"

    def _reasoning(self) -> Phrase:
        """How the rivals fall, with no word of the survivor."""
        if self._ways == 1:
            return self._of_cell.only_way if self._cell else as_sentence(self._only_place())
        flaws = flaws_sentence(self._flaws, self._is_tiling) if self._flaws else None
        return joined(self._number_of_ways(), flaws, self._what_to_try())

    def _number_of_ways(self) -> Phrase:
        if self._cell:
            return self._of_cell.ways(self._ways)
        places = plural(
            "{subject_piece} has {count} place.",
            "{subject_piece} has {count} places.",
            in_words(self._ways),
            subject_piece=self._as_subject,
        )
        return as_sentence(places)

    def _what_to_try(self) -> Phrase | None:
        if not self._step.is_deduced:
            return phrase("No short argument chooses among them: each must be tried in turn.")
        if not self._step.what_ifs:
            return None
        if not self._flaws:
            return phrase("Try each in your head, and see what follows.")
        return plural(
            "Try the other one in your head, and see what follows.",
            "Try the other {count} in your head, and see what follows.",
            in_words(len(self._step.what_ifs) + 1),
        )

    def _only_place(self) -> Phrase:
        position, colour = self._step.position, self._piece.colour
        covers_rest = bool(position.bare) and len(position.hand) == 1
        if covers_rest and self._is_tiling:
            return phrase("{subject_piece} fills the last gap.", subject_piece=self._as_subject)
        ends_colour = len(self._placements.in_hand(position, colour)) == 1
        groups, starts = position.groups[colour], self._placements.problem.starts
        duties = Duties(
            covers_stars=covers_rest,
            joins_colour=ends_colour and bool(groups),
            covers_start=ends_colour and bool(starts) and not starts & sum(groups),
        )
        return ONLY_PLACE[duties](subject_piece=self._as_subject, colour=COLOUR_NAMES[colour])

    def _conclusion(self) -> Phrase | None:
        if self._ways == 1:
            which = phrase("It is {subject_piece}.", subject_piece=self._as_subject)
            return which if self._cell else None
        if not self._step.is_deduced:
            return phrase("The one that works lays {object_piece}.", object_piece=self._as_object)
        if self._cell:
            return self._of_cell.conclusion(subject_piece=self._as_subject)
        return self._so_it_goes()

    def _so_it_goes(self) -> Phrase:
        return phrase(
            "So {subject_piece} goes on the marked cells.", subject_piece=self._as_subject
        )

    def _what_if(self, what_if: WhatIf) -> Note:
        supposed, *forced = map(self._placements.piece, (what_if.option, *what_if.forced))
        text = what_if_sentences(supposed, forced, what_if.end, self._is_tiling)
        named = [supposed, *forced, piece_left_out(what_if.end)]
        return _note("what_if", text, self._placements.areas[what_if.option], named)

    def _laying(
        self, topic: str, text: Phrase, marked: Area, also_named: Iterable[Piece | None] = ()
    ) -> Note:
        move = as_move(self._placements.placement(self._step.option))
        return _note(topic, text, marked, [self._piece, *also_named], move)


def _note(
    topic: str, text: Phrase, marked: Area, named: Iterable[Piece | None], *moves: str
) -> Note:
    pieces = tuple(dict.fromkeys(str(piece) for piece in named if piece))
    return Note(
        topic=topic, text=text, cells=cell_names(cells_of(marked)), moves=moves, pieces=pieces
    )
