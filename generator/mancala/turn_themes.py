"""The themes that one turn can show, whether in a win in N or in a bank puzzle."""

from puzzles.mancala.board import ROW, THEIR_PITS, Variant
from puzzles.mancala.rules import Turn

#: In sowings.
_SHORTEST_CHAIN = 3


def has_full_lap(turn: Turn) -> bool:
    """Oware's lap has no store in it."""
    lap = 2 * ROW + (turn.after.variant is not Variant.OWARE)
    return any(len(each.path) >= lap for sowing in turn.sowings for each in sowing.handfuls)


def has_round_trip(turn: Turn) -> bool:
    last = turn.sowings[-1]
    is_capture = turn.after.variant.is_kalah and bool(last.captured)
    return is_capture and THEIR_PITS[-1] in last.handfuls[0].path


def has_chain(turn: Turn) -> bool:
    return len(turn.sowings) >= _SHORTEST_CHAIN
