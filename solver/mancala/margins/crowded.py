"""Positions with more seeds in play than the kernels hold. Only those near the end are decided."""

from puzzles.errors import UndecidedError
from puzzles.language import phrase
from puzzles.mancala.position import Position
from solver.deadline import Deadline
from solver.mancala.margins.kernels.layout import MOST_IN_PLAY
from solver.mancala.margins.steps import margin_of, steps

MOST_POSITIONS = 5_000
MOST_SOWINGS = 60


def crowded_value(position: Position, deadline: Deadline) -> int:
    """Alpha-beta by the plain rules, which gives up unless the game is nearly over."""
    visits = iter(range(MOST_POSITIONS))

    def search(position: Position, low: int, high: int, depth: int) -> int:
        deadline.check()
        if next(visits, None) is None or depth > MOST_SOWINGS:
            raise UndecidedError(
                phrase(
                    "more than {most} seeds are in play, and the game is far from its end",
                    most=MOST_IN_PLAY,
                )
            )
        low, high = (
            max(low, margin_of(position, 0)),
            min(high, margin_of(position, position.in_play)),
        )
        for each in sorted(steps(position), key=lambda each: (not each.is_last, -each.pit)):
            if low >= high:
                break
            if each.is_last:
                low = max(low, -each.after.lead)
            elif each.again:
                low = max(low, search(each.after, low, high, depth + 1))
            else:
                low = max(low, -search(each.after, -high, -low, depth + 1))
        return low

    total = sum(position.seeds)
    return search(position, -total, total, 0)
