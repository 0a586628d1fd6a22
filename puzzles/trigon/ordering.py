"""Putting the pieces of a layout in a legal order with the best score."""

from collections.abc import Iterable, Sequence
from itertools import chain, zip_longest

from puzzles.trigon.board import STARTS, Point
from puzzles.trigon.pieces import Colour, Placement
from puzzles.trigon.rules import contact_points


def best_order(
    pieces: Iterable[Placement], played: Sequence[Placement] = (), corners_only: bool = False
) -> tuple[Placement, ...]:
    """The pieces as moves that follow those played, the colours taking turns.

    Each single triangle waits until no other piece of its colour can go, so it comes last whenever
    it can. Pieces that no order makes legal are left at the end of their colour's moves.
    """
    pieces = list(pieces)
    colours = list(Colour)
    first = colours.index(played[-1].colour) + 1 if played else 0
    queues = [
        _colour_order(
            [piece for piece in pieces if piece.colour is colour],
            [piece for piece in played if piece.colour is colour],
            corners_only,
        )
        for colour in colours[first:] + colours[:first]
    ]
    return tuple(filter(None, chain.from_iterable(zip_longest(*queues))))


def _colour_order(
    pieces: list[Placement], played: list[Placement], corners_only: bool
) -> list[Placement]:
    largest_first = sorted(pieces, key=lambda piece: (-len(piece.cells), sorted(piece.cells)))
    waiting = {piece: contact_points(piece.cells, corners_only) for piece in largest_first}
    reached: set[Point] = set().union(*(contact_points(cells, corners_only) for _, cells in played))

    def can_follow(piece: Placement) -> bool:
        if reached:
            return not reached.isdisjoint(waiting[piece])
        return not STARTS.isdisjoint(piece.cells)

    ordered = []
    while following := next(filter(can_follow, waiting), None):
        reached |= waiting.pop(following)
        ordered.append(following)
    return [*ordered, *waiting]
