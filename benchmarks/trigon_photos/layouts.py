"""Players' mistakes, to lay on the boards of simulated photographs."""

from collections.abc import Sequence
from itertools import combinations
from random import Random

from puzzles.trigon.board import cells_beside
from puzzles.trigon.checking.checker import check
from puzzles.trigon.formats.grid import write_grid
from puzzles.trigon.pieces import Placement, shape_name


def with_side_contact(game: Sequence[Placement], seed: int) -> list[Placement]:
    """Two pieces of one shape change places, and one of them then lies against its own colour.

    Each colour still has one of each piece, as on a real table.
    """
    for one, other in combinations(Random(seed).sample(game, len(game)), 2):
        rest = [piece for piece in game if piece not in (one, other)]
        beside = cells_beside(other.cells)
        touches = any(colour is one.colour and cells & beside for colour, cells in rest)
        layout = [*rest, one._replace(cells=other.cells), other._replace(cells=one.cells)]
        if (
            touches
            and shape_name(one.cells) == shape_name(other.cells)
            and check(write_grid(layout)).fault
        ):
            return layout
    raise ValueError("no two pieces that change places make a side contact")
