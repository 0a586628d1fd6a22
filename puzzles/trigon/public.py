"""Trigon's game files in the Python API, where problems and pieces may be text."""

import json
from collections.abc import Iterable, Iterator, Mapping
from typing import Any

from puzzles.arguments import as_text, unusable
from puzzles.errors import InputError
from puzzles.public import as_record, is_json
from puzzles.trigon.board import Cell
from puzzles.trigon.fields import LaidPiece
from puzzles.trigon.formats import blksgf
from puzzles.trigon.formats.json_pieces import parse_problem
from puzzles.trigon.formats.sources import load_problem
from puzzles.trigon.pieces import Placement
from puzzles.trigon.record import TrigonProblem
from puzzles.trigon.variants import FOUR_PLAYER, VARIANTS, Variant, variant_named

#: Each piece as in a record, or like `red:p15,q15`. One text holds several, or a JSON list.
AnyPieces = Iterable[Placement | Mapping[str, Any] | str] | str


def write_blksgf(
    moves: AnyPieces, variant: Variant | str = FOUR_PLAYER, set_up: AnyPieces = ()
) -> str:
    """A game as Pentobi reads it: the moves, after any pieces that are set up."""
    return blksgf.write_blksgf(
        _as_placements(moves, "moves"), _as_variant(variant), _as_placements(set_up, "set_up")
    )


def as_problem(value: object) -> TrigonProblem:
    """Text may also be the id of a stored puzzle."""
    if isinstance(value, TrigonProblem):
        return value
    if isinstance(value, str) and value.removeprefix("ladder-").isalnum():
        return load_problem(value)
    return as_record(value, "problem", parse_problem)


def _as_variant(value: object) -> Variant:
    if isinstance(value, Variant):
        return value
    if variant := variant_named(as_text(value, "variant")):
        return variant
    raise unusable(value, "variant", f"one of {', '.join(each.name for each in VARIANTS)}")


def _as_placements(pieces: object, name: str) -> Iterator[Placement]:
    if isinstance(pieces, str):
        try:
            pieces = json.loads(pieces) if is_json(pieces) else pieces.split()
        except (ValueError, RecursionError) as error:
            raise InputError(f"{name} is not valid JSON: {error}") from error
    if not isinstance(pieces, Iterable) or isinstance(pieces, Mapping):
        raise unusable(pieces, name, "a list of pieces")
    for index, piece in enumerate(pieces):
        try:
            laid = LaidPiece.parse(_fields_of(piece))
        except InputError as error:
            raise InputError(f"{name}[{index}]: {error}") from error
        yield Placement(laid.colour, laid.cells)


def _fields_of(piece: object) -> dict[str, object]:
    match piece.split(":") if isinstance(piece, str) else piece:
        case {"colour": colour, "cells": cells} | (colour, cells):
            if isinstance(cells, Iterable) and not isinstance(cells, str):
                cells = [str(cell) if isinstance(cell, Cell) else cell for cell in cells]
            return {"colour": colour, "cells": cells}
    raise unusable(piece, "a piece", "a colour and cells, such as 'red:p15,q15'")
