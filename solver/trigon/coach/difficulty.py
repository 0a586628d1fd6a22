"""A guess, in microseconds, at how hard a position is to finish.

It is a weighted sum of counts, such as the free cells in dead ends and the large pieces in hand.
`benchmarks.trigon_difficulty` fits the weights to the trouble that the snug search has.
"""

from collections import Counter
from collections.abc import Sequence
from functools import cache
from operator import mul
from pathlib import Path
from typing import NamedTuple

from puzzles.trigon.pieces import LARGEST_PIECE, Colour, Placement
from puzzles.trigon.record import TrigonProblem
from solver.trigon.area_problem import AreaProblem
from solver.trigon.deduction.areas import (
    Area,
    area_of,
    by_open_sides,
    members,
    with_corners,
    with_sides,
)

WEIGHTS_FILE = Path(__file__).with_name("difficulty_weights.txt")
FEATURES = (
    "constant",
    "free cells",
    "free cells with an open side",
    "free cells with two open sides",
    "free cells with three open sides",
    "free cells in runs of four",
    "free cells in runs of five",
    "free cells in or beside wide spaces",
    "cells that one colour or more can use",
    "cells that two colours or more can use",
    "cells that three colours or more can use",
    "cells that four colours can use",
    "cells that some colour can use, and touches",
    "cells that some colour can use, and is near",
    "each colour's hand, times its share of the cells that it can use",
    "each colour's hand, times the square of that share",
    "each colour's hand, times its share of the near cells that it can use",
    "each colour's hand, over the cells that it can use and touches",
    "the cells that each colour can use and touches",
    "the cells that each colour can use and is near",
    *(f"pieces of size {size} in hand" for size in range(1, LARGEST_PIECE + 1)),
)


class _Holding(NamedTuple):
    """What one colour's kept pieces mean for it."""

    covered: Area
    barred: Area
    touched: Area
    near: Area
    #: How many triangles are in hand.
    hand: int


class DifficultyGuess:
    """Of the positions that keep some of the laid pieces. A set of them has a bit for each."""

    def __init__(self, problem: TrigonProblem, laid: Sequence[Placement]) -> None:
        areas = AreaProblem.of(problem)
        self._free, self._given = areas.free, areas.given
        self._starts = areas.starts or areas.free
        self._areas = [area_of(cells) for _, cells in laid]
        self._of_colour = {
            colour: sum(1 << at for at, piece in enumerate(laid) if piece.colour is colour)
            for colour in Colour
        }
        self._hands = {
            colour: sum(piece.size for piece in problem.hand if piece.colour is colour)
            for colour in Colour
        }
        in_hand = Counter(piece.size for piece in problem.hand)
        self._sizes = [
            (in_hand[size], sum(1 << at for at, piece in enumerate(laid) if len(piece[1]) == size))
            for size in range(1, LARGEST_PIECE + 1)
        ]
        self._holding = cache(self._holding_of)
        self.of = cache(self._guess)

    def features(self, kept: int) -> list[float]:
        holdings = [self._holding(colour, kept & own) for colour, own in self._of_colour.items()]
        free = self._free & ~sum(holding.covered for holding in holdings)
        one, two, three = by_open_sides(free)
        fours, fives, _ = by_open_sides(two)
        areas = [free, one, two, three, *(with_sides(part) & free for part in (fours, fives))]
        areas.append(with_sides(by_open_sides(three)[1]))
        in_hand = [count - (kept & laid).bit_count() for count, laid in self._sizes]
        return [1, *map(int.bit_count, areas), *_colour_features(free, holdings), *in_hand]

    def _guess(self, kept: int) -> float:
        return float(sum(map(mul, _weights(), self.features(kept))))

    def _holding_of(self, colour: Colour, kept: int) -> _Holding:
        covered = sum(self._areas[index] for index in members(kept))
        own, hand = covered | self._given[colour], self._hands[colour] - covered.bit_count()
        touched = with_corners(own) or self._starts
        return _Holding(
            covered, with_sides(own), touched, with_corners(with_corners(touched)), hand
        )


def _colour_features(free: Area, holdings: Sequence[_Holding]) -> list[float]:
    by_one = by_two = by_three = by_four = touched = near = 0
    terms = []
    for holding in holdings:
        hand = holding.hand
        usable = _in_runs_of_four(free & ~holding.barred) if hand else 0
        by_four |= by_three & usable
        by_three |= by_two & usable
        by_two |= by_one & usable
        by_one |= usable
        touched |= (own_touched := usable & holding.touched)
        near |= (own_near := usable & holding.near)
        gates, nearby = own_touched.bit_count(), own_near.bit_count()
        share = min(1.0, hand / (usable.bit_count() + LARGEST_PIECE))
        near_share = min(2.0, hand / (nearby + LARGEST_PIECE))
        terms.append(
            (hand * share, hand * share**2, hand * near_share, hand / (gates + 4), gates, nearby)
        )
    counts = map(int.bit_count, (by_one, by_two, by_three, by_four, touched, near))
    return [*counts, *map(sum, zip(*terms, strict=True))]


def _in_runs_of_four(room: Area) -> Area:
    return with_sides(by_open_sides(by_open_sides(room)[1])[0]) & room


@cache
def _weights() -> list[float]:
    lines = WEIGHTS_FILE.read_text(encoding="utf-8").splitlines()
    return [float(line.split()[0]) for line in lines]
