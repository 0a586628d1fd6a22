"""Contact and starts for pieces that have no order, judged on the layout as a whole."""

from collections.abc import Collection, Sequence

from puzzles.trigon.board import STARTS, Point, points_of
from puzzles.trigon.checking.wording import (
    ONLY_AGAINST_A_SIDE,
    name_piece,
    name_starts,
    sentence,
)
from puzzles.trigon.faults import Fault, FaultKind
from puzzles.trigon.judging import covered_by
from puzzles.trigon.pieces import Piece, Placement, shape_name
from puzzles.trigon.rules import contact_points
from puzzles.trigon.variants import Variant

Group = list[Placement]

#: Of more copies of a piece than this, the first is simply kept.
_COPIES_WEIGHED = 4


def ranked_groups(own: Collection[Placement], corners_only: bool = False) -> list[Group]:
    """One colour's groups: those on a start first, and among them the one with most triangles."""
    waiting = {piece: contact_points(piece.cells, corners_only) for piece in own}
    at_point: dict[Point, Group] = {}
    for piece, points in waiting.items():
        for point in points:
            at_point.setdefault(point, []).append(piece)
    found = []
    for first in own:
        if first in waiting:
            group, frontier = [first], list(waiting.pop(first))
            for point in frontier:
                for piece in filter(waiting.__contains__, at_point.pop(point, ())):
                    group.append(piece)
                    frontier += waiting.pop(piece)
            found.append(group)
    return sorted(
        found, key=lambda group: (is_on_start(group), len(covered_by(group))), reverse=True
    )


def is_on_start(group: Collection[Placement]) -> bool:
    return any(not STARTS.isdisjoint(cells) for _, cells in group)


def legal_part(own: Collection[Placement], corners_only: bool = False) -> Group:
    """The pieces of one colour that a game could have laid, with the best score."""
    return next(filter(is_on_start, ranked_groups(own, corners_only)), [])


def loose_groups(own: Collection[Placement], corners_only: bool = False) -> list[Group]:
    found = ranked_groups(own, corners_only)
    return found[1:] if found and is_on_start(found[0]) else found


def leaning_pieces(own: Collection[Placement]) -> Group:
    """The pieces of one colour that are held only through a corner against a side."""
    joined = ranked_groups(own)
    cornered = (ranked_groups(group, corners_only=True)[1:] for group in joined)
    return [piece for groups in cornered for group in groups for piece in group]


def group_fault(
    loose: Group, own: Collection[Placement], variant: Variant, is_largest: bool
) -> Fault:
    """The fault of a group that is not its colour's one group on a start."""
    cells = covered_by(loose)
    if is_largest and not is_on_start(own):
        text = f"no {loose[0].colour} piece covers a start triangle: {name_starts(STARTS, variant)}"
        return Fault(None, FaultKind.NOT_ON_START, cells, sentence(text))
    leans_on_a_side = bool(points_of(cells) & points_of(covered_by(own) - cells))
    text = _apart(loose, variant, leans_on_a_side)
    return Fault(None, FaultKind.NO_CONTACT, cells, sentence(text))


def _apart(group: Group, variant: Variant, leans_on_a_side: bool) -> str:
    subject = name_piece(group[0], variant)
    if others := len(group) - 1:
        company = f"the {others} pieces joined to it" if others > 1 else "its neighbour"
        subject += f", with {company},"
    rest = f"the rest of {group[0].colour}"
    if leans_on_a_side:
        return f"{subject} touches {rest} {ONLY_AGAINST_A_SIDE}"
    return f"{subject} does not touch {rest}: a colour's pieces must all be joined at points"


def spares_last(pieces: Sequence[Placement], corners_only: bool) -> list[Placement]:
    """Of two pieces alike, the later is faulted. Put last the one that its colour needs less."""
    copies: dict[Piece, Group] = {}
    for placement in pieces:
        if shape := shape_name(placement.cells):
            copies.setdefault(Piece(placement.colour, shape), []).append(placement)
    kept = {key: list(dict.fromkeys(alike)) for key, alike in copies.items()}
    for key in [key for key, alike in kept.items() if 1 < len(alike) <= _COPIES_WEIGHED]:
        alike = kept.pop(key)
        rest = [piece for other in kept if other.colour is key.colour for piece in kept[other]]
        areas = [len(covered_by(legal_part([*rest, copy], corners_only))) for copy in alike]
        kept[key] = [alike[areas.index(max(areas))]]
    needed = {piece for alike in kept.values() for piece in alike}
    spares = {piece for alike in copies.values() for piece in alike} - needed
    return sorted(pieces, key=spares.__contains__)
