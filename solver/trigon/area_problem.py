"""A problem with its sets of cells as bits, which is how the searches take it."""

from collections.abc import Iterable
from typing import NamedTuple

from puzzles.trigon.pieces import Colour, Piece
from puzzles.trigon.record import TrigonProblem
from solver.trigon.deduction.areas import Area, area_of


class AreaProblem(NamedTuple):
    board: Area
    hand: tuple[Piece, ...]
    #: The cells of each colour's given pieces.
    given: dict[Colour, Area]
    cover: Area = 0
    starts: Area = 0

    @classmethod
    def of(cls, problem: TrigonProblem) -> "AreaProblem":
        given = areas_by_colour((colour, area_of(cells)) for colour, cells in problem.given)
        cover, starts = area_of(problem.cover), area_of(problem.starts)
        return cls(area_of(problem.board), problem.hand, given, cover, starts)

    @property
    def free(self) -> Area:
        return self.board & ~sum(self.given.values())


def areas_by_colour(pieces: Iterable[tuple[Colour, Area]]) -> dict[Colour, Area]:
    """The cells that each colour covers, which may be none."""
    areas = dict.fromkeys(Colour, 0)
    for colour, area in pieces:
        areas[colour] |= area
    return areas
