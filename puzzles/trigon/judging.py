"""The plain judge of pieces laid for a problem. Every engine, and the browser, is held to it.

Some rules are broken the moment a piece is laid. The others speak of the finished layout, so they
are judged only when the hand is empty.
"""

from collections.abc import Iterable, Iterator, Sequence

from puzzles.language import (
    plural,
    template,
)
from puzzles.trigon.board import Cells, cells_beside
from puzzles.trigon.contact import groups
from puzzles.trigon.faults import Fault, FaultKind
from puzzles.trigon.nicknames import COLOUR_NAMES
from puzzles.trigon.pieces import Colour, Piece, Placement
from puzzles.trigon.record import TrigonProblem

_MESSAGES = {
    FaultKind.OFF_BOARD: template("A {colour} piece is not all on the board."),
    FaultKind.NOT_A_PIECE: template("The {colour} cells do not make a piece."),
    FaultKind.NOT_IN_HAND: template("That {colour} piece is not in the hand."),
    FaultKind.PIECE_REUSED: template("That {colour} piece is laid twice."),
    FaultKind.OVERLAP: template("A {colour} piece overlaps another piece."),
    FaultKind.SIDE_CONTACT: template(
        "Two {colour} pieces share a side: pieces of one colour meet only at points."
    ),
    FaultKind.NOT_ON_START: template("No {colour} piece covers a start triangle."),
    FaultKind.NO_CONTACT: template(
        "The {colour} pieces are not all joined: they must form one group at points."
    ),
}


def is_solution(problem: TrigonProblem, laid: Sequence[Placement]) -> bool:
    return not still_in_hand(problem, laid) and not faults(problem, laid)


def still_in_hand(problem: TrigonProblem, laid: Sequence[Placement]) -> list[Piece]:
    used = {placement.piece for placement in laid}
    return [piece for piece in problem.hand if piece not in used]


def faults(problem: TrigonProblem, laid: Sequence[Placement]) -> list[Fault]:
    """The laying faults, or if there are none and the hand is empty, the layout's."""
    found = laying_faults(problem, laid)
    return found if found or still_in_hand(problem, laid) else layout_faults(problem, laid)


def laying_faults(problem: TrigonProblem, laid: Sequence[Placement]) -> list[Fault]:
    """For each piece in turn, the first rule that it breaks whatever is laid after it."""
    found = (
        _laying_fault(problem, placement, laid[:index]) for index, placement in enumerate(laid)
    )
    return [fault for fault in found if fault]


def layout_faults(problem: TrigonProblem, laid: Sequence[Placement]) -> list[Fault]:
    """What is wrong with these pieces as a finished layout: contact, starts and cover."""
    layout = [*problem.given, *laid]
    found: list[Fault] = []
    for colour in Colour:
        if own := [placement for placement in layout if placement.colour is colour]:
            found += _colour_faults(colour, own, problem.starts)
    if bare := problem.cover - covered_by(layout):
        message = plural(
            "A cell is still to be covered.", "{count} cells are still to be covered.", len(bare)
        )
        found.append(Fault(None, FaultKind.NOT_COVERED, bare, message))
    return found


def covered_by(placements: Iterable[Placement]) -> Cells:
    return frozenset(cell for placement in placements for cell in placement.cells)


def _laying_fault(
    problem: TrigonProblem, placement: Placement, earlier: Sequence[Placement]
) -> Fault | None:
    colour, cells = placement
    piece = placement.piece
    if outside := cells - problem.board:
        return _fault(FaultKind.OFF_BOARD, outside, colour)
    if not piece:
        return _fault(FaultKind.NOT_A_PIECE, cells, colour)
    if piece not in problem.hand:
        return _fault(FaultKind.NOT_IN_HAND, cells, colour)
    if any(other.piece == piece for other in earlier):
        return _fault(FaultKind.PIECE_REUSED, cells, colour)
    others = [*problem.given, *earlier]
    if shared := cells & covered_by(others):
        return _fault(FaultKind.OVERLAP, shared, colour)
    own = covered_by([other for other in others if other.colour is colour])
    if beside := cells_beside(cells) & own:
        return _fault(FaultKind.SIDE_CONTACT, beside | cells & cells_beside(beside), colour)
    return None


def _colour_faults(colour: Colour, own: Sequence[Placement], starts: Cells) -> Iterator[Fault]:
    if starts and starts.isdisjoint(covered_by(own)):
        yield _fault(FaultKind.NOT_ON_START, covered_by(own), colour)
    _, *apart = groups(own)
    for group in apart:
        yield _fault(FaultKind.NO_CONTACT, covered_by(group), colour)


def _fault(kind: FaultKind, cells: Cells, colour: Colour) -> Fault:
    return Fault(None, kind, cells, _MESSAGES[kind](colour=COLOUR_NAMES[colour]))
