"""Branch and bound over tolls, which can show that pieces lack room but never that they have it."""

from collections.abc import Generator, Mapping

import numpy as np

from puzzles.trigon.pieces import ALL_PIECES, SHAPES, SINGLE_TRIANGLE, Piece
from solver.trigon.crowding.claims import CELLS, SIDES, Array, cells_on, tabulate
from solver.trigon.crowding.cliques import clash_table, overbooked
from solver.trigon.crowding.tolls import NO_ROOM, adjust
from solver.trigon.deduction.areas import Area, area_of

#: Small pieces nearly always find room, and have most of the places. They count only if few.
_SMALLEST_PACKED, _FEW_PLACES = 3, 1_200
_FIRST_ROUNDS, _ROUNDS = 150, 30
_MOST_CLIQUE_PASSES = 5
_LEAST_DOUBT = 1e-6
#: No proof has been seen with more places than this, and the table of clashes grows as its square.
_MOST_PLACES = 9_000
#: Pieces with this much freedom need about one case, and each `_FREEDOM_A_LEVEL` more doubles it.
_FREEDOM_OF_A_LEAF, _FREEDOM_A_LEVEL = 45, 2.6
#: The most that cliques are likely to take from the freedom.
_FREEDOM_IN_CLIQUES = 25


class CrowdingProof:
    """An attempt to prove that pieces cannot all be laid, made a few milliseconds at a time."""

    def __init__(self, places: Mapping[Piece, list[Area]]) -> None:
        if sum(map(len, places.values())) > _FEW_PLACES:
            places = {piece: at for piece, at in places.items() if piece.size >= _SMALLEST_PACKED}
        self.is_proved = not all(places.values())
        self.is_over = self.is_proved or not 0 < sum(map(len, places.values())) <= _MOST_PLACES
        #: A rough guess at the advances that the whole proof would take.
        self.likely_advances = 1.0
        self._work = self._prove(places)

    def advance(self) -> bool:
        """Work on, and say whether it is proved. The first advance tries tolls alone."""
        if not self.is_over:
            try:
                next(self._work)
            except StopIteration as end:
                self.is_over, self.is_proved = True, end.value
        return self.is_proved

    def _prove(self, places: Mapping[Piece, list[Area]]) -> Generator[None, None, bool]:
        claims, cells, inner_sides = tabulate(places)
        everywhere, tolls = np.arange(len(cells)), np.zeros(claims.claim_count, np.float32)
        freedom, shares = adjust(claims, everywhere, tolls, _FIRST_ROUNDS)
        if freedom == NO_ROOM:
            return True
        self._expect(freedom - _FREEDOM_IN_CLIQUES)
        yield
        clashes = clash_table(claims)
        for _ in range(_MOST_CLIQUE_PASSES):
            if not len(cliques := overbooked(clashes, shares)):
                break
            claims = claims.with_more(cliques)
            tolls = np.append(tolls, np.zeros(len(cliques), np.float32))
            freedom, shares = adjust(claims, everywhere, tolls, 2 * _ROUNDS)
            if freedom == NO_ROOM:
                return True
            yield
        self._expect(freedom)
        cases = [(everywhere, tolls)]
        while cases:
            yield
            allowed, tolls = cases.pop()
            tolls = tolls.copy()
            freedom, shares = adjust(claims, allowed, tolls, _ROUNDS)
            if freedom != NO_ROOM:
                halves = _split(cells[allowed], inner_sides[allowed], shares)
                if halves is None:
                    return False
                cases += [(allowed[half], tolls) for half in halves]
        return True

    def _expect(self, freedom: float) -> None:
        self.likely_advances = 2 ** max(0, (freedom - _FREEDOM_OF_A_LEAF) / _FREEDOM_A_LEVEL)


def load_kernels() -> None:
    """Load them, which the first time means compiling them."""
    claims = tabulate({ALL_PIECES[-1]: [area_of(SHAPES[SINGLE_TRIANGLE])]}).claims
    _, shares = adjust(claims, np.arange(1), np.zeros(claims.claim_count, np.float32), 1)
    overbooked(clash_table(claims), shares)


def _split(cells: Array, inner_sides: Array, shares: Array) -> tuple[Array, Array] | None:
    """Two cases that cover every solution: one piece lies across some side, or none does.

    The side is the one about which the shares are most torn. None if they are torn about none.
    """
    weights = np.repeat(shares, cells.shape[1])
    on_cell = np.bincount(cells.ravel(), weights, CELLS)
    across = np.bincount(inner_sides.ravel(), weights, SIDES)
    sides = np.flatnonzero(across[1:]) + 1
    one, other = cells_on(sides)
    doubt = across[sides] * (on_cell[one] + on_cell[other] - 2 * across[sides])
    # Cells that are surely covered make both cases bite.
    doubt *= (on_cell[one] * on_cell[other]) ** 2
    if not len(sides) or doubt.max() < _LEAST_DOUBT:
        return None
    best = doubt.argmax()
    covered = ((cells == one[best]) | (cells == other[best])).sum(axis=1)
    return covered != 1, covered != 2
