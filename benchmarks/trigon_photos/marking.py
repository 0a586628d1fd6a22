"""How well a picture was read, against what is really on its board."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

import numpy as np

from benchmarks.trigon_photos.real import NOT_COUNTED, RealPhoto
from puzzles.trigon.pieces import Placement
from puzzles.trigon.symmetry import Symmetry
from puzzles.trigon.transcript import SetUp, Transcript
from solver.trigon.photo.lattices import TRIGON_CELLS, Array
from solver.trigon.photo.palette import CONTENTS


class Marks(NamedTuple):
    cells: int
    wrong: int
    unsure: int
    #: Wrong, and not among the unsure.
    missed: int


def marks(read: Array, is_unsure: Array, truths: Iterable[Array]) -> Marks:
    """Against the truth at whichever turn suits best, since a board has no top."""
    truth = max(truths, key=lambda turned: int((turned == read).sum()))
    counts = truth != NOT_COUNTED
    is_wrong = counts & (read != truth)
    sets = (counts, is_wrong, counts & is_unsure, is_wrong & ~is_unsure)
    return Marks(*(int(each.sum()) for each in sets))


def square_truths(photo: RealPhoto) -> list[Array]:
    return [np.rot90(photo.truth, turns).ravel() for turns in range(4)]


def trigon_truths(placements: Sequence[Placement]) -> list[Array]:
    symmetries = [Symmetry(mirror=False, turns=turns) for turns in range(6)]
    return [
        _contents(Placement(colour, turned.cells(cells)) for colour, cells in placements)
        for turned in symmetries
    ]


def trigon_marks(game: Transcript, placements: Sequence[Placement]) -> Marks:
    (read,) = game.steps
    assert isinstance(read, SetUp)
    is_unsure = np.array([cell in game.unsure for cell in TRIGON_CELLS])
    return marks(_contents(read.added), is_unsure, trigon_truths(placements))


def _contents(placements: Iterable[Placement]) -> Array:
    colours = {cell: colour for colour, cells in placements for cell in cells}
    return np.array([CONTENTS.index(colours.get(cell)) for cell in TRIGON_CELLS])
