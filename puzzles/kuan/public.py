"""Kuan's rules in the Python API, where a position or a move may be text."""

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any, TypeAlias

from puzzles.arguments import AnyPath, unusable
from puzzles.kuan import notation, rules
from puzzles.kuan.rules import Move, Position, Turn
from puzzles.two_player.public import is_notation, recorded_position

if TYPE_CHECKING:
    from puzzles.kuan.record import KuanProblem

KuanColour = rules.Colour
#: Text is notation or a record's JSON. A file is named by a `Path`.
AnyPosition: TypeAlias = "Position | KuanProblem | Mapping[str, Any] | AnyPath"


def parse_position(text: AnyPosition) -> Position:
    """Read one valid position, forgiving case, spaces, comments and rows on separate lines."""
    if isinstance(text, Position):
        return text
    if is_notation(text):
        return notation.parse_position(text)
    position: Position = recorded_position("kuan", text, "Position")
    return position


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
