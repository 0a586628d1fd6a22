"""The laying rules alone as CP-SAT constraints: no overlap, and no side shared within a colour."""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from typing import NamedTuple

from ortools.sat.python import cp_model

from puzzles.errors import UndecidedError
from puzzles.trigon.pieces import Colour, Piece
from solver import cpsat
from solver.deadline import Deadline
from solver.trigon.deduction.areas import Area, members, with_sides

#: Smaller pieces nearly always find room, and have most of the places.
_SMALLEST_PACKED = 3


class Choice(NamedTuple):
    piece: Piece
    place: Area
    chosen: cp_model.IntVar


def is_proved_too_tight(
    places: Mapping[Piece, list[Area]], deadline: Deadline, effort: float
) -> bool:
    """Whether the larger pieces cannot all be laid even if they need not touch their colour.

    On a crowded board the linear relaxation shows this at once, where search alone never ends.
    """
    model = cp_model.CpModel()
    choices: dict[Colour, list[Choice]] = defaultdict(list)
    for piece in [piece for piece in places if piece.size >= _SMALLEST_PACKED]:
        options = [Choice(piece, place, model.new_bool_var("")) for place in places[piece]]
        model.add_exactly_one(option.chosen for option in options)
        choices[piece.colour] += options
    for own in choices.values():
        share_no_side(model, own)
    never_overlap(model, (choice for own in choices.values() for choice in own))
    try:
        return not cpsat.solve(
            model,
            deadline,
            effort=effort,
            cp_model_presolve=False,
            linearization_level=2,
            add_lp_constraints_lazily=False,
            root_lp_iterations=100_000,
        )
    except UndecidedError:
        return False


def never_overlap(model: cp_model.CpModel, choices: Iterable[Choice]) -> None:
    for covering in _by_cell(choices).values():
        model.add_at_most_one(covering)


def share_no_side(model: cp_model.CpModel, own: Iterable[Choice]) -> None:
    """Of one colour's places on either cell of a side, any two overlap or share that side."""
    covering = _by_cell(own)
    for cell, here in covering.items():
        for other in members(with_sides(1 << cell)):
            if other > cell and other in covering:
                either = {chosen.index: chosen for chosen in here + covering[other]}
                model.add_at_most_one(either.values())


def _by_cell(choices: Iterable[Choice]) -> dict[int, list[cp_model.IntVar]]:
    covering = defaultdict(list)
    for _, place, chosen in choices:
        for cell in members(place):
            covering[cell].append(chosen)
    return covering
