"""Faults in words that a player understands."""

from collections.abc import Collection, Iterable

from puzzles.language import Phrase, as_sentence, listed, phrase, phrase_in, plural
from puzzles.trigon.board import STARTS, Cell, cells_beside
from puzzles.trigon.faults import FaultKind
from puzzles.trigon.nicknames import COLOUR_NAMES
from puzzles.trigon.pieces import LARGEST_PIECE, Placement, shape_name
from puzzles.trigon.rules import Breach, Position
from puzzles.trigon.shape_codes import name_shape
from puzzles.trigon.variants import Variant

_CELLS_NAMED = 12


def name_cells(cells: Collection[Cell], variant: Variant) -> str:
    named = variant.format_cells(sorted(cells)[:_CELLS_NAMED])
    if (more := len(cells) - _CELLS_NAMED) > 0:
        return plural("{cells} and {count} more", "{cells} and {count} more", more, cells=named)
    return named


def name_piece(placement: Placement, variant: Variant) -> Phrase:
    """Such as "blue's I3 at p15,q15,r15"."""
    colour, cells = COLOUR_NAMES[placement.colour], name_cells(placement.cells, variant)
    if shape := shape_name(placement.cells):
        return phrase_in(
            "a piece on the board",
            "{colour}'s {shape} at {cells}",
            colour=colour,
            shape=name_shape(shape),
            cells=cells,
        )
    return phrase_in(
        "cells that make no piece", "{colour}'s shape at {cells}", colour=colour, cells=cells
    )


def name_starts(starts: Iterable[Cell], variant: Variant) -> Phrase:
    return listed(variant.format_cells(starts).split(","), "or")


def fault_sentence(clause: Phrase, move: int | None) -> Phrase:
    if move:
        return phrase("Move {number}: {fault}.", number=str(move), fault=clause)
    return as_sentence(clause)


def explain(breach: Breach, placement: Placement, position: Position) -> Phrase:
    """Why a piece cannot be laid in a position, as a clause."""
    cells, variant = placement.cells, position.variant
    piece, colour = name_piece(placement, variant), COLOUR_NAMES[placement.colour]
    at_fault = name_cells(breach.cells, variant)
    own = [other for other in position.placements if other.colour is placement.colour]
    match breach.kind:
        case FaultKind.OFF_BOARD if breach.cells == cells:
            return phrase("{piece} is off the board", piece=piece)
        case FaultKind.OFF_BOARD:
            return phrase("{piece} goes off the board at {cells}", piece=piece, cells=at_fault)
        case FaultKind.NOT_A_PIECE if len(cells) > LARGEST_PIECE:
            return plural(
                "{piece} is not a piece: it has {count} triangle, and no piece has more than six",
                "{piece} is not a piece: it has {count} triangles, and no piece has more than six",
                len(cells),
                piece=piece,
            )
        case FaultKind.NOT_A_PIECE:
            return phrase(
                "{piece} is not a piece: its triangles are not all joined by their sides",
                piece=piece,
            )
        case FaultKind.PIECE_REUSED:
            shape = shape_name(cells)
            twin = next(other for other in own if shape_name(other.cells) == shape)
            also = name_cells(twin.cells, variant)
            return phrase("{piece} is used twice: it is also at {cells}", piece=piece, cells=also)
        case FaultKind.OVERLAP:
            others = _pieces_on(cells, position.placements, variant)
            return phrase(
                "{piece} overlaps {others}, on {cells}", piece=piece, others=others, cells=at_fault
            )
        case FaultKind.SIDE_CONTACT:
            return phrase(
                "{piece} shares a side with {others}: "
                "pieces of one colour may touch only at points",
                piece=piece,
                others=_pieces_on(cells_beside(cells), own, variant),
            )
        case FaultKind.NOT_ON_START:
            return phrase(
                "{piece} is {colour}'s first piece, so it must cover a start triangle: {starts}",
                piece=piece,
                colour=colour,
                starts=name_starts(STARTS - position.occupied or STARTS, variant),
            )
        case _ if position.leans_on_a_side(placement):
            return phrase(
                "{piece} touches {colour} only with a corner against a side, "
                "and corners must meet corners",
                piece=piece,
                colour=colour,
            )
        case _:
            return phrase(
                "{piece} does not touch any other {colour} piece: it must meet one at a point",
                piece=piece,
                colour=colour,
            )


def _pieces_on(cells: frozenset[Cell], pieces: Iterable[Placement], variant: Variant) -> Phrase:
    return listed(name_piece(piece, variant) for piece in pieces if piece.cells & cells)
