"""A minimax over the readable rules, and positions on which to compare the engine with it."""

import random
from functools import cache

from puzzles.kuan.rules import (
    CELLS,
    STONES_PER_COLOUR,
    Position,
    Stock,
    has_five,
    legal_moves,
    play,
)


@cache
def wins_within(position, n):
    turns = (play(position, move) for move in legal_moves(position))
    return n > 0 and any(turn.win or loses_within(turn.after, n - 1) for turn in turns)


def loses_within(position, n):
    turns = (play(position, move) for move in legal_moves(position))
    return n > 0 and all(not turn.win and wins_within(turn.after, n) for turn in turns)


def plain_value(position):
    n = 1
    while not wins_within(position, n):
        if loses_within(position, n):
            return -n
        n += 1
    return n


def valid_positions(seed, stones):
    """Scatter stones and share out the rest at random: lopsided, and seldom reachable."""
    rng = random.Random(seed)
    while True:
        cells = rng.sample(CELLS, rng.choice(stones))
        reds = rng.randint(
            max(0, len(cells) - STONES_PER_COLOUR), min(len(cells), STONES_PER_COLOUR)
        )
        red, blue = frozenset(cells[:reds]), frozenset(cells[reds:])
        left = [STONES_PER_COLOUR - len(colour) for colour in (red, blue)]
        mover = Stock(*(rng.randint(0, count) for count in left))
        if mover.total and not has_five(red) and not has_five(blue):
            yield Position(red, blue, mover, Stock(left[0] - mover.red, left[1] - mover.blue))
