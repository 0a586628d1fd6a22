"""Positions from the files that commands are given."""

from functools import cache, partial
from pathlib import Path
from typing import Any

from pydantic import create_model

from puzzles.files import display_name, read_text
from puzzles.games import GAMES
from puzzles.record_files import JSON_START, held, parse_records, require_record_of, table_header
from puzzles.schema import Schema


def load_positions(game: str, path: str | Path) -> list[Any]:
    """Read positions in notation, or the `position` of each record in a file of them."""
    text, source = read_text(path), display_name(path)
    if not (JSON_START.match(text) or table_header(text)):
        return held(GAMES[game].rules.each_position(text, source), source)
    records = parse_records([text], source, partial(position_in_record, game))
    return held((position for _, position in records), source)


def position_in(game: str, fields: object) -> Any:
    """The `position` of a JSON object, read as the game's records have it."""
    return dict(_position_alone(game).parse(fields))["position"]


def position_in_record(game: str, fields: object) -> Any:
    require_record_of(game, fields)
    return position_in(game, fields)


@cache
def _position_alone(game: str) -> type[Schema]:
    field = GAMES[game].problem.model_fields["position"]
    position: Any = field.annotation, field
    return create_model("Stated", __base__=Schema, position=position)
