"""One window as a CP-SAT model: the best way to lay a few pieces among those that stay."""

from collections.abc import Mapping

from ortools.sat.python import cp_model

from puzzles.trigon.pieces import Piece
from solver import cpsat
from solver.deadline import Deadline
from solver.trigon.deduction.areas import Area, places_within, with_corners, with_sides
from solver.trigon.packing_model import Choice, never_overlap, share_no_side

#: Deterministic seconds. Nearly every window is solved to the optimum in far less.
_EFFORT = 0.05


class WindowModel:
    """Any piece may stay in hand and any groups apart, but each mended fault earns its weight."""

    def __init__(self, free: Area, old_places: Mapping[Piece, Area]) -> None:
        self._free, self._old_places = free, old_places
        self._model = cp_model.CpModel()
        self._choices: list[Choice] = []
        self._mended: list[cp_model.IntVar] = []
        self._weights: list[int] = []

    def offer(self, piece: Piece, weight: int, own: Area, anchors: Area) -> list[Choice]:
        """A piece may go back where it was, or to a place that covers one of the anchors."""
        choices = [
            Choice(piece, place, self._reward(weight))
            for place in places_within(piece.shape, self._free & ~with_sides(own))
            if place & anchors or place == self._old_places.get(piece)
        ]
        self._model.add_at_most_one(choice.chosen for choice in choices)
        self._choices += choices
        return choices

    def share_no_side(self, own: list[Choice]) -> None:
        share_no_side(self._model, own)

    def reward_joining(self, groups: list[Area], choices: list[Choice], weight: int) -> None:
        """Each group earns the weight if one piece touches both it and an earlier group."""
        earlier = 0
        for around in map(with_corners, groups):
            if earlier:
                self.reward_covering([around, earlier], choices, weight)
            earlier |= around

    def reward_covering(self, areas: list[Area], choices: list[Choice], weight: int) -> None:
        ways = [chosen for _, place, chosen in choices if all(place & area for area in areas)]
        self._model.add_bool_or([~self._reward(weight), *ways])

    def best_places(self, seed: int, deadline: Deadline) -> dict[Piece, Area]:
        never_overlap(self._model, self._choices)
        self._model.maximize(cp_model.LinearExpr.weighted_sum(self._mended, self._weights))
        solver = cpsat.solve(
            self._model,
            deadline,
            effort=_EFFORT,
            seed=seed,
            cp_model_presolve=False,
            # The default search is several times slower to prove the optimum.
            optimize_with_core=True,
        )
        assert solver  # leaving every piece in hand is always allowed
        return {piece: place for piece, place, chosen in self._choices if solver.value(chosen)}

    def _reward(self, weight: int) -> cp_model.IntVar:
        self._mended.append(self._model.new_bool_var(""))
        self._weights.append(weight)
        return self._mended[-1]
