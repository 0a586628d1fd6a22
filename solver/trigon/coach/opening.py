"""Looking for the longest opening of a game that can still be finished."""

from collections.abc import Iterator
from itertools import count

from solver.trigon.coach.findings import Findings
from solver.trigon.coach.lifting import STEPS_TO_SET_UP
from solver.trigon.local_search.snug_search import SnugSearch

_STEPS_A_RUN = 1_000
#: An opening that is not the very next one has a run for every so many pieces that are left.
_PIECES_A_RUN = 4


def lengthen_opening(found: Findings, seed: int | str) -> Iterator[int]:
    """Yields the steps taken. Ends if the next move is the last, or plainly leaves no way."""
    too_long, retreat = len(found.laid), 4
    openings = [(1 << moves) - 1 for moves in reversed(range(too_long))]
    moves = found.keeping.first_easy(openings or [0]).bit_count()
    while found.opening + 1 < too_long:
        moves = min(max(moves, found.opening + 1), too_long - 1)
        search = SnugSearch(
            found.problem, f"{seed} opening {moves}", found.laid[:moves], found.opening_layout
        )
        allowed = max(2, (len(found.problem.hand) - moves) // _PIECES_A_RUN)
        for runs in count(1):
            before = search.steps
            if (layout := search.run(_STEPS_A_RUN)) is not None:
                found.add(layout)
            yield search.steps - before + STEPS_TO_SET_UP
            is_a_leap = moves > found.opening + 1
            if found.opening >= moves or search.is_hopeless:
                break
            if is_a_leap and runs >= allowed:
                break
        too_long = moves if search.is_hopeless else too_long
        if found.opening < moves:
            moves, retreat = max(moves - retreat, (moves + found.opening) // 2), 2 * retreat
        elif runs < allowed:
            moves = found.opening + 2
