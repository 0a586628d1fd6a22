"""The larger bonus, which a colour earns by laying its single triangle last."""

from collections import Counter

from puzzles.trigon.pieces import SHAPES, SINGLE_TRIANGLE, Piece
from puzzles.trigon.record import TrigonProblem


def singles_to_come_last(problem: TrigonProblem) -> list[Piece]:
    """The single triangles in hand that could earn the larger bonus: those of a whole set."""
    pieces = Counter(colour for colour, _ in (*problem.given, *problem.hand))
    singles = (piece for piece in problem.hand if piece.shape == SINGLE_TRIANGLE)
    return [single for single in singles if pieces[single.colour] == len(SHAPES)]
