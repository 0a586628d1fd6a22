"""Steps in words. A note speaks of "the marked cell" or "cells", never of coordinates."""

from collections import Counter
from collections.abc import Iterable

from generator.games import Note
from puzzles.trigon.board import Cell, format_cells
from puzzles.trigon.nicknames import nickname
from puzzles.trigon.pieces import Piece, Placement
from solver.trigon.deduction.areas import Area, cells_of
from solver.trigon.deduction.flaws import Flaw, FlawKind
from solver.trigon.deduction.placement_index import PlacementIndex
from solver.trigon.deduction.steps import Step, WhatIf

_UNITS = ("", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine")
_TEENS = ("thirteen", "fourteen", "fifteen", "sixteen", "seventeen", "eighteen", "nineteen")
_NUMBERS = (
    *(*_UNITS, "ten", "eleven", "twelve", *_TEENS),
    *(f"{tens}-{unit}".rstrip("-") for tens in ("twenty", "thirty", "forty") for unit in _UNITS),
)


def cell_names(cells: Iterable[Cell]) -> tuple[str, ...]:
    return tuple(map(str, sorted(cells)))


def as_move(placement: Placement) -> str:
    return f"{placement.colour}:{format_cells(placement.cells)}"


class StepNotes:
    """One step, told as part of a solution or as a run of hints."""

    def __init__(self, placements: PlacementIndex, step: Step) -> None:
        self._placements, self._step = placements, step
        self._piece = placements.piece(step.option)
        self._name = nickname(self._piece)
        self._area = placements.areas[step.option]
        self._ways = step.focus.options.bit_count()
        subject = step.focus.subject
        self._cell = 0 if isinstance(subject, Piece) else 1 << subject
        self._spot = "the marked cell" if _is_tiling(placements) else "the marked star"

    def explanation(self) -> list[Note]:
        if not self._step.what_ifs:
            text = f"{self._reasoning()} {self._conclusion()}".strip()
            return [self._laying(self._topic(), text, self._cell or self._area)]
        return [
            self._note(self._topic(), self._reasoning(), self._cell),
            *map(self._what_if, self._step.what_ifs),
            self._laying("place", f"So the {self._name} goes on the marked cells.", self._area),
        ]

    def hints(self) -> list[Note]:
        """Where to look, how to think, which piece or whereabouts, and then the placement."""
        size = _counted(self._piece.size, "triangle")
        if self._cell:
            look = f"Look at {self._spot}. What could cover it?"
            nudge = f"The {self._name} ({size}) covers {self._spot}."
        else:
            look = f"Look at the {self._name} ({size}). Where could it go?"
            nudge = f"The {self._name} covers the marked cell."
        return [
            self._note("look", look, self._cell),
            self._note(self._topic(), self._reasoning(), self._cell),
            *map(self._what_if, self._step.what_ifs),
            self._note("nudge", nudge, self._cell or self._area & -self._area),
            self._laying("place", f"Lay the {self._name} on the marked cells.", self._area),
        ]

    def _topic(self) -> str:
        step = self._step
        if not step.is_deduced:
            return "trial"
        if step.what_ifs:
            return "what_if"
        if step.flaws:
            return Counter(flaw.kind for flaw in step.flaws.values()).most_common(1)[0][0].value
        return "only_cover" if self._cell else "only_place"

    def _reasoning(self) -> str:
        """How the rivals fall, with no word of the survivor."""
        step = self._step
        if self._ways == 1:
            return self._only_way()
        if self._cell:
            sentences = [f"There are {_counted(self._ways, 'way')} to cover {self._spot}."]
        else:
            sentences = [f"The {self._name} has {_counted(self._ways, 'place')}."]
        if step.flaws:
            sentences.append(self._flaws_sentence())
        if step.what_ifs:
            standing = _number(len(step.what_ifs) + 1)
            which = f"the other {standing}" if step.flaws else "each"
            sentences.append(f"Try {which} in your head, and see what follows.")
        if not step.is_deduced:
            sentences.append("No short argument chooses among them: each must be tried in turn.")
        return " ".join(sentences)

    def _only_way(self) -> str:
        position, colour = self._step.position, self._piece.colour
        if self._cell:
            return f"Only one piece can cover {self._spot}, and in only one way."
        duties = []
        if position.bare and len(position.hand) == 1:
            if _is_tiling(self._placements):
                return f"The {self._name} fills the last gap."
            duties.append("leaves no star bare")
        if len(self._placements.in_hand(position, colour)) == 1:
            groups, starts = position.groups[colour], self._placements.problem.starts
            if groups:
                duties.append(f"makes {colour} one group")
            if starts and not starts & sum(groups):
                duties.append("covers a start")
        where = f" where it {_listed(duties)}" if duties else ""
        return f"The {self._name} has only one place{where}."

    def _conclusion(self) -> str:
        if self._ways == 1:
            return f"It is the {self._name}." if self._cell else ""
        if not self._step.is_deduced:
            return f"The one that works lays the {self._name}."
        if self._cell:
            return f"So the {self._name} covers {self._spot}."
        return f"So the {self._name} goes on the marked cells."

    def _flaws_sentence(self) -> str:
        flaws = list(self._step.flaws.values())
        clauses = []
        for kind, count in Counter(flaw.kind for flaw in flaws).most_common():
            alike = {flaw for flaw in flaws if flaw.kind is kind}
            harm = self._harm(alike.pop() if len(alike) == 1 else Flaw(kind))
            clauses.append(f"{_number(count)} would {harm}")
        sentence = _listed(clauses)
        return f"{sentence[0].upper()}{sentence[1:]}."

    def _harm(self, flaw: Flaw) -> str:
        kind, victim = flaw
        if kind is FlawKind.CUT_OFF:
            return f"cut {victim or 'a colour'} off"
        if kind is FlawKind.NO_ROOM:
            name = f"the {nickname(victim)}" if isinstance(victim, Piece) else "another piece"
            return f"leave no legal place for {name}"
        if _is_tiling(self._placements):
            return "leave a pocket that nothing fits"
        return "leave a star that nothing can cover"

    def _what_if(self, what_if: WhatIf) -> Note:
        option, forced, end = what_if
        if isinstance(end, Flaw):
            harm = self._harm(end)
        elif isinstance(end.subject, Piece):
            harm = f"leave no good place for the {nickname(end.subject)}"
        else:
            bare = "some cell" if _is_tiling(self._placements) else "a star"
            harm = f"leave no good way to cover {bare}"
        names = [f"the {nickname(self._placements.piece(each))}" for each in (option, *forced)]
        chain = f"That would force {', then '.join(names[1:])}, which" if forced else "That"
        text = f"What if {names[0]} lay on the marked cells? {chain} would {harm}."
        return self._note("what_if", text, self._placements.areas[option])

    def _laying(self, topic: str, text: str, marked: Area) -> Note:
        return self._note(
            topic, text, marked, as_move(self._placements.placement(self._step.option))
        )

    @staticmethod
    def _note(topic: str, text: str, marked: Area, *moves: str) -> Note:
        return Note(topic=topic, text=text, cells=cell_names(cells_of(marked)), moves=moves)


def _is_tiling(placements: PlacementIndex) -> bool:
    return not placements.problem.free & ~placements.problem.cover


def _number(count: int) -> str:
    return _NUMBERS[count] if count < len(_NUMBERS) else str(count)


def _counted(count: int, noun: str) -> str:
    return f"{_number(count)} {noun}{'' if count == 1 else 's'}"


def _listed(clauses: list[str]) -> str:
    *first, last = clauses
    return f"{', '.join(first)} and {last}" if first else last
