"""Playing backwards: the positions from which one turn leads to a given one."""

from collections.abc import Iterator
from itertools import product

from puzzles.mancala.board import (
    OWN_PITS,
    STORE,
    THEIR_PITS,
    THEIR_STORE,
    Seeds,
    Variant,
    facing,
    turned,
)
from puzzles.mancala.position import Position, why_over, why_won
from puzzles.mancala.sowing import legal_pits, sow

# Larger ones are legal, but seldom seen in a game.
_FULLEST_PIT, _LARGEST_CAPTURE, _MOST_PITS_CAPTURED, _MOST_SOWINGS = 16, 4, 2, 3


def positions_before(position: Position) -> list[Position]:
    """For an unfinished game. In Kalah, only by turns that both capture rules play alike."""
    variant, board = position.variant, turned(position.seeds)
    latest = [before for before, last in _sowings_before(variant, board) if last != STORE]
    boards = dict.fromkeys(latest)
    for _ in range(_MOST_SOWINGS - 1 if variant.is_kalah else 0):
        earlier = (each for later in latest for each in _unsown(variant, later, STORE))
        latest = list(dict.fromkeys(earlier))
        boards |= dict.fromkeys(latest)
    return [
        Position(variant, seeds)
        for seeds in boards
        if not (why_over(variant, seeds) or why_won(seeds))
    ]


def _sowings_before(variant: Variant, board: Seeds) -> Iterator[tuple[Seeds, int]]:
    """Each board before, with the hole that the sowing ended in."""
    endings = [(board, last) for last in (*OWN_PITS, *THEIR_PITS) if board[last]]
    for sown, last in (*endings, *_uncaptured(variant, board)):
        for before in _unsown(variant, sown, last, board):
            yield before, last


def _uncaptured(variant: Variant, board: Seeds) -> Iterator[tuple[Seeds, int]]:
    """Each board with a capture put back, and the hole that its last seed fell in."""
    if variant.is_kalah:
        captures = [
            {last: 1, facing(last): count}
            for last, count in product(OWN_PITS, range(1, _LARGEST_CAPTURE + 1))
        ]
    else:
        captures = [
            {last - back: count for back, count in enumerate(counts)}
            for pits in range(1, _MOST_PITS_CAPTURED + 1)
            for last, counts in product(THEIR_PITS[pits - 1 :], product((2, 3), repeat=pits))
        ]
    for taken in captures:
        if sum(taken.values()) <= board[STORE] and not any(board[hole] for hole in taken):
            holes = [taken.get(hole, count) for hole, count in enumerate(board)]
            holes[STORE] -= sum(taken.values())
            yield tuple(holes), next(iter(taken))


def _unsown(
    variant: Variant, sown: Seeds, last: int, result: Seeds | None = None
) -> Iterator[Seeds]:
    """Picks seeds up backwards from `last`. The rules confirm that sowing them gives `result`."""
    # The rule that takes a lone seed, so that a sowing which the rules play differently is dropped.
    rules = (variant, Variant.KALAH_EMPTY) if variant.is_kalah else (variant,)
    for lifted in (hole for hole in OWN_PITS if sown[hole] <= 1):
        skipped = (THEIR_STORE,) if variant.is_kalah else (THEIR_STORE, STORE, lifted)
        holes, hole = list(sown), last
        for count in range(1, _FULLEST_PIT + 1):
            if hole in skipped or not holes[hole]:
                break
            holes[hole] -= 1
            hole = (hole - 1) % len(holes)
            while hole in skipped and hole != lifted:
                hole = (hole - 1) % len(holes)
            if hole == lifted and not holes[lifted]:
                before = (*holes[:lifted], count, *holes[lifted + 1 :])
                if lifted + 1 in legal_pits(variant, before) and all(
                    sow(each, before, lifted + 1).seeds == (result or sown) for each in rules
                ):
                    yield before
            while hole in skipped:
                hole = (hole - 1) % len(holes)
