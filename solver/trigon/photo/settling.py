"""Settling doubtful cells by what is in the box: each colour has one of each piece.

The model knows nothing of the laying rules. Pieces may lie side by side, apart or off the starts,
so a player's mistake costs nothing here, and is never read away.
"""

from collections import defaultdict
from collections.abc import Collection
from contextlib import suppress
from typing import NamedTuple

from ortools.sat.python import cp_model

from puzzles.errors import UndecidedError
from puzzles.trigon.board import Cell, Cells
from puzzles.trigon.pieces import SHAPES, Colour
from solver import cpsat
from solver.deadline import Deadline
from solver.trigon.deduction.areas import area_of, cells_of, places_within
from solver.trigon.photo.palette import DOUBT

Contents = dict[Cell, Colour | None]
#: For each cell, what it may hold, and at what cost.
Options = dict[Cell, dict[Colour | None, float]]

#: CP-SAT counts in whole numbers.
_UNITS = 10
#: Glare misleads about neighbouring cells alike, so that their costs do not simply add up.
_INDEPENDENCE = 0.4
#: With so many cells coloured, the player meant to lay every piece, and an empty cell costs this.
_NEARLY_FULL, _GAP = 400, 3.5
#: For a coloured cell that no piece explains. It can happen: two sets may have been mixed.
_UNEXPLAINED = 2 * DOUBT
#: Deterministic seconds for the best reading, and for each rival to it.
_EFFORT, _RIVAL_EFFORT = 0.25, 0.04
_RIVALS_SOUGHT = 4


class Settled(NamedTuple):
    contents: Contents
    unsure: Cells


def settle(options: Options, deadline: Deadline) -> Settled:
    """A cell becomes sure only if it looks as it is read, and no other reading comes close."""
    looks = {cell: min(costs, key=costs.__getitem__) for cell, costs in options.items()}
    doubtful = frozenset(cell for cell, costs in options.items() if len(costs) > 1)
    model = _BoxModel(options, looks)
    try:
        contents, cost = model.best(deadline)
    except UndecidedError:
        return Settled(looks, doubtful)
    unsure = frozenset(cell for cell in doubtful if contents[cell] != looks[cell])
    model.allow_up_to(cost + DOUBT)
    with suppress(UndecidedError):
        for _ in range(_RIVALS_SOUGHT):
            if not (rival := model.rival(contents, doubtful - unsure, deadline)):
                return Settled(contents, unsure)
            unsure |= {cell for cell in doubtful if rival[cell] != contents[cell]}
    return Settled(contents, doubtful)


class _BoxModel:
    def __init__(self, options: Options, looks: Contents) -> None:
        self._model = model = cp_model.CpModel()
        self._holds = {
            cell: {content: model.new_bool_var("") for content in costs}
            for cell, costs in options.items()
        }
        priced = []
        gap = _GAP if sum(map(bool, looks.values())) >= _NEARLY_FULL else 0
        for cell, holds in self._holds.items():
            model.add_exactly_one(holds.values())
            for content, is_held in holds.items():
                model.add_hint(is_held, content == looks[cell])
                priced.append(
                    (is_held, _INDEPENDENCE * (options[cell][content] + gap * (not content)))
                )
        for colour in Colour:
            priced += [(is_left, _UNEXPLAINED) for is_left in self._made_of_pieces(colour)]
        self._cost = cp_model.LinearExpr.weighted_sum(
            [variable for variable, _ in priced], [round(_UNITS * cost) for _, cost in priced]
        )

    def _made_of_pieces(self, colour: Colour) -> list[cp_model.IntVar]:
        """Each cell of a colour is under one of its pieces, or is left unexplained."""
        possible = [cell for cell, holds in self._holds.items() if colour in holds]
        covering = defaultdict(list)
        for shape in SHAPES:
            places = places_within(shape, area_of(possible))
            choices = [self._model.new_bool_var("") for _ in places]
            self._model.add_at_most_one(choices)
            for place, chosen in zip(places, choices, strict=True):
                for cell in cells_of(place):
                    covering[cell].append(chosen)
        left = [self._model.new_bool_var("") for _ in possible]
        for cell, is_left in zip(possible, left, strict=True):
            self._model.add_exactly_one([*covering[cell], is_left, ~self._holds[cell][colour]])
        return left

    def best(self, deadline: Deadline) -> tuple[Contents, float]:
        self._model.minimize(self._cost)
        solver = self._solve(_EFFORT, deadline)
        assert solver  # every cell may be left unexplained
        if solver.objective_value - solver.best_objective_bound > DOUBT * _UNITS:
            raise UndecidedError
        return self._contents(solver), solver.objective_value / _UNITS

    def allow_up_to(self, cost: float) -> None:
        self._model.clear_objective()  # type: ignore[no-untyped-call]
        self._model.clear_hints()  # type: ignore[no-untyped-call]
        self._model.add(self._cost <= round(cost * _UNITS))

    def rival(self, to: Contents, among: Collection[Cell], deadline: Deadline) -> Contents | None:
        """A reading that differs in one of these cells. They must be among those last asked of."""
        self._model.add_bool_or([~self._holds[cell][to[cell]] for cell in sorted(among)])
        solver = self._solve(_RIVAL_EFFORT, deadline)
        return self._contents(solver) if solver else None

    def _solve(self, effort: float, deadline: Deadline) -> cp_model.CpSolver | None:
        return cpsat.solve(
            self._model,
            deadline,
            effort=effort,
            cp_model_presolve=False,
            # The linear relaxation finds the best reading of a part-filled board far sooner.
            linearization_level=2,
            add_lp_constraints_lazily=False,
        )

    def _contents(self, solver: cp_model.CpSolver) -> Contents:
        return {
            cell: next(content for content, is_held in holds.items() if solver.value(is_held))
            for cell, holds in self._holds.items()
        }
