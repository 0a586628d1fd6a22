"""How cells, pieces and placements are written in JSON."""

from collections.abc import Callable
from typing import Annotated, Any

from pydantic import BeforeValidator, GetCoreSchemaHandler, GetPydanticSchema
from pydantic_core import core_schema

from puzzles.schema import Schema, lower_case, written_as_text
from puzzles.trigon.board import Cells, format_cells, parse_cells
from puzzles.trigon.nicknames import parse_shape_name
from puzzles.trigon.pieces import Colour, Piece, Placement


def _join_list(cells: object) -> object:
    if isinstance(cells, list) and all(isinstance(cell, str) for cell in cells):
        return ",".join(cells)
    return cells


def _shape(name: object) -> object:
    """The two smallest pieces have numbers for names, which people write without quotes."""
    return parse_shape_name(str(name)) if isinstance(name, str | int) else name


CellsField = Annotated[
    Cells, written_as_text(frozenset, parse_cells, format_cells), BeforeValidator(_join_list)
]
ColourField = Annotated[Colour, BeforeValidator(lower_case)]


class LaidPiece(Schema):
    colour: ColourField
    cells: CellsField


class HandPiece(Schema):
    colour: ColourField
    piece: Annotated[str, BeforeValidator(_shape)]


def _written_as_object(kind: Callable[..., Any], written: type[Schema]) -> GetPydanticSchema:
    """Annotate a field that is a named tuple in Python and an object in JSON."""

    def as_written(value: Any) -> Schema:
        return written.model_construct(**dict(zip(written.model_fields, value, strict=True)))

    def validate(value: object, read: Callable[[object], Schema]) -> object:
        return value if type(value) is kind else kind(*dict(read(value)).values())

    def build(_: Any, handler: GetCoreSchemaHandler) -> core_schema.CoreSchema:
        schema = handler.generate_schema(written)
        write = core_schema.plain_serializer_function_ser_schema(as_written, return_schema=schema)
        return core_schema.no_info_wrap_validator_function(validate, schema, serialization=write)

    return GetPydanticSchema(build)


PlacementField = Annotated[Placement, _written_as_object(Placement, LaidPiece)]
PieceField = Annotated[Piece, _written_as_object(Piece, HandPiece)]
