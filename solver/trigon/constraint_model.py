"""A second opinion: the rules as a python-constraint model, which shares nothing with CP-SAT's.

Each piece in hand is a variable, and its value is a place: a set of cells, held as the bits of an
integer. Every constraint spans the whole hand, so the solver takes the tightest piece first.
"""

import math
from collections.abc import Iterable
from functools import reduce
from itertools import islice
from operator import or_
from typing import Any

from constraint import BacktrackingSolver, Constraint, Problem

from puzzles.errors import UndecidedError
from puzzles.trigon.board import BOARD, Cell, Cells, cells_beside
from puzzles.trigon.contact import in_laying_order
from puzzles.trigon.judging import is_solution, layout_faults
from puzzles.trigon.pieces import Colour, Piece, Placement, places
from puzzles.trigon.record import TrigonProblem
from solver.deadline import NO_DEADLINE, Deadline

Laid = dict[Piece, int]
Domains = dict[Piece, Any]

_BITS = {cell: 1 << index for index, cell in enumerate(sorted(BOARD))}


def solutions(
    problem: TrigonProblem,
    limit: int,
    deadline: Deadline = NO_DEADLINE,
    max_tries: float = math.inf,
) -> list[tuple[Placement, ...]]:
    """Up to `limit` solutions, each in laying order. Fewer means that there are no more.

    Raises `UndecidedError` at the deadline, or after trying `max_tries` places.
    """
    if not problem.hand:
        return [()] if limit and is_solution(problem, ()) else []
    model = Problem(BacktrackingSolver())
    cells_at: dict[int, Cells] = {}
    for piece in problem.hand:
        deadline.check()
        own = [cell for colour, cells in problem.given if colour is piece.colour for cell in cells]
        room = problem.free - cells_beside(frozenset(own))
        domain = {_bits(cells): cells for cells in places(piece.shape, room)}
        if not domain:
            return []
        model.addVariable(piece, list(domain))
        cells_at |= domain
    for rule in (
        _WithinLimits(deadline, max_tries),
        _KeepClear(cells_at),
        _Cover(_bits(problem.cover & problem.free)),
        _FormGroups(problem, cells_at),
    ):
        model.addConstraint(rule, list(problem.hand))
    return [
        in_laying_order(_placements(laid, cells_at), problem.given, problem.starts)
        for laid in islice(model.getSolutionIter(), limit)
    ]


class _Rule(Constraint):  # type: ignore[misc]
    """A constraint that is asked after each piece is laid."""

    def __call__(self, hand: list[Piece], domains: Domains, laid: Laid, _: object = None) -> bool:
        waiting = {piece: domains[piece] for piece in hand if piece not in laid}
        return self.can_hold(laid, next(reversed(laid)), waiting)

    def can_hold(self, laid: Laid, newest: Piece, waiting: Domains) -> bool:
        raise NotImplementedError


class _WithinLimits(_Rule):
    def __init__(self, deadline: Deadline, tries: float) -> None:
        self._deadline, self._tries_left = deadline, tries

    def can_hold(self, laid: Laid, newest: Piece, waiting: Domains) -> bool:
        self._deadline.check()
        self._tries_left -= 1
        if self._tries_left < 0:
            raise UndecidedError("python-constraint reached its limit")
        return True


class _KeepClear(_Rule):
    """Nothing overlaps, and no two pieces of one colour share a side."""

    def __init__(self, cells_at: dict[int, Cells]) -> None:
        self._cells_at = cells_at
        self._beside: dict[int, int] = {}

    def can_hold(self, laid: Laid, newest: Piece, waiting: Domains) -> bool:
        taken = laid[newest]
        if taken not in self._beside:
            self._beside[taken] = _bits(cells_beside(self._cells_at[taken]))
        for piece, domain in waiting.items():
            barred = taken | self._beside[taken] if piece.colour is newest.colour else taken
            for place in [place for place in domain if place & barred]:
                domain.hideValue(place)
            if not domain:
                return False
        return True


class _Cover(_Rule):
    """Each cell to be covered is covered, or still could be."""

    def __init__(self, cover: int) -> None:
        self._cover = cover

    def can_hold(self, laid: Laid, newest: Piece, waiting: Domains) -> bool:
        bare = self._cover & ~reduce(or_, laid.values())
        for domain in waiting.values():
            if bare:
                bare &= ~reduce(or_, domain)
        return not bare


class _FormGroups(_Rule):
    """Once a colour is all laid it is one group, on a start if there are any."""

    def __init__(self, problem: TrigonProblem, cells_at: dict[int, Cells]) -> None:
        self._cells_at = cells_at
        self._alone = {colour: _only_colour(problem, colour) for colour in Colour}
        finished = set(Colour) - {piece.colour for piece in problem.hand}
        self._hopeless = any(layout_faults(self._alone[colour], ()) for colour in finished)
        self._known: dict[tuple[Colour, int], bool] = {}

    def can_hold(self, laid: Laid, newest: Piece, waiting: Domains) -> bool:
        colour = newest.colour
        if self._hopeless or any(piece.colour is colour for piece in waiting):
            return not self._hopeless
        own = {piece: place for piece, place in laid.items() if piece.colour is colour}
        key = colour, sum(own.values())
        if key not in self._known:
            placements = _placements(own, self._cells_at)
            self._known[key] = not layout_faults(self._alone[colour], placements)
        return self._known[key]


def _only_colour(problem: TrigonProblem, colour: Colour) -> TrigonProblem:
    given = tuple(placement for placement in problem.given if placement.colour is colour)
    return problem.model_copy(update={"given": given, "cover": frozenset()})


def _placements(laid: Laid, cells_at: dict[int, Cells]) -> list[Placement]:
    return [Placement(piece.colour, cells_at[place]) for piece, place in laid.items()]


def _bits(cells: Iterable[Cell]) -> int:
    return sum(_BITS.get(cell, 0) for cell in cells)
