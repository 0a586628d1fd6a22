"""Setting a problem up for the kernels, and reading their layout back."""

import random

import numpy as np

from puzzles.trigon.board import cells_beside
from puzzles.trigon.pieces import (
    Colour,
    Piece,
    Placement,
    places,
)
from puzzles.trigon.record import TrigonProblem
from solver.deadline import NO_DEADLINE, Deadline
from solver.trigon.bonus import singles_to_come_last
from solver.trigon.local_search import weights
from solver.trigon.local_search.layout import find_loose_pieces, lacks_start, lay
from solver.trigon.local_search.pricing import BARRED
from solver.trigon.local_search.state import (
    PIECE_NUMBERS,
    SHAPE_COUNT,
    STATE,
    UNPLACED,
    cell_numbers,
    place_of,
    placement_in,
)
from solver.trigon.local_search.steps import take_steps

_STEPS_BETWEEN_CHECKS = 5_000
_CHECKS_AN_ADVANCE = 10


class LocalSearch:
    """A `Searcher` that keeps every piece on the board, and moves those that break a rule."""

    def __init__(self, problem: TrigonProblem, seed: int | str, singles_last: bool = True) -> None:
        self._hand = sorted(problem.hand, key=lambda piece: -piece.size)
        self._state = np.zeros(1, STATE)[0]
        self._state["random"] = random.Random(str(seed)).getrandbits(64)
        self._state["overlap_weight"] = weights.OVERLAP
        self._state["side_weight"] = weights.SIDE
        self._state["contact_weight"] = self._state["start_weight"] = weights.CONTACT
        self._state["is_start"][cell_numbers(problem.starts)] = True
        self._state["anchor"] = UNPLACED
        self._state["movable"][: len(self._hand)] = [PIECE_NUMBERS[piece] for piece in self._hand]
        self._state["movable_count"] = len(self._hand)
        last = singles_to_come_last(problem) if singles_last else []
        # The kernels assume that each piece has a place, and that a piece can mend each fault.
        self._is_hopeless = not all(self._set_colour_up(problem, colour, last) for colour in Colour)

    @property
    def steps(self) -> int:
        return int(self._state["steps"])

    def advance(self, deadline: Deadline = NO_DEADLINE) -> list[Placement] | None:
        for _ in range(_CHECKS_AN_ADVANCE):
            deadline.check()
            if not self._is_hopeless and take_steps(self._state, _STEPS_BETWEEN_CHECKS):
                return [placement_in(self._state, piece) for piece in self._hand]
        return None

    def _set_colour_up(self, problem: TrigonProblem, colour: Colour, last: list[Piece]) -> bool:
        state, number = self._state, list(Colour).index(colour)
        given = [placement for placement in problem.given if placement.colour is colour]
        hand = [piece for piece in self._hand if piece.colour is colour]
        room = problem.free - cells_beside({cell for _, cells in given for cell in cells})
        state["barred"][number] = BARRED
        state["barred"][number][cell_numbers(room)] = 0
        state["needs_start"][number] = bool(problem.starts and (given or hand))
        for placement in given:
            lay(state, *place_of(placement))
        state["in_hand"][number] = sum(map(_bit, hand))
        state["linking"][number] = (
            (1 << SHAPE_COUNT) - 1 - sum(_bit(piece) for piece in hand if piece in last)
        )
        find_loose_pieces(state, number)
        if not hand:
            return not state["loose"][number] and not lacks_start(state, number)
        in_order = dict.fromkeys(sorted(room))
        return all(any(places(piece.shape, in_order)) for piece in hand)


def _bit(piece: Piece) -> int:
    return 1 << PIECE_NUMBERS[piece] % SHAPE_COUNT
