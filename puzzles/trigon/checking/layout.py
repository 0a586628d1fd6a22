"""Contact and starts for pieces that have no order, judged on the layout as a whole."""

from collections.abc import Collection, Iterator, Sequence
from functools import lru_cache

from puzzles.trigon.board import STARTS, Cells, Point
from puzzles.trigon.checking.wording import (
    ONLY_AGAINST_A_SIDE,
    name_piece,
    name_starts,
    sentence,
)
from puzzles.trigon.faults import Fault, FaultKind
from puzzles.trigon.pieces import Placement, shape_name
from puzzles.trigon.rules import contact_points
from puzzles.trigon.variants import Variant

Group = list[Placement]

_contact_points = lru_cache(maxsize=512)(contact_points)


def cells_of(pieces: Collection[Placement]) -> Cells:
    return frozenset().union(*(cells for _, cells in pieces))


def ranked_groups(own: Collection[Placement], corners_only: bool = False) -> list[Group]:
    """One colour's groups: those on a start first, and among them the one with most triangles."""
    waiting = dict.fromkeys(own)
    at_point: dict[Point, Group] = {}
    for piece in waiting:
        for point in _contact_points(piece.cells, corners_only):
            at_point.setdefault(point, []).append(piece)
    found = []
    while waiting:
        group = [next(iter(waiting))]
        del waiting[group[0]]
        for piece in group:
            for point in _contact_points(piece.cells, corners_only):
                for other in at_point.pop(point, ()):
                    if other in waiting:
                        del waiting[other]
                        group.append(other)
        found.append(group)
    return sorted(found, key=lambda group: (is_on_start(group), len(cells_of(group))), reverse=True)


def is_on_start(group: Collection[Placement]) -> bool:
    return any(not STARTS.isdisjoint(cells) for _, cells in group)


def legal_part(own: Collection[Placement], corners_only: bool = False) -> Group:
    """The pieces of one colour that a game could have laid, with the best score."""
    return next(filter(is_on_start, ranked_groups(own, corners_only)), [])


def loose_groups(own: Collection[Placement], corners_only: bool = False) -> list[Group]:
    found = ranked_groups(own, corners_only)
    return found[1:] if found and is_on_start(found[0]) else found


def group_faults(
    own: Collection[Placement], variant: Variant, corners_only: bool
) -> Iterator[tuple[Group, Fault]]:
    """A fault for each group of one colour that is not the colour's one group on a start."""
    loose = loose_groups(own, corners_only)
    for index, group in enumerate(loose):
        colour = group[0].colour
        if index == 0 and not is_on_start(own):
            kind = FaultKind.NOT_ON_START
            text = f"no {colour} piece covers a start triangle: {name_starts(STARTS, variant)}"
        else:
            kind = FaultKind.NO_CONTACT
            text = _apart(group, variant, corners_only and _leans_on_a_side(group, own))
        yield group, Fault(None, kind, cells_of(group), sentence(text))


def _leans_on_a_side(group: Group, own: Collection[Placement]) -> bool:
    others = cells_of(own) - cells_of(group)
    return not contact_points(cells_of(group)).isdisjoint(contact_points(others))


def _apart(group: Group, variant: Variant, leans_on_a_side: bool) -> str:
    subject = name_piece(group[0], variant)
    if others := len(group) - 1:
        subject += f", with the {others} joined to it," if others > 1 else ", with its neighbour,"
    rest = f"the rest of {group[0].colour}"
    if leans_on_a_side:
        return f"{subject} touches {rest} {ONLY_AGAINST_A_SIDE}"
    return f"{subject} does not touch {rest}: a colour's pieces must all be joined at points"


def spares_last(pieces: Sequence[Placement], corners_only: bool) -> list[Placement]:
    """Of two pieces alike, the later is faulted. Put last the one that its colour needs less."""
    copies: dict[tuple[object, ...], Group] = {}
    for piece in pieces:
        if shape := shape_name(piece.cells):
            copies.setdefault((piece.colour, shape), []).append(piece)
    kept = {key: list(dict.fromkeys(alike)) for key, alike in copies.items()}
    for key in [key for key, alike in kept.items() if 1 < len(alike) <= 4]:
        alike = kept.pop(key)
        rest = [piece for other in kept if other[0] is key[0] for piece in kept[other]]
        areas = [len(cells_of(legal_part([*rest, copy], corners_only))) for copy in alike]
        kept[key] = [alike[areas.index(max(areas))]]
    needed = {piece for alike in kept.values() for piece in alike}
    spares = {piece for alike in copies.values() for piece in alike} - needed
    return sorted(pieces, key=spares.__contains__)
