"""Working a sketch into sound puzzles as a problemist does: mend it, then make it longer.

Taking back a defence and a key turns a win in N into a win in N + 1 with the same finish. Where
no such pair is sound, shifting one stone often gives a sound neighbour that has one.
"""

import heapq
from collections.abc import Iterable, Iterator
from itertools import islice
from random import Random

from generator.kuan.naturalness import looks_natural, might_arise
from generator.kuan.variations import mutations, retractions
from generator.two_player.soundness import is_sound
from puzzles.kuan.rules import Position
from solver.kuan.two_player import KuanAnalyst

#: How many sound variants of one position are tried, before moving on to a different one.
_VARIANTS = 12


class SketchDeveloper:
    def __init__(self, analyst: KuanAnalyst, random: Random, patience: int) -> None:
        """`patience` is how many positions may be examined in all."""
        self._analyst, self._random, self._patience = analyst, random, patience
        self._seen: set[Position] = set()

    def develop(self, sketch: Position, sketch_win_in: int, win_in: int) -> Iterator[Position]:
        """Sound wins in `win_in` that grow from the sketch, with two stones fewer to each move."""
        positions = self._variants(sketch, sketch_win_in)
        for length in range(sketch_win_in, win_in):
            positions = self._lengthened(positions, length)
        return positions

    def deepen(self, position: Position, value: int, win_in: int) -> Iterator[Position]:
        """Sound wins in `win_in` with as many stones, by always mutating the slowest win so far."""
        parents = [(-value, 0.0, position)]
        while parents and self._patience:
            slowness, _, parent = heapq.heappop(parents)
            for mutant in filter(self._admits, self._shuffled(mutations(parent))):
                value = self._analyst.fastest_win(mutant, win_in) or 0
                if value >= -slowness:
                    heapq.heappush(parents, (-value, self._random.random(), mutant))
                if value == win_in and is_sound(self._analyst, mutant, win_in):
                    yield mutant
                if value > -slowness:
                    break

    def _lengthened(self, positions: Iterable[Position], win_in: int) -> Iterator[Position]:
        for position in positions:
            for defended in self._shuffled(retractions(position)):
                if not self._analyst.loses_within(defended, win_in):
                    continue
                for earlier in self._shuffled(retractions(defended)):
                    if self._is_new_and_sound(earlier, win_in + 1):
                        yield earlier
                        yield from islice(self._variants(earlier, win_in + 1), _VARIANTS)

    def _variants(self, position: Position, win_in: int) -> Iterator[Position]:
        """The position if it is new and sound, then sound ones a mutation away, and so on."""
        if self._is_new_and_sound(position, win_in):
            yield position
        parents = [position]
        while parents and self._patience:
            parent = parents.pop(self._random.randrange(len(parents)))
            for mutant in self._shuffled(mutations(parent)):
                if self._is_new_and_sound(mutant, win_in):
                    parents.append(mutant)
                    yield mutant

    def _is_new_and_sound(self, position: Position, win_in: int) -> bool:
        return self._admits(position) and is_sound(self._analyst, position, win_in)

    def _admits(self, position: Position) -> bool:
        """Spend a unit of patience on the position, if it is new and worth it."""
        if not self._patience or position in self._seen:
            return False
        self._seen.add(position)
        if not (looks_natural(position) and might_arise(position)):
            return False
        self._patience -= 1
        return True

    def _shuffled(self, positions: Iterable[Position]) -> list[Position]:
        shuffled = list(positions)
        self._random.shuffle(shuffled)
        return shuffled
