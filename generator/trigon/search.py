"""A quick search that guides the composing of puzzles. The constraint models do the proving."""

from collections.abc import Iterator
from itertools import islice

from solver.trigon.deduction.areas import members
from solver.trigon.deduction.placement_index import AreaPosition, Options, PlacementIndex

#: How many placements a search may lay before the sketch is given up as too loose.
_BUDGET = 3000


class Search:
    """The ways to finish a position, until they or the budget run out."""

    def __init__(self, placements: PlacementIndex, position: AreaPosition) -> None:
        self._placements, self._position = placements, position
        self._budget = _BUDGET

    def __iter__(self) -> Iterator[Options]:
        placements, position = self._placements, self._position
        needs = [placements.of_piece[piece] for piece in position.hand]
        needs += [placements.covering[cell] for cell in members(position.bare)]
        return self._finishes(position, [need & position.options for need in needs])

    def every_solution(self, most: int) -> list[Options] | None:
        """None if there are more than that, or too many placements to try."""
        found = list(islice(self, most + 1))
        return found if len(found) <= most and self._budget else None

    def _finishes(self, position: AreaPosition, needs: list[Options]) -> Iterator[Options]:
        """Each need is the placements left for one piece or one bare cell."""
        for option in members(min(needs, key=int.bit_count)):
            laid, allowed = 1 << option, ~self._placements.clashing(option)
            unmet = [need & allowed for need in needs if not need & laid]
            if not unmet:
                yield laid
            elif all(unmet) and self._budget:
                self._budget -= 1
                after = self._placements.lay(position, option)
                if after.options != position.options & allowed:
                    unmet = [need & after.options for need in unmet]
                for rest in self._finishes(after, unmet):
                    yield laid | rest


def has_one_solution(placements: PlacementIndex) -> bool:
    return len(Search(placements, placements.start()).every_solution(most=1) or ()) == 1
