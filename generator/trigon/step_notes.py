"""One step, told as part of a solution or as a run of hints."""

from generator.notes import Note
from generator.trigon import suppositions
from generator.trigon.ideas import main_flaw, worth_noticing
from generator.trigon.notes import Remark, as_note, in_turn
from generator.trigon.step_sentences import (
    dead_ends_ahead,
    is_narrowed_by_rule,
    marked_cell,
    triangles,
)
from generator.trigon.suppositions import weighing
from puzzles.language import Phrase, as_sentence, phrase, template
from puzzles.trigon.nicknames import piece_as_object, piece_as_subject
from solver.trigon.deduction.areas import members
from solver.trigon.deduction.counting import COUNTING
from solver.trigon.deduction.placement_index import PlacementIndex
from solver.trigon.deduction.step import Step
from solver.trigon.deduction.steps import accepted


class StepNotes:
    """A method that takes a `cell_name` also serves books, which cannot mark a cell."""

    def __init__(self, placements: PlacementIndex, step: Step) -> None:
        self._placements, self._step = placements, step
        self._piece = placements.piece(step.option)
        self._as_subject = piece_as_subject(self._piece)
        self._as_object = piece_as_object(self._piece)
        self._area = placements.areas[step.option]
        self._laid = [placements.placement(step.option)]
        self._marked_cell = marked_cell(placements)
        self._accepted = accepted(placements, step.position, step.focus)
        self._topic = step.techniques[-1]
        #: The cell that the step looks at, or none if it looks at a piece.
        self.cell = step.focus.cell
        #: That cell, or one that the piece covers and few of its rivals do.
        self.telltale = self.cell or 1 << min(
            members(self._area),
            key=lambda cell: (step.focus.options & placements.covering[cell]).bit_count(),
        )

    def explanation(self) -> list[Note]:
        what_ifs = self._step.what_ifs
        if not what_ifs and COUNTING.isdisjoint(self._step.techniques):
            reasoning = self.reasoning(self._marked_cell)._replace(cells=self.cell or self._area)
            return [as_note(self._topic, reasoning, self._conclusion(), laid=self._laid)]
        if len(what_ifs) == 1 and what_ifs[0].forced:
            followed = suppositions.piece_by_piece(self._placements, what_ifs[0])
        else:
            followed = suppositions.in_brief(self._placements, what_ifs)
        return [*self._argument(), *followed, as_note("place", self._so_it_goes(), laid=self._laid)]

    def hints(self) -> list[Note]:
        """What to notice, how to think, which piece or whereabouts, and then the placement."""
        placements, what_ifs = self._placements, self._step.what_ifs
        argument = self._argument()
        if len(what_ifs) == 1 and what_ifs[0].forced:
            argument.append(suppositions.opening(placements, what_ifs[0]))
        elif self._step.flaws and not what_ifs and len(argument) == 1:
            argument.append(self._example(main_flaw(self._step).kind))
        return [
            as_note("look", self.look(self._marked_cell)),
            *argument,
            *suppositions.in_brief(placements, what_ifs),
            *self._last_hints(),
        ]

    def brief_hints(self) -> list[Note]:
        """Without the argument, whose counts are wrong once a later step's piece is laid."""
        return [as_note("look", self._question(self._marked_cell)), *self._last_hints()]

    def look(self, cell_name: Phrase) -> Remark:
        return in_turn(self._question(cell_name), worth_noticing(self._placements, self._step))

    def reasoning(self, cell_name: Phrase) -> Remark:
        """How the rivals fall, with no word of the survivor."""
        return in_turn(self._weighed(cell_name), self._what_is_left())

    def nudge(self, cell_name: Phrase) -> Remark:
        if self.cell:
            text = phrase(
                "{subject_piece} ({size}) covers {object_cell}.",
                subject_piece=self._as_subject,
                size=triangles(self._piece.size),
                object_cell=cell_name,
            )
        else:
            text = phrase(
                "{subject_piece} covers {object_cell}.",
                subject_piece=self._as_subject,
                object_cell=cell_name,
            )
        return Remark(as_sentence(text), (self._piece,), self.telltale)

    def _question(self, cell_name: Phrase) -> Remark:
        if self.cell:
            text = phrase("Look at {object_cell}. What could cover it?", object_cell=cell_name)
        else:
            text = phrase(
                "Look at {object_piece} ({size}). Where could it go?",
                object_piece=self._as_object,
                size=triangles(self._piece.size),
            )
        return Remark(text, self._step.focus.pieces, self.cell)

    def _last_hints(self) -> list[Note]:
        nudge = self.nudge(self._marked_cell if self.cell else phrase("the marked cell"))
        lay = phrase("Lay {object_piece} on the marked cells.", object_piece=self._as_object)
        return [
            as_note("nudge", nudge),
            as_note("place", Remark(lay, (self._piece,), self._area), laid=self._laid),
        ]

    def _argument(self) -> list[Note]:
        """Up to the what-ifs, with an example of each kind of count."""
        counts = [self._example(kind) for kind in self._step.techniques if kind in COUNTING]
        weighed, rest = self._weighed(self._marked_cell), self._what_is_left()
        if counts and rest:
            return [as_note(self._topic, weighed), *counts, as_note(self._topic, rest)]
        return [as_note(self._topic, weighed, rest), *counts]

    def _weighed(self, cell_name: Phrase) -> Remark:
        step = self._step
        return weighing(self._placements, step.position, step.focus, step.flaws, cell_name)

    def _what_is_left(self) -> Remark | None:
        step = self._step
        if not step.is_deduced:
            text = phrase("No short argument chooses among them: each must be tried in turn.")
            return Remark(text)
        if not step.what_ifs:
            return None
        by_rule = is_narrowed_by_rule(self._placements, step.position, step.focus)
        return Remark(dead_ends_ahead(len(step.what_ifs), bool(step.flaws or by_rule)))

    def _example(self, kind: str) -> Note:
        rival, flaw = next(each for each in self._step.flaws.items() if each[1].kind == kind)
        return suppositions.example(self._placements, rival, flaw)

    def _conclusion(self) -> Remark | None:
        if not self._step.is_deduced:
            text = phrase("The one that works lays {object_piece}.", object_piece=self._as_object)
        elif not self.cell:
            return self._so_it_goes() if self._step.flaws else None
        elif self._accepted.bit_count() == 1:
            text = phrase("It is {subject_piece}.", subject_piece=self._as_subject)
        else:
            text = phrase(
                "So {subject_piece} covers {object_cell}.",
                subject_piece=self._as_subject,
                object_cell=self._marked_cell,
            )
        return Remark(text, (self._piece,))

    def _so_it_goes(self) -> Remark:
        supposed = {self._placements.piece(what_if.option) for what_if in self._step.what_ifs}
        if self._piece in supposed:
            say = template("So {subject_piece} goes on the marked cells instead.")
        else:
            say = template("So {subject_piece} goes on the marked cells.")
        return Remark(say(subject_piece=self._as_subject), (self._piece,), self._area)
