"""Contact and starts for pieces that have no order, judged on the layout as a whole."""

from collections.abc import Collection, Sequence

from puzzles.language import (
    Phrase,
    as_sentence,
    phrase,
    plural,
)
from puzzles.trigon.board import STARTS, Point, points_of
from puzzles.trigon.checking.wording import name_piece, name_starts
from puzzles.trigon.faults import Fault, FaultKind
from puzzles.trigon.judging import covered_by
from puzzles.trigon.nicknames import COLOUR_NAMES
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
        text = phrase(
            "No {colour} piece covers a start triangle: {starts}.",
            colour=COLOUR_NAMES[loose[0].colour],
            starts=name_starts(STARTS, variant),
        )
        return Fault(None, FaultKind.NOT_ON_START, cells, text)
    leans_on_a_side = bool(points_of(cells) & points_of(covered_by(own) - cells))
    word = _leaning if leans_on_a_side else _apart
    text = word(name_piece(loose[0], variant), len(loose) - 1, COLOUR_NAMES[loose[0].colour])
    return Fault(None, FaultKind.NO_CONTACT, cells, as_sentence(text))


def _leaning(piece: Phrase, others: int, colour: Phrase) -> Phrase:
    if not others:
        return phrase(
            "{piece} touches the rest of {colour} "
            "only with a corner against a side, and corners must meet corners",
            piece=piece,
            colour=colour,
        )
    return plural(
        "{piece}, with its neighbour, touches the rest of {colour} "
        "only with a corner against a side, and corners must meet corners",
        "{piece}, with the {count} pieces joined to it, touches the rest of {colour} "
        "only with a corner against a side, and corners must meet corners",
        others,
        piece=piece,
        colour=colour,
    )


def _apart(piece: Phrase, others: int, colour: Phrase) -> Phrase:
    if not others:
        return phrase(
            "{piece} does not touch the rest of {colour}: "
            "a colour's pieces must all be joined at points",
            piece=piece,
            colour=colour,
        )
    return plural(
        "{piece}, with its neighbour, does not touch the rest of {colour}: "
        "a colour's pieces must all be joined at points",
        "{piece}, with the {count} pieces joined to it, does not touch the rest of {colour}: "
        "a colour's pieces must all be joined at points",
        others,
        piece=piece,
        colour=colour,
    )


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
