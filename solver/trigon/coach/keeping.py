"""Choosing which laid pieces to keep. A set of them is a number, with a bit for each."""

import math
import random
from collections.abc import Container, Iterable, Sequence
from functools import cache

from puzzles.trigon.pieces import Placement
from puzzles.trigon.record import TrigonProblem
from solver.trigon.area_problem import AreaProblem
from solver.trigon.coach.difficulty import DifficultyGuess
from solver.trigon.deduction.areas import area_of, members, with_corners

#: Positions that look less difficult than this are mostly finished at once.
EASY = 2.8
#: Where none looks easy, one within this of the easiest will do.
_NEARLY_EASIEST = 0.5
#: In the units of `DifficultyGuess`: an exchange that adds this is taken about one time in three.
_TEMPERATURE = 0.08


class Keeping:
    """The sets of laid pieces that a player could have been left with, and how hard each looks."""

    def __init__(self, problem: TrigonProblem, laid: Sequence[Placement]) -> None:
        self.laid = laid
        self.everything = (1 << len(laid)) - 1
        self.difficulty = DifficultyGuess(problem, laid).of
        given, starts = AreaProblem.of(problem).given, area_of(problem.starts)
        areas = [area_of(cells) for _, cells in laid]
        self._own, self._touching = [], []
        self._on_given = self._first = 0
        for index, (colour, _) in enumerate(laid):
            own = [other for other, piece in enumerate(laid) if piece.colour is colour]
            around = with_corners(areas[index])
            self._own.append(_set_of(own))
            self._touching.append(_set_of(other for other in own if areas[other] & around))
            if given[colour]:
                self._on_given |= bool(around & given[colour]) << index
            elif not starts or areas[index] & starts:
                self._first |= 1 << index
        self._joined = cache(self._joined_part)

    def pieces(self, kept: int) -> tuple[Placement, ...]:
        return tuple(self.laid[index] for index in members(kept))

    def kept_by(self, layout: Iterable[Placement]) -> int:
        """The pieces that need not be lifted on the way to a layout."""
        pieces = set(layout)
        kept = _set_of(index for index, piece in enumerate(self.laid) if piece in pieces)
        return kept if kept == self.everything else self.legal_part(kept)

    def legal_part(self, kept: int) -> int:
        return sum(self._joined(kept & own) for own in set(self._own))

    def first_easy(self, sets: Sequence[int]) -> int:
        limit = max(EASY, min(map(self.difficulty, sets)) + _NEARLY_EASIEST)
        return next(kept for kept in sets if self.difficulty(kept) <= limit)

    def with_one_less(self, kept: int) -> list[int]:
        """Each legal set that lacks one of these pieces, the easiest first."""
        return self._changes(kept, kept)

    def with_one_more(self, kept: int) -> list[int]:
        """Each legal set with one more piece, the easiest first."""
        if (self.everything ^ kept).bit_count() == 1:
            return [self.everything]
        return self._changes(kept, self.everything ^ kept)

    def easiest_like(
        self, kept: int, tries: int, chance: random.Random, spent: Container[int]
    ) -> int | None:
        """A set of the same size that is not spent, by annealing exchanges of two pieces."""
        best = None if kept in spent else kept
        inside, outside = list(members(kept)), list(members(self.everything ^ kept))
        for left in range(tries if inside and outside else 0, 0, -1):
            leaving, coming = chance.randrange(len(inside)), chance.randrange(len(outside))
            other = kept ^ 1 << inside[leaving] ^ 1 << outside[coming]
            if not all(self._is_legal(other, at) for at in (inside[leaving], outside[coming])):
                continue
            difficulty = self.difficulty(other)
            if other not in spent and (best is None or difficulty < self.difficulty(best)):
                best = other
            allowance = -math.log(1 - chance.random()) * _TEMPERATURE * left / tries
            if difficulty < self.difficulty(kept) + allowance:
                kept, inside[leaving], outside[coming] = other, outside[coming], inside[leaving]
        return best

    def _changes(self, kept: int, among: int) -> list[int]:
        changed = (kept ^ 1 << at for at in members(among) if self._is_legal(kept ^ 1 << at, at))
        return sorted(changed, key=self.difficulty)

    def _is_legal(self, kept: int, index: int) -> bool:
        """As far as the colour of one piece goes."""
        own = kept & self._own[index]
        return self._joined(own) == own

    def _joined_part(self, own: int) -> int:
        """One colour's pieces that are joined to its given ones, or its best group on a start."""
        roots = [own & self._on_given, *(1 << index for index in members(own & self._first))]
        return max((self._reached(root, own) for root in roots), key=int.bit_count)

    def _reached(self, group: int, own: int) -> int:
        frontier = group
        while frontier:
            found = self._touching[frontier.bit_length() - 1] & own & ~group
            group, frontier = group | found, frontier ^ 1 << frontier.bit_length() - 1 | found
        return group


def _set_of(indices: Iterable[int]) -> int:
    return sum(1 << index for index in indices)
