"""Positions on which to compare Kuan's engines, and the plain search's opinion of one."""

import random

from puzzles.kuan.rules import (
    CELLS,
    STONES_PER_COLOUR,
    Position,
    Stock,
    has_five,
    legal_moves,
    play,
)
from puzzles.kuan.two_player import RULES
from puzzles.two_player.rules import Result
from solver.deadline import NO_DEADLINE
from solver.kuan.search import Search
from solver.kuan.two_player import HORIZON, KuanAnalyst, KuanEngine
from solver.two_player.plain_search import PlainSearch


def plain_value(position):
    result, turns = PlainSearch(RULES, HORIZON).value(position, NO_DEADLINE)
    return {Result.WIN: turns, Result.LOSS: -turns}[result]


def new_analyst():
    return KuanAnalyst(KuanEngine(Search(table_mb=2)))


def turns_from(position):
    return [play(position, move) for move in legal_moves(position)]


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
