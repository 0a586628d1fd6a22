"""How pieces of one colour hold together: through shared grid points."""

from collections.abc import Iterable, Sequence

from puzzles.trigon.board import Cells, Point, points_of
from puzzles.trigon.pieces import Colour, Placement


def groups(placements: Iterable[Placement]) -> list[list[Placement]]:
    """Split pieces into groups of one colour that are joined at grid points, largest first."""
    found: list[tuple[set[Point], list[Placement]]] = []
    for placement in placements:
        points, members = set(points_of(placement.cells)), []
        apart = []
        for group_points, group in found:
            if group[0].colour is placement.colour and not points.isdisjoint(group_points):
                points |= group_points
                members += group
            else:
                apart.append((group_points, group))
        found = [*apart, (points, [*members, placement])]
    return sorted((group for _, group in found), key=len, reverse=True)


def in_laying_order(
    laid: Iterable[Placement], given: Sequence[Placement] = (), starts: Cells = frozenset()
) -> tuple[Placement, ...]:
    """Order a solution so that each piece touches an earlier or given one of its colour, or is
    its colour's first, on a start if there are any. Pieces that cannot do so come last."""
    waiting = sorted(
        laid, key=lambda piece: (list(Colour).index(piece.colour), sorted(piece.cells))
    )
    reached: dict[Colour, set[Point]] = {colour: set() for colour in Colour}
    for placement in given:
        reached[placement.colour] |= points_of(placement.cells)

    def can_follow(placement: Placement) -> bool:
        if points := reached[placement.colour]:
            return not points.isdisjoint(points_of(placement.cells))
        return not starts or not starts.isdisjoint(placement.cells)

    ordered = []
    while following := next(filter(can_follow, waiting), None):
        waiting.remove(following)
        ordered.append(following)
        reached[following.colour] |= points_of(following.cells)
    return (*ordered, *waiting)
