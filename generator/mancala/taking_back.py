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

_MOST_SOWINGS = 3
#: The captures that are put back: what each hole held, beginning with the last that was sown.
_KALAH_CAPTURES = [{last: 1, facing(last): count} for last in OWN_PITS for count in range(1, 7)]
_OWARE_CAPTURES = [
    {last - back: count for back, count in enumerate(counts)}
    for pits in (1, 2)
    for last, counts in product(THEIR_PITS[pits - 1 :], product((2, 3), repeat=pits))
]


def positions_before(position: Position) -> list[Position]:
    """Not by a full lap or a huge capture, nor by a turn on which Kalah's two rules differ."""
    variant = position.variant
    latest = list(_before_last_sowing(variant, turned(position.seeds)))
    boards = [*latest]
    for _ in range(_MOST_SOWINGS - 1 if variant.is_kalah else 0):
        latest = [each for later in latest for each in _unsown(variant, later, STORE)]
        boards += latest
    playable = (seeds for seeds in boards if not (why_over(variant, seeds) or why_won(seeds)))
    return [Position(variant, seeds) for seeds in dict.fromkeys(playable)]


def _before_last_sowing(variant: Variant, board: Seeds) -> Iterator[Seeds]:
    # The rules confirm each guess. Of Kalah's, the one that takes a lone seed is the stricter.
    rules = Variant.KALAH_EMPTY if variant.is_kalah else variant
    endings = [(board, last) for last in (*OWN_PITS, *THEIR_PITS) if board[last]]
    for sown, last in (*endings, *_uncaptured(variant, board)):
        for before in _unsown(variant, sown, last):
            pit = next(hole + 1 for hole in OWN_PITS if before[hole] > sown[hole])
            if pit in legal_pits(rules, before) and sow(rules, before, pit).seeds == board:
                yield before


def _uncaptured(variant: Variant, board: Seeds) -> Iterator[tuple[Seeds, int]]:
    """Each board with a capture put back, and the hole that its last seed fell in."""
    for taken in _KALAH_CAPTURES if variant.is_kalah else _OWARE_CAPTURES:
        if not any(map(board.__getitem__, taken)) and sum(taken.values()) <= board[STORE]:
            holes = [taken.get(hole, count) for hole, count in enumerate(board)]
            holes[STORE] -= sum(taken.values())
            yield tuple(holes), next(iter(taken))


def _unsown(variant: Variant, sown: Seeds, last: int) -> Iterator[Seeds]:
    """Picks up a seed from each hole, backwards from `last`, as far as an empty pit."""
    holes, count = list(sown), 0
    for hole in (*range(last, -1, -1), *range(THEIR_STORE - 1, last, -1)):
        if hole == STORE and variant is Variant.OWARE:
            continue
        if not holes[hole]:
            if count and hole in OWN_PITS:
                yield (*holes[:hole], count, *holes[hole + 1 :])
            return
        holes[hole] -= 1
        count += 1
