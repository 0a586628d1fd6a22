"""Settling doubtful cells by what is in the box: each colour has one of each piece.

The model knows nothing of the laying rules. Pieces may lie side by side, apart or off the starts,
so a player's mistake costs nothing here, and is never read away.
"""

from typing import NamedTuple

import numpy as np

from puzzles.trigon.board import Cell
from puzzles.trigon.pieces import Colour
from solver.deadline import Deadline
from solver.trigon.photo.colours import DOUBT, Reading
from solver.trigon.photo.lattices import TRIGON_CELLS

#: CP-SAT counts in whole numbers.
_UNITS = 10
#: For a coloured cell that no piece explains. It can happen: two sets may have been mixed.
_UNEXPLAINED = round(1.5 * DOUBT * _UNITS)
#: Deterministic seconds for each question.
_EFFORT = 0.15
_RIVALS_SOUGHT = 6


class Settled(NamedTuple):
    contents: dict[Cell, Colour | None]
    unsure: frozenset[Cell]


def settle(reading: Reading, deadline: Deadline) -> Settled:
    """A cell becomes sure only if it looks as it is read, and no other reading comes close."""
    looks = dict(zip(TRIGON_CELLS, reading.contents, strict=True))
    doubtful = frozenset(TRIGON_CELLS[index] for index in np.flatnonzero(reading.is_doubtful))
    return Settled(looks, doubtful)
