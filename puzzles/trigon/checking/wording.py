"""Faults in words that a player understands."""

from collections.abc import Collection, Iterable, Sequence

from puzzles.trigon.board import STARTS, Cell, cells_beside
from puzzles.trigon.faults import FaultKind
from puzzles.trigon.pieces import LARGEST_PIECE, Placement, shape_name
from puzzles.trigon.rules import Breach, Position
from puzzles.trigon.variants import Variant

_CELLS_NAMED = 12
_NICKNAMES = {"1": "single triangle", "2": "two-triangle piece"}

ONLY_AGAINST_A_SIDE = "only with a corner against a side, and corners must meet corners"


def listed(words: Sequence[str], last_link: str = "and") -> str:
    return f"{', '.join(words[:-1])} {last_link} {words[-1]}" if len(words) > 1 else "".join(words)


def name_cells(cells: Collection[Cell], variant: Variant) -> str:
    more = len(cells) - _CELLS_NAMED
    named = variant.format_cells(sorted(cells)[:_CELLS_NAMED])
    return f"{named} and {more} more" if more > 0 else named


def name_shape(shape: str) -> str:
    return _NICKNAMES.get(shape, shape)


def name_piece(placement: Placement, variant: Variant) -> str:
    """Such as "blue's I3 at p15,q15,r15"."""
    colour, cells = placement
    return f"{colour}'s {name_shape(shape_name(cells) or 'shape')} at {name_cells(cells, variant)}"


def name_starts(starts: Iterable[Cell], variant: Variant) -> str:
    return listed(variant.format_cells(starts).split(","), "or")


def sentence(text: str, move: int | None = None) -> str:
    return f"Move {move}: {text}." if move else f"{text[0].upper()}{text[1:]}."


def explain(breach: Breach, placement: Placement, position: Position) -> str:
    """Why a piece cannot be laid in a position, as a clause."""
    return f"{name_piece(placement, position.variant)} {_reason(breach, placement, position)}"


def _reason(breach: Breach, placement: Placement, position: Position) -> str:
    colour, cells = placement
    variant = position.variant
    at_fault = name_cells(breach.cells, variant)
    own = [other for other in position.placements if other.colour is colour]
    match breach.kind:
        case FaultKind.OFF_BOARD if breach.cells == cells:
            return "is off the board"
        case FaultKind.OFF_BOARD:
            return f"goes off the board at {at_fault}"
        case FaultKind.NOT_A_PIECE if len(cells) > LARGEST_PIECE:
            return f"is not a piece: it has {len(cells)} triangles, and no piece has more than six"
        case FaultKind.NOT_A_PIECE:
            return "is not a piece: its triangles are not all joined by their sides"
        case FaultKind.PIECE_REUSED:
            shape = shape_name(cells)
            twin = next(other for other in own if shape_name(other.cells) == shape)
            return f"is used twice: it is also at {name_cells(twin.cells, variant)}"
        case FaultKind.OVERLAP:
            return f"overlaps {_pieces_on(cells, position.placements, variant)}, on {at_fault}"
        case FaultKind.SIDE_CONTACT:
            return (
                f"shares a side with {_pieces_on(cells_beside(cells), own, variant)}: "
                "pieces of one colour may touch only at points"
            )
        case FaultKind.NOT_ON_START:
            starts = name_starts(STARTS - position.occupied or STARTS, variant)
            return f"is {colour}'s first piece, so it must cover a start triangle: {starts}"
        case _ if position.leans_on_a_side(placement):
            return f"touches {colour} {ONLY_AGAINST_A_SIDE}"
        case _:
            return f"does not touch any other {colour} piece: it must meet one at a point"


def _pieces_on(cells: frozenset[Cell], pieces: Iterable[Placement], variant: Variant) -> str:
    return listed([name_piece(piece, variant) for piece in pieces if piece.cells & cells])
