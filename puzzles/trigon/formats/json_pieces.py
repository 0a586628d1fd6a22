"""Pieces in JSON, each as `{"colour": "blue", "cells": "q15,r15"}`."""

import re
from collections.abc import Iterable, Sequence
from itertools import islice
from typing import Annotated, Any

from pydantic import Field

from puzzles.error_places import error_on_line
from puzzles.errors import InputError
from puzzles.json_stream import json_values
from puzzles.language import (
    phrase,
)
from puzzles.record_files import JSON_START, parse_values, require_record_of, table_header
from puzzles.schema import Schema
from puzzles.trigon.fields import LaidPiece, PlacementField
from puzzles.trigon.pieces import Placement
from puzzles.trigon.record import TrigonProblem
from puzzles.trigon.transcript import (
    MAX_STEPS,
    Format,
    Move,
    SetUp,
    Step,
    Transcript,
    require_few_cells,
)
from puzzles.trigon.variants import FOUR_PLAYER, Variant, another_game, variant_named

_PROBLEM_FIELD = re.compile(r'"(?:hand|given|board|cover|starts)"\s*+:')
_EXAMPLE = '{"colour": "blue", "cells": "q15,r15"}'

_Pieces = Annotated[tuple[PlacementField, ...], Field(max_length=MAX_STEPS)]


class _PieceLists(Schema):
    variant: str = FOUR_PLAYER.name
    set_up: _Pieces = ()
    solution: _Pieces | None = None
    moves: _Pieces | None = None
    pieces: _Pieces | None = None


def read_json(text: str) -> Transcript:
    """`solution`, `moves` and a bare list are moves in order; `pieces` is a layout in no order.

    A puzzle record gives its problem, and its solution as the answer.
    """
    if "".join(text.split()) == "[]":
        return Transcript(Format.JSON, ())
    items = list(islice(parse_values(json_values([text]), _piece_or_transcript), MAX_STEPS + 1))
    if not items:
        raise InputError(phrase("the JSON holds no record"))
    pieces = [item for _, item in items if isinstance(item, Placement)]
    if len(pieces) > MAX_STEPS:
        raise InputError(phrase("there are more than the limit of {limit} pieces", limit=MAX_STEPS))
    if len(pieces) == len(items):
        return Transcript.of_moves(piece for piece in pieces if piece.cells)
    (_, first), *others = items
    if others or isinstance(first, Placement):
        raise error_on_line(
            others[0][0], phrase("a second record begins, but only one can be read")
        )
    return first


def holds_problems(text: str) -> bool:
    return bool(table_header(text) or (JSON_START.match(text) and _PROBLEM_FIELD.search(text)))


def parse_problem(value: object) -> TrigonProblem:
    """A record's problem. It needs no solution, and may stand under `puzzle` in a larger object."""
    fields = _as_object(value)
    if "hand" not in fields and isinstance(fields.get("puzzle"), dict):
        fields = fields["puzzle"]
    require_record_of("trigon", fields)
    return TrigonProblem.parse(fields | {"game": "trigon"})


def piece_fields(
    pieces: Iterable[Placement], variant: Variant = FOUR_PLAYER
) -> list[dict[str, str]]:
    return [
        {"colour": colour.value, "cells": variant.format_cells(cells)} for colour, cells in pieces
    ]


def _as_object(value: object) -> dict[str, Any]:
    if not isinstance(value, dict):
        raise InputError(phrase("expected an object, such as {example}", example=_EXAMPLE))
    return value


def _piece_or_transcript(value: object) -> Placement | Transcript:
    fields = _as_object(value)
    if "cells" not in fields and "colour" not in fields:
        return _transcript(fields)
    piece = LaidPiece.parse(fields)
    require_few_cells(piece.cells)
    return Placement(piece.colour, piece.cells)


def _transcript(fields: dict[str, Any]) -> Transcript:
    require_record_of("trigon", fields)
    lists = _PieceLists.parse(fields)
    variant = variant_named(lists.variant)
    if variant is None:
        raise InputError(another_game(lists.variant))
    ordered = lists.moves if lists.solution is None else lists.solution
    problem = parse_problem(fields) if "hand" in fields else None
    if ordered is None and lists.pieces is None and problem is None:
        raise InputError(phrase("there are no pieces here: list them under `solution` or `pieces`"))
    steps: list[Step] = []
    if unordered := _on_full_board((*lists.set_up, *(lists.pieces or ())), variant):
        steps.append(SetUp(unordered))
    steps += map(Move, _on_full_board(ordered or (), variant))
    return Transcript(Format.JSON, tuple(steps), variant, problem=problem)


def _on_full_board(pieces: Sequence[Placement], variant: Variant) -> tuple[Placement, ...]:
    for _, cells in pieces:
        require_few_cells(cells)
    moved = tuple(Placement(colour, variant.from_file(cells)) for colour, cells in pieces if cells)
    for colour, _ in moved:
        variant.require_in_play(colour)
    return moved
