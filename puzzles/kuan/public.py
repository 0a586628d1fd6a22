"""Kuan's rules in the Python API, where a position or a move may be text."""

import os
from collections.abc import Callable, Mapping
from functools import partial
from typing import TYPE_CHECKING, Any, TypeAlias

from puzzles.arguments import AnyPath, as_path, unusable
from puzzles.kuan import notation, rules
from puzzles.kuan.rules import Move, Position, Turn

if TYPE_CHECKING:
    from puzzles.kuan.record import KuanProblem

KuanColour = rules.Colour
#: Text is notation or a record's JSON. A file is named by a `Path`.
AnyPosition: TypeAlias = "Position | KuanProblem | Mapping[str, Any] | AnyPath"


def parse_position(text: AnyPosition) -> Position:
    """Read one valid position, forgiving case, spaces, comments and rows on separate lines."""
    if isinstance(text, Position):
        return text
    if isinstance(text, str) and not text.lstrip().startswith("{"):
        return notation.parse_position(text)
    return _recorded_position(text)


def parse_move(text: Move | str) -> Move:
    """Read a move such as `Rc3`."""
    if isinstance(text, Move):
        return text
    if not isinstance(text, str):
        raise unusable(text, "move", "a Move, or text such as 'Rc3'")
    return notation.parse_move(text)


def legal_moves(position: AnyPosition) -> list[Move]:
    return rules.legal_moves(parse_position(position))


def play(position: AnyPosition, move: Move | str) -> Turn:
    """Place a stone, take what it pincers, and have the opponent refill as far as they can."""
    return rules.play(parse_position(position), parse_move(move))


def _recorded_position(record: object) -> Position:
    # Records need Pydantic, which takes far longer to import than the rules do.
    from puzzles.public import as_record, only
    from puzzles.record import Problem
    from puzzles.two_player.position_files import load_positions, position_in_record

    if isinstance(record, os.PathLike):
        positions: list[Position] = load_positions("kuan", as_path(record, "position"))
        return only(iter(positions), os.fspath(record))
    if not isinstance(record, Problem | Mapping | str):
        raise unusable(record, "position", "a Position, its notation or a record")
    read: Callable[[object], Position] = partial(position_in_record, "kuan")
    return as_record(record, "position", read)
