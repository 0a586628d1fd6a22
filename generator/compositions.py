"""All that a setter is told of one draft, as data, in words and as a picture."""

from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Any

from generator.composing import MOST_REPAIRS, examine, suggest
from generator.findings import Flaw, Repair
from generator.games import COMPOSERS, NOT_DAILY
from generator.verifying import Soundness
from puzzles.drafts import Submission, draft_fields, draft_text, drawable
from puzzles.errors import UndecidedError
from puzzles.record import Puzzle
from puzzles.svg import COLOUR, Palette, for_notebook
from solver.deadline import Deadline

MOST_FLAWS = 1000
SECONDS_PER_DRAFT = 120.0
SECONDS_FOR_REPAIRS = 30.0


@dataclass(frozen=True)
class Limits:
    flaws: int = MOST_FLAWS
    repairs: int = MOST_REPAIRS
    seconds: float = SECONDS_PER_DRAFT
    #: The most of those that repairs may take.
    repair_seconds: float = SECONDS_FOR_REPAIRS


@dataclass(frozen=True, repr=False)
class Composition:
    """What `compose` found: the record of a sound draft, or else its flaws and repairs."""

    draft: Any
    status: Soundness
    puzzle: Puzzle | None = None
    flaws: tuple[Flaw, ...] = ()
    #: False if a limit ended the list of flaws.
    has_every_flaw: bool = True
    repairs: tuple[Repair, ...] = ()
    #: False if the time ran out before as many as were wanted had been found.
    repairs_finished: bool = True
    #: Why the draft is undecided, why its flaws stop short, or why it does not suit the calendar.
    remark: str = ""

    def fields(self) -> dict[str, Any]:
        """As JSON. That of a sound draft is its record."""
        if self.puzzle:
            return self.puzzle.fields()
        return {
            "status": self.status.value,
            "draft": draft_fields(self.draft),
            "flaws": [flaw.model_dump(mode="json") for flaw in self.flaws],
            "has_every_flaw": self.has_every_flaw,
            "repairs": [_repair_fields(repair) for repair in self.repairs],
            "repairs_finished": self.repairs_finished,
            "remark": self.remark,
        }

    def verdict(self) -> str:
        if puzzle := self.puzzle:
            summary = f"Sound: {puzzle.title()} ({puzzle.difficulty}), with the id {puzzle.id}."
            return f"{summary} {self.remark}".rstrip()
        if self.status is Soundness.UNDECIDED:
            return f"Undecided: {self.remark}."
        kinds = Counter(flaw.kind for flaw in self.flaws)
        tally = ", ".join(f"{count} {kind}" for kind, count in kinds.items())
        more = "" if self.has_every_flaw else "at least "
        return f"Unsound: {more}{_counted(len(self.flaws), 'flaw')} ({tally})."

    def flaw_lines(self) -> list[str]:
        lines = []
        for number, flaw in enumerate(self.flaws, 1):
            lines.append(f"{number:4}. {flaw.text}")
            # A sentence may leave its moves or its cells to a board, and here there is none.
            if flaw.after is None and not all(move in flaw.text for move in flaw.moves):
                lines.append(f"      {' '.join(flaw.moves)}")
            elif not flaw.moves and not all(cell in flaw.text for cell in flaw.cells):
                lines.append(f"      Marked: {','.join(flaw.cells)}")
        if self.flaws and not self.has_every_flaw:
            lines.append(f"The list is cut short: {self.remark}.")
        return lines

    def repair_lines(self) -> list[str]:
        if not self.repairs:
            return [f"No repair was found{'' if self.repairs_finished else ' in time'}."]
        lines = ["Repairs, each proved:"]
        for number, repair in enumerate(self.repairs, 1):
            lines += [f"{number:4}. {repair.text}", f"      {draft_text(repair.puzzle)}"]
        return lines + ([] if self.repairs_finished else ["The time ran out: there may be more."])

    def draw(self, palette: Palette | str = COLOUR, *, marked: object = None) -> str:
        """The draft as SVG, by default with the cells of its first flaw marked."""
        return drawable(self.draft).draw(
            palette, marked=self.flaws[:1] if marked is None else marked
        )

    def __str__(self) -> str:
        repairs = self.repair_lines() if self.repairs or not self.repairs_finished else []
        return "\n".join([self.verdict(), *self.flaw_lines(), *repairs])

    def __repr__(self) -> str:
        if self.puzzle:
            return f"<Composition: sound, {self.puzzle!r}>"
        counts = _counted(len(self.flaws), "flaw"), _counted(len(self.repairs), "repair")
        return f"<Composition: {', '.join([self.status, *(counts if self.flaws else ())])}>"

    def _repr_svg_(self) -> str:
        if self.puzzle:
            return self.puzzle._repr_svg_()
        return for_notebook(self.draw(), self.verdict(), *(flaw.text for flaw in self.flaws[:1]))


def compose(
    submission: Submission,
    limits: Limits,
    on_verdict: Callable[[Composition], None] = lambda _: None,
) -> Composition:
    """`on_verdict` gets all but the repairs, before the search for them begins."""
    draft, byline = submission
    deadline = Deadline.after(limits.seconds)
    found = examine(draft, byline, limits.flaws, deadline)
    remark = _calendar_remark(found.puzzle, deadline) if found.puzzle else found.limit_reached
    composition = Composition(
        draft, found.status, found.puzzle, found.flaws, found.has_every_flaw, remark=remark
    )
    on_verdict(composition)
    if found.status is not Soundness.UNSOUND or not limits.repairs:
        return composition
    deadline = Deadline.after(min(deadline.seconds_left, limits.repair_seconds))
    suggested = suggest(draft, byline, deadline, limits.repairs)
    return replace(composition, repairs=suggested.repairs, repairs_finished=suggested.is_finished)


def _calendar_remark(puzzle: Puzzle, deadline: Deadline) -> str:
    if puzzle.suits_daily:
        return ""
    try:
        return COMPOSERS[puzzle.game].why_not_daily(puzzle, deadline)
    except UndecidedError:
        return NOT_DAILY


def _repair_fields(repair: Repair) -> dict[str, Any]:
    return {
        "kind": repair.kind,
        "text": repair.text,
        "cells": list(repair.cells),
        "draft": draft_text(repair.puzzle),
        "puzzle": repair.puzzle.fields(),
    }


def _counted(count: int, noun: str) -> str:
    return f"{count} {noun}{'' if count == 1 else 's'}"
