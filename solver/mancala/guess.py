"""A good pit by looking a few sowings ahead, for where nothing can be proved in time."""

import math
from collections.abc import Sequence
from contextlib import suppress

from puzzles.errors import UndecidedError
from puzzles.mancala.board import STORE, Variant, own_row, their_row
from puzzles.mancala.position import Position
from puzzles.mancala.rules import turn_of
from puzzles.mancala.sowing import Sowing, legal_pits, sow
from solver.deadline import NO_DEADLINE, Deadline

#: In sowings. A second is spent long before, unless the game is nearly over.
DEEPEST = 16
#: The seeds that a finished game counts for, beside its margin.
_VICTORY = 1000
#: In seeds. A pit that can be sown keeps choices open, and decides between equal stores.
_CHOICE = 0.1


def guess_pit(
    position: Position,
    deadline: Deadline = NO_DEADLINE,
    pits: Sequence[int] | None = None,
    deepest: int = DEEPEST,
) -> int:
    """Unproved. It looks further while there is time, and answers even after the deadline."""
    first = _sowings(position, pits)
    with suppress(UndecidedError):
        for depth in range(deepest if len(first) > 1 else 0):
            best, floor = first[0], -math.inf
            for sowing in first:
                if (worth := _worth(position, sowing, depth, floor, math.inf, deadline)) > floor:
                    best, floor = sowing, worth
            first.sort(key=lambda sowing: sowing is not best)
    return first[0].pit


def _sowings(position: Position, pits: Sequence[int] | None = None) -> list[Sowing]:
    """Those that store the most come first."""
    variant, seeds = position.variant, position.seeds
    sowings = [sow(variant, seeds, pit) for pit in pits or legal_pits(variant, seeds)]
    return sorted(sowings, key=lambda sowing: (-sowing.seeds[STORE], sowing.last != STORE))


def _worth(
    position: Position, sowing: Sowing, depth: int, floor: float, ceiling: float, deadline: Deadline
) -> float:
    """To the sower, with so many more sowings to follow. Outside the two limits it is a bound."""
    turn = turn_of(position, (sowing,), to_the_end=True)
    if not turn:
        return _best(Position(position.variant, sowing.seeds), depth, floor, ceiling, deadline)
    lead = -turn.after.lead
    if turn.finish:
        return lead and lead + math.copysign(_VICTORY, lead)
    if position.variant is Variant.AVALANCHE:
        return lead
    return -_best(turn.after, depth, -ceiling, -floor, deadline)


def _best(
    position: Position, depth: int, floor: float, ceiling: float, deadline: Deadline
) -> float:
    if not depth:
        seeds = position.seeds
        empty, their_empty = own_row(seeds).count(0), their_row(seeds).count(0)
        return position.lead + _CHOICE * (their_empty - empty)
    deadline.check()
    for sowing in _sowings(position):
        floor = max(floor, _worth(position, sowing, depth - 1, floor, ceiling, deadline))
        if floor >= ceiling:
            break
    return floor
