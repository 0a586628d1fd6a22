"""A local search for crowded boards, which can start from an earlier solution."""

import random
from collections.abc import Collection, Iterable
from functools import lru_cache
from typing import Any

import numpy as np

from puzzles.trigon.board import Cells
from puzzles.trigon.pieces import Placement
from puzzles.trigon.record import TrigonProblem
from solver.trigon.bonus import singles_to_come_last
from solver.trigon.local_search import snug_prices as prices
from solver.trigon.local_search.pricing import BARRED
from solver.trigon.local_search.snug_steps import HOPELESS, SOLVED, lay_out, take_snug_steps
from solver.trigon.local_search.state import (
    COLOURS,
    NEIGHBOURS,
    PIECE_NUMBERS,
    SHAPE_COUNT,
    STATE,
    UNPLACED,
    cell_numbers,
    place_of,
    placement_in,
)


class SnugSearch:
    """Lays a problem's hand, with the `kept` pieces where they are. Cells to cover are ignored.

    The other pieces start where `plan` has them. It may be incomplete, or break any rule.
    """

    def __init__(
        self,
        problem: TrigonProblem,
        seed: int | str,
        kept: Collection[Placement] = (),
        plan: Iterable[Placement] = (),
        singles_last: bool = False,
    ) -> None:
        self._hand = problem.hand
        self._state = state = _empty_board(problem.board, problem.starts).copy()[0]
        state["random"] = random.Random(str(seed)).getrandbits(64)
        #: Whether a piece has no place, or a colour with none to move is not joined up.
        self.is_hopeless = False
        #: The mean number of pieces that seemed at fault during the last run.
        self.trouble = 0.0
        fixed = [place_of(placement) for placement in (*problem.given, *kept)]
        movable = {PIECE_NUMBERS[piece] for piece in problem.hand} - {at[0] for at in fixed}
        planned = [place_of(placement) for placement in plan if _fits(placement, problem.board)]
        orientations, anchors = state["orientation"], state["anchor"]
        for piece, orientation, anchor in (*(at for at in planned if at[0] in movable), *fixed):
            orientations[piece], anchors[piece] = orientation, anchor
        last = singles_to_come_last(problem) if singles_last else ()
        state["in_hand"] = _bits(movable)
        state["linking"] -= _bits(movable & {PIECE_NUMBERS[piece] for piece in last})
        in_play = _bits(movable | {at[0] for at in fixed})
        state["needs_start"] = [bool(problem.starts and pieces) for pieces in in_play]
        lay_out(state)
        state["demand"] = _likely_demand(state["barred"].min(axis=0) == 0)

    @property
    def steps(self) -> int:
        return int(self._state["steps"])

    def run(self, steps: int) -> tuple[Placement, ...] | None:
        """Search on. Gives the hand's pieces in no order, the kept ones too, once they all fit."""
        if self.is_hopeless:
            return None
        self._state["trouble"] = 0
        outcome = take_snug_steps(self._state, steps)
        self.is_hopeless, self.trouble = outcome == HOPELESS, int(self._state["trouble"]) / steps
        if outcome != SOLVED:
            return None
        return tuple(placement_in(self._state, piece) for piece in self._hand)


@lru_cache(maxsize=16)
def _empty_board(board: Cells, starts: Cells) -> Any:
    state, cells = np.zeros(1, STATE), cell_numbers(board)
    state["overlap_weight"], state["side_weight"] = prices.OVERLAP, prices.SIDE
    state["contact_weight"] = state["start_weight"] = prices.CONTACT
    state["one_link_price"] = prices.ONE_LINK
    state["anchor"], state["linking"] = UNPLACED, (1 << SHAPE_COUNT) - 1
    state["is_start"][0, cell_numbers(starts & board)] = True
    state["barred"] = BARRED
    state["barred"][0][:, cells] = 0
    state["open_sides"][0, cells] = np.isin(NEIGHBOURS[cells], cells).sum(axis=1)
    return state


def _likely_demand(is_free: Any) -> Any:
    """By the chance that a random walk of three cells from each meets only free ones."""
    chance = is_free.astype(float)
    for _ in range(3):
        chance = is_free * chance[NEIGHBOURS].mean(axis=1)
    return prices.FULL_DEMAND * chance**0.8


@lru_cache(maxsize=1024)
def _fits(placement: Placement, board: Cells) -> bool:
    return placement.cells <= board and placement.piece is not None


def _bits(pieces: Iterable[int]) -> list[int]:
    """A set of pieces as a number for each colour."""
    bits = sum(1 << piece for piece in pieces)
    return [bits >> colour * SHAPE_COUNT & (1 << SHAPE_COUNT) - 1 for colour in range(COLOURS)]
