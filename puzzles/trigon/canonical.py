"""The one form that stands for a problem's turned, mirrored, shifted and recoloured copies.

Ids are hashes of that form, so the choice made here may never change.
"""

from collections.abc import Iterable, Mapping
from typing import Any

from puzzles.trigon.pieces import SHAPES, Colour, Piece, Placement
from puzzles.trigon.setting import Setting
from puzzles.trigon.symmetry import SYMMETRIES, Symmetry

Recolouring = Mapping[Colour, Colour]


def way_to_canonical(problem: Setting) -> tuple[Symmetry, Recolouring]:
    forms = []
    for turning in SYMMETRIES:
        symmetry = turning.centring(problem.board | problem.starts)
        holdings = {colour: _holding(problem, colour, symmetry) for colour in Colour}
        # Colours in use come first; among those, any fixed order of their pieces would do.
        ranked = sorted(Colour, key=holdings.__getitem__, reverse=True)
        areas = (problem.board, problem.starts, problem.cover)
        form = ([sorted(symmetry.cells(area)) for area in areas], [holdings[c] for c in ranked])
        forms.append((form, symmetry, dict(zip(ranked, Colour, strict=True))))
    _, symmetry, recolouring = min(forms, key=lambda candidate: candidate[0])
    return symmetry, recolouring


def way_from_canonical(problem: Setting) -> tuple[Symmetry, Recolouring]:
    symmetry, recolouring = way_to_canonical(problem)
    return symmetry.inverse(), {after: before for before, after in recolouring.items()}


def moved(
    placements: Iterable[Placement], symmetry: Symmetry, recolouring: Recolouring
) -> list[Placement]:
    return [Placement(recolouring[colour], symmetry.cells(cells)) for colour, cells in placements]


def given_order(placement: Placement) -> tuple[Any, ...]:
    return list(Colour).index(placement.colour), sorted(placement.cells)


def hand_order(piece: Piece) -> tuple[int, int]:
    return list(Colour).index(piece.colour), list(SHAPES).index(piece.shape)


def _holding(problem: Setting, colour: Colour, symmetry: Symmetry) -> tuple[Any, ...]:
    given = (sorted(symmetry.cells(cells)) for owner, cells in problem.given if owner is colour)
    return sorted(shape for owner, shape in problem.hand if owner is colour), sorted(given)
