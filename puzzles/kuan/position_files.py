"""Positions from the files that commands are given."""

from pathlib import Path

from puzzles.files import display_name, read_text
from puzzles.kuan.notation import each_position
from puzzles.kuan.record import PositionField
from puzzles.kuan.rules import Position
from puzzles.record_files import JSON_START, held, parse_records, require_record_of, table_header
from puzzles.schema import Schema


class _Stated(Schema):
    position: PositionField


def load_positions(path: str | Path) -> list[Position]:
    """Read positions in notation, or the `position` of each record in a file of them."""
    text, source = read_text(path), display_name(path)
    if not (JSON_START.match(text) or table_header(text)):
        return held(each_position(text, source), source)
    return held((position for _, position in parse_records([text], source, position_in)), source)


def position_in(fields: object) -> Position:
    require_record_of("kuan", fields)
    return _Stated.parse(fields).position
