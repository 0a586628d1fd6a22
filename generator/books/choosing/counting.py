"""How many puzzles each request gets, where the plan leaves that open."""

import math
from collections.abc import Callable, Sequence

from generator.books.choosing.chooser import Chooser
from generator.books.choosing.saved import Record
from generator.books.planning.plan import MOST_PUZZLES, Wanted
from puzzles.errors import InputError

_MOST_DRAFTS = 8
#: In pages: one of its own, and half of another for its hints and solution.
_DEAREST_PUZZLE = 1.5


def settle_counts(
    wanted: Wanted, chooser: Chooser, records: Sequence[Record], length: Callable[[list[int]], int]
) -> list[int]:
    """`length` gives the pages of a draft with those counts, for a page total to be filled."""
    if not wanted.has_open_counts:
        return wanted.counts()
    if wanted.pages:
        marks = [record.chosen_for for record in records]
        kept = list(map(marks.count, wanted.marks))
        return kept if any(kept) else wanted.counts(_filling(wanted, wanted.pages, length))
    if wanted.records and records and not wanted.has_own_chapters:
        return _all_records(chooser)
    return wanted.counts()


def _all_records(chooser: Chooser) -> list[int]:
    counts = chooser.counts_in_records()
    if not any(counts):
        raise InputError(
            "records: none is left once those of other games and grades, excluded ones "
            "and coming daily puzzles are set aside"
        )
    if sum(counts) > MOST_PUZZLES:
        raise InputError(f"records: a book holds at most {MOST_PUZZLES:,}, so give a count")
    return counts


def _filling(wanted: Wanted, target: int, length: Callable[[list[int]], int]) -> int:
    """About as many puzzles as the target's pages hold.

    Guesses start low, since puzzles may have to be generated, and a small shortfall is taken up
    by giving some puzzles more room.
    """
    fewest = fitting = total = len(wanted.requests)
    too_many = MOST_PUZZLES + 1
    shortest = pages = length(wanted.counts(fewest))
    for _ in range(_MOST_DRAFTS):
        spare = target - pages
        fitting, too_many = (total, too_many) if spare >= 0 else (fitting, total)
        cost = max(pages - shortest, 1) / (total - fewest) if total > fewest else _DEAREST_PUZZLE
        guess = total + math.floor(spare / cost)
        total = guess if fitting <= guess < too_many else (fitting + too_many) // 2
        if 0 <= spare <= target // 50 or total == fitting:
            break
        pages = length(wanted.counts(total))
    return fitting
