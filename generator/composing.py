"""A setter's draft: its record if it is sound, and otherwise its flaws and their repairs."""

import sys
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import islice
from typing import Any, TypeVar

from generator.findings import Flaw, Repair
from generator.games import COMPOSERS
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
    #: Which limit that was, or which left the draft undecided.
    limit_reached: str = ""


@dataclass(frozen=True)
class Suggestions:
    repairs: tuple[Repair, ...] = ()
    #: False if the time ran out first, so that there may be more.
    is_finished: bool = True


def examine(draft: Any, byline: Byline, most_flaws: int, deadline: Deadline) -> Examination:
    composer = COMPOSERS[draft.game]
    flaws, limit = _gathered(composer.flaws(draft, deadline), min(most_flaws + 1, sys.maxsize))
    if len(flaws) > most_flaws:
        limit = f"there are more flaws than the limit of {most_flaws:,}"
    if flaws:
        return Examination(Soundness.UNSOUND, None, flaws[:most_flaws], not limit, limit)
    if not limit:
        try:
            puzzle = composer.record_of(draft, deadline)
            return Examination(Soundness.SOUND, puzzle.composed(byline))
        except UndecidedError as error:
            limit = str(error)
    return Examination(Soundness.UNDECIDED, has_every_flaw=False, limit_reached=limit)


def suggest(
    draft: Any, byline: Byline, deadline: Deadline, most: int = MOST_REPAIRS
) -> Suggestions:
    """For a draft that has flaws."""
    found, limit = _gathered(COMPOSERS[draft.game].repairs(draft, deadline), most)
    repairs = (repair._replace(puzzle=repair.puzzle.composed(byline)) for repair in found)
    return Suggestions(tuple(repairs), is_finished=not limit)


def _gathered(search: Iterator[Found], most: int) -> tuple[tuple[Found, ...], str]:
    """What a search finds, and the limit that stopped it, if one did."""
    found: list[Found] = []
    try:
        for each in islice(search, most):
            found.append(each)  # noqa: PERF402 - what was found must outlast the error
    except UndecidedError as error:
        return tuple(found), str(error) or "a limit was reached"
    return tuple(found), ""
