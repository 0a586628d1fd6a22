"""The changes that a repair is made of, and how a setter is told of them."""

from collections.abc import Iterable, Iterator
from enum import StrEnum
from functools import reduce
from typing import NamedTuple

from puzzles.language import Phrase, joined, listed, phrase, plural, template
from puzzles.trigon.board import Cells, format_cells
from puzzles.trigon.nicknames import piece_as_object
from puzzles.trigon.pieces import Piece, Placement
from puzzles.trigon.record import TrigonProblem


class Sort(StrEnum):
    """In the order in which they are told. The last three can only take solutions away."""

    HOLE_FILLED = "hole-filled"
    STAR_REMOVED = "star-removed"
    GIVEN_LIFTED = "given-lifted"
    GIVEN_REMOVED = "given-removed"
    PIECE_REMOVED = "piece-removed"
    PIECE_RECOLOURED = "piece-recoloured"
    PIECE_SWAPPED = "piece-swapped"
    PIECE_ADDED = "piece-added"
    HOLE_ADDED = "hole-added"
    STAR_ADDED = "star-added"
    GIVEN_ADDED = "given-added"


class Change(NamedTuple):
    sort: Sort
    cells: Cells = frozenset()
    #: The piece that leaves the hand or the board, and the one that joins the hand.
    old: Piece | None = None
    new: Piece | None = None


#: Changes, to be made in turn.
Plan = tuple[Change, ...]

_MOST_PIECES_NAMED = 4
_OF_A_PIECE = {
    Sort.GIVEN_LIFTED: template("Lift {object_piece} from the board into the hand."),
    Sort.GIVEN_REMOVED: template("Take {object_piece} off the board."),
    Sort.PIECE_REMOVED: template("Take {object_piece} out of the hand."),
    Sort.PIECE_RECOLOURED: template("Swap {object_piece} in the hand for {other_object_piece}."),
    Sort.PIECE_SWAPPED: template("Swap {object_piece} in the hand for {other_object_piece}."),
    Sort.PIECE_ADDED: template("Add {other_object_piece} to the hand."),
    Sort.GIVEN_ADDED: template("Lay {object_piece} on {cells} as a given piece."),
}


def is_tiling(problem: TrigonProblem) -> bool:
    return bool(problem.cover) and problem.cover >= problem.free


def changed(problem: TrigonProblem, plan: Iterable[Change]) -> TrigonProblem:
    return reduce(_with_change, plan, problem)


def _with_change(problem: TrigonProblem, change: Change) -> TrigonProblem:
    sort, cells, old, new = change
    board, cover, given = problem.board, problem.cover, problem.given
    hand = [piece for piece in problem.hand if piece != old] + ([new] if new else [])
    match sort:
        case Sort.HOLE_ADDED:
            board, cover = board - cells, cover - cells
        case Sort.STAR_ADDED:
            cover |= cells
        case Sort.STAR_REMOVED:
            cover -= cells
        case Sort.GIVEN_ADDED if old:
            given = (*given, Placement(old.colour, cells))
        case Sort.HOLE_FILLED | Sort.GIVEN_LIFTED | Sort.GIVEN_REMOVED:
            board, given = board | cells, tuple(laid for laid in given if laid.cells != cells)
            if is_tiling(problem):
                cover |= cells
    fields = {"board": board, "cover": cover, "given": given, "hand": tuple(hand)}
    return problem.model_copy(update=fields)


def in_telling_order(plan: Plan) -> Plan:
    order = list(Sort)
    return tuple(sorted(plan, key=lambda change: (order.index(change.sort), sorted(change.cells))))


def in_words(plan: Plan) -> Phrase:
    sorts = dict.fromkeys(change.sort for change in plan)
    alike = ([change for change in plan if change.sort is sort] for sort in sorts)
    return joined(*(sentence for changes in alike for sentence in _sentences(changes)))


def _sentences(changes: list[Change]) -> Iterator[Phrase]:
    """For changes of one sort."""
    count, cells = len(changes), listed(format_cells(change.cells) for change in changes)
    match changes[0].sort:
        case Sort.HOLE_ADDED:
            yield plural("Make a hole at {cells}.", "Make holes at {cells}.", count, cells=cells)
        case Sort.HOLE_FILLED:
            yield phrase("Add {cells} to the board.", cells=cells)
        case Sort.STAR_ADDED:
            yield plural("Put a star on {cells}.", "Put stars on {cells}.", count, cells=cells)
        case Sort.STAR_REMOVED:
            yield plural(
                "Take the star off {cells}.", "Take the stars off {cells}.", count, cells=cells
            )
        case Sort.GIVEN_ADDED if count > _MOST_PIECES_NAMED:
            yield plural(
                "Lay {count} piece of the hand as a given piece.",
                "Lay {count} pieces of the hand as given pieces.",
                count,
            )
        case sort:
            for _, area, old, new in changes:
                named = {"object_piece": old, "other_object_piece": new}
                pieces = {role: piece_as_object(piece) for role, piece in named.items() if piece}
                yield _OF_A_PIECE[sort](cells=format_cells(area), **pieces)
