"""A setter's draft: its record if it is sound, and otherwise its flaws and their repairs."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from itertools import islice
from typing import Any, TypeVar

from generator.games import COMPOSERS, Flaw, Repair
from generator.verifying import Soundness
from puzzles.byline import Byline
from puzzles.errors import UndecidedError
from puzzles.record import Puzzle
from solver.deadline import Deadline

MOST_REPAIRS = 5

Found = TypeVar("Found")


@dataclass(frozen=True)
class Examination:
    status: Soundness
    #: The whole record of a sound draft.
    puzzle: Puzzle | None = None
    flaws: tuple[Flaw, ...] = ()
    #: False if a limit ended the list of flaws.
    has_every_flaw: bool = True


@dataclass(frozen=True)
class Suggestions:
    repairs: tuple[Repair, ...] = ()
    #: False if the time ran out first, so that there may be more.
    is_finished: bool = True


def examine(draft: Any, byline: Byline, most_flaws: int, deadline: Deadline) -> Examination:
    composer = COMPOSERS[draft.game]
    flaws, is_finished = _gathered(composer.flaws(draft, deadline), most_flaws + 1)
    if flaws:
        has_all = is_finished and len(flaws) <= most_flaws
        return Examination(Soundness.UNSOUND, None, flaws[:most_flaws], has_all)
    if is_finished:
        with suppress(UndecidedError):
            puzzle = composer.record_of(draft, deadline)
            return Examination(Soundness.SOUND, puzzle.composed(byline))
    return Examination(Soundness.UNDECIDED, has_every_flaw=False)


def suggest(draft: Any, byline: Byline, deadline: Deadline) -> Suggestions:
    """For a draft that has flaws."""
    found, is_finished = _gathered(COMPOSERS[draft.game].repairs(draft, deadline), MOST_REPAIRS)
    repairs = (repair._replace(puzzle=repair.puzzle.composed(byline)) for repair in found)
    return Suggestions(tuple(repairs), is_finished)


def _gathered(search: Iterator[Found], most: int) -> tuple[tuple[Found, ...], bool]:
    """What a search finds, and whether it ended before its time did."""
    found: list[Found] = []
    try:
        for each in islice(search, most):
            found.append(each)  # noqa: PERF402 - what was found must outlast the error
    except UndecidedError:
        return tuple(found), False
    return tuple(found), True
