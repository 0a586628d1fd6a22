"""Branch and bound over tolls, which can show that pieces lack room but never that they have it."""

from collections.abc import Generator, Mapping

import numpy as np

from puzzles.trigon.pieces import ALL_PIECES, SHAPES, SINGLE_TRIANGLE, Piece
from puzzles.trigon.record import TrigonProblem
from solver.trigon.area_problem import AreaProblem
from solver.trigon.crowding.claims import CELLS, SIDES, Array, Places, cells_on, tabulate
from solver.trigon.crowding.cliques import clash_table, overbooked
from solver.trigon.crowding.links import Links
from solver.trigon.crowding.tolls import NO_ROOM, adjust
from solver.trigon.deduction.areas import Area, area_of

#: Small pieces nearly always find room, and have most of the places. They count only if there are
#: few places in all, or as links.
_SMALLEST_PACKED, _FEW_PLACES = 3, 1_200
_FIRST_ROUNDS, _ROUNDS = 150, 30
_MOST_CLIQUE_PASSES = 5
_LEAST_DOUBT = 1e-6
#: Proofs are all but unknown with more places, and the table of clashes grows as their square.
_MOST_PLACES, _MOST_LINKED_PLACES = 9_000, 4_500
#: A colour with so few ways out of its own ground is split on those first.
_FEW_GATES = 30
#: Pieces with this much freedom need about one case, and each `_FREEDOM_A_LEVEL` more doubles it.
_FREEDOM_OF_A_LEAF, _FREEDOM_A_LEVEL = 45, 2.6
#: The most that cliques are likely to take from the freedom.
_FREEDOM_IN_CLIQUES = 25
#: Links that help at all mostly do so within this many cases, whatever the freedom.
_CASES_FOR_LINKS = 15


class CrowdingProof:
    """An attempt to prove that pieces cannot all be laid, made a few milliseconds at a time.

    With `linked_in`, each must also be joined to its colour in that problem. Then `places` must
    have every piece in hand of the colours that it has.
    """

    def __init__(
        self, places: Mapping[Piece, list[Area]], linked_in: AreaProblem | None = None
    ) -> None:
        self.linked_in = linked_in
        if not linked_in and sum(map(len, places.values())) > _FEW_PLACES:
            places = {piece: at for piece, at in places.items() if piece.size >= _SMALLEST_PACKED}
        self.place_count = sum(map(len, places.values()))
        most = _MOST_LINKED_PLACES if linked_in else _MOST_PLACES
        self.is_proved = not all(places.values())
        self.is_over = self.is_proved or not 0 < self.place_count <= most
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
        table = tabulate(places)
        claims, everywhere = table.claims, np.arange(self.place_count)
        clashes = clash_table(claims) if self.linked_in else None
        links = Links(self.linked_in, places, clashes) if self.linked_in else None
        allowed = links.joinable(everywhere) if links else everywhere
        tolls = np.zeros(claims.claim_count, np.float32)
        freedom, shares = adjust(claims, allowed, tolls, _FIRST_ROUNDS)
        if not links:
            self._expect(freedom - _FREEDOM_IN_CLIQUES)
        for _ in range(_MOST_CLIQUE_PASSES):
            if freedom == NO_ROOM:
                return True
            yield
            clashes = clash_table(claims) if clashes is None else clashes
            cliques = overbooked(clashes, np.bincount(allowed, shares, self.place_count))
            claims = claims.with_more(cliques)
            tolls = np.append(tolls, np.zeros(len(cliques), np.float32))
            freedom, shares = adjust(claims, allowed, tolls, 2 * _ROUNDS)
        if not links:
            self._expect(freedom)
        cases, tried = [(allowed, tolls)], 0
        while cases:
            yield
            if links and (tried := tried + 1) == _CASES_FOR_LINKS:
                self._expect(freedom - _FREEDOM_IN_CLIQUES)
            allowed, tolls = cases.pop()
            allowed, tolls = links.joinable(allowed) if links else allowed, tolls.copy()
            left, shares = adjust(claims, allowed, tolls, _ROUNDS)
            if left != NO_ROOM:
                if not (parts := _split(table, links, allowed, shares)):
                    return False
                cases += [(part, tolls) for part in parts]
        return True

    def _expect(self, freedom: float) -> None:
        self.likely_advances = 2 ** max(0, (freedom - _FREEDOM_OF_A_LEAF) / _FREEDOM_A_LEVEL)


def crowding_proofs(
    problem: TrigonProblem, places: Mapping[Piece, list[Area]]
) -> list[CrowdingProof]:
    """Each of the two proves things that the other takes too long over."""
    return [CrowdingProof(places), CrowdingProof(places, AreaProblem.of(problem))]


def load_kernels() -> None:
    """Load them, which the first time means compiling them."""
    claims = tabulate({ALL_PIECES[-1]: [area_of(SHAPES[SINGLE_TRIANGLE])]}).claims
    _, shares = adjust(claims, np.arange(1), np.zeros(claims.claim_count, np.float32), 1)
    overbooked(clash_table(claims), shares.astype(float))


def _split(
    table: Places, links: Links | None, allowed: Array, shares: Array
) -> tuple[Array, Array] | None:
    """Two smaller sets of places, such that any solution keeps within one. None if it sees none."""
    if links and (gate := links.gate(allowed, shares, _FEW_GATES)) is not None:
        return links.with_and_without(gate, allowed)
    if halves := _split_on_a_side(table.cells[allowed], table.inner_sides[allowed], shares):
        return allowed[halves[0]], allowed[halves[1]]
    if links and (gate := links.gate(allowed, shares, len(allowed))) is not None:
        return links.with_and_without(gate, allowed)
    return None


def _split_on_a_side(cells: Array, inner_sides: Array, shares: Array) -> tuple[Array, Array] | None:
    """Either one piece lies across a side, or none does: the side that most divides the shares."""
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
