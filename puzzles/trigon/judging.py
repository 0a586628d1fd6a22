"""The plain judge of pieces laid for a problem. Every engine, and the browser, is held to it.

Some rules are broken the moment a piece is laid. The others speak of the finished layout, so they
are judged only when the hand is empty.
"""

from collections.abc import Iterable, Iterator, Sequence

from puzzles.trigon.board import Cells, cells_beside
from puzzles.trigon.contact import groups
from puzzles.trigon.faults import Fault, FaultKind
from puzzles.trigon.pieces import Colour, Piece, Placement
from puzzles.trigon.record import TrigonProblem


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
        message = "A cell is" if len(bare) == 1 else f"{len(bare)} cells are"
        found.append(_fault(FaultKind.NOT_COVERED, bare, f"{message} still to be covered."))
    return found


def covered_by(placements: Iterable[Placement]) -> Cells:
    return frozenset(cell for placement in placements for cell in placement.cells)


def _laying_fault(
    problem: TrigonProblem, placement: Placement, earlier: Sequence[Placement]
) -> Fault | None:
    colour, cells = placement
    piece = placement.piece
    if outside := cells - problem.board:
        return _fault(FaultKind.OFF_BOARD, outside, f"A {colour} piece is not all on the board.")
    if not piece:
        return _fault(FaultKind.NOT_A_PIECE, cells, f"The {colour} cells do not make a piece.")
    if piece not in problem.hand:
        return _fault(FaultKind.NOT_IN_HAND, cells, f"That {colour} piece is not in the hand.")
    if any(other.piece == piece for other in earlier):
        return _fault(FaultKind.PIECE_REUSED, cells, f"That {colour} piece is laid twice.")
    others = [*problem.given, *earlier]
    if shared := cells & covered_by(others):
        return _fault(FaultKind.OVERLAP, shared, f"A {colour} piece overlaps another piece.")
    own = covered_by([other for other in others if other.colour is colour])
    if beside := cells_beside(cells) & own:
        message = f"Two {colour} pieces share a side: pieces of one colour meet only at points."
        return _fault(FaultKind.SIDE_CONTACT, beside | cells & cells_beside(beside), message)
    return None


def _colour_faults(colour: Colour, own: Sequence[Placement], starts: Cells) -> Iterator[Fault]:
    if starts and starts.isdisjoint(covered_by(own)):
        message = f"No {colour} piece covers a start triangle."
        yield _fault(FaultKind.NOT_ON_START, covered_by(own), message)
    _, *apart = groups(own)
    for group in apart:
        message = f"The {colour} pieces are not all joined: they must form one group at points."
        yield _fault(FaultKind.NO_CONTACT, covered_by(group), message)


def _fault(kind: FaultKind, cells: Cells, message: str) -> Fault:
    return Fault(None, kind, cells, message)
