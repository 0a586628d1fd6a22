"""A guess, in microseconds, at how hard a position is to finish.

It is a weighted sum of counts, such as the free cells in dead ends and the large pieces in hand.
`benchmarks.trigon_difficulty` fits the weights to the trouble that the snug search has.
"""

from collections import Counter
from collections.abc import Sequence
from functools import cache
from operator import mul
from pathlib import Path

from puzzles.trigon.pieces import LARGEST_PIECE, Colour, Placement
from puzzles.trigon.record import TrigonProblem
from solver.trigon.area_problem import AreaProblem
from solver.trigon.deduction.areas import Area, area_of, by_open_sides, members, with_sides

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
    "each colour's hand, times its share of the cells that it can use",
    "each colour's hand, times the square of that share",
    *(f"pieces of size {size} in hand" for size in range(1, LARGEST_PIECE + 1)),
)


class Difficulty:
    """Of the positions that keep some of the laid pieces. A set of them has a bit for each."""

    def __init__(self, problem: TrigonProblem, laid: Sequence[Placement]) -> None:
        areas = AreaProblem.of(problem)
        self._free, self._given = areas.free, areas.given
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
        free = self._free & ~sum(covered for covered, _, _ in holdings)
        one, two, three = by_open_sides(free)
        fours, fives, _ = by_open_sides(two)
        areas = [free, one, two, three, *(with_sides(part) & free for part in (fours, fives))]
        areas.append(with_sides(by_open_sides(three)[1]))
        by_one = by_two = by_three = by_four = 0
        crowding = steep_crowding = 0.0
        for _, barred, hand in holdings:
            usable = _in_runs_of_four(free & ~barred) if hand else 0
            by_four |= by_three & usable
            by_three |= by_two & usable
            by_two |= by_one & usable
            by_one |= usable
            share = min(1.0, hand / (usable.bit_count() + LARGEST_PIECE))
            crowding += hand * share
            steep_crowding += hand * share * share
        counts = [area.bit_count() for area in (*areas, by_one, by_two, by_three, by_four)]
        in_hand = [count - (kept & laid).bit_count() for count, laid in self._sizes]
        return [1, *counts, crowding, steep_crowding, *in_hand]

    def _guess(self, kept: int) -> float:
        return float(sum(map(mul, _weights(), self.features(kept))))

    def _holding_of(self, colour: Colour, kept: int) -> tuple[Area, Area, int]:
        """The cells that a colour's kept pieces cover, those barred to it, and its hand's size."""
        covered = sum(self._areas[index] for index in members(kept))
        barred = with_sides(covered | self._given[colour])
        return covered, barred, self._hands[colour] - covered.bit_count()


def _in_runs_of_four(room: Area) -> Area:
    return with_sides(by_open_sides(by_open_sides(room)[1])[0]) & room


@cache
def _weights() -> list[float]:
    lines = WEIGHTS_FILE.read_text(encoding="utf-8").splitlines()
    return [float(line.split()[0]) for line in lines]
