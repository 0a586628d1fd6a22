"""Kuan's rules as the two-player core asks for them."""

from collections.abc import Iterator

from puzzles.kuan import notation
from puzzles.kuan.rules import (
    Move,
    Position,
    Turn,
    cell_name,
    legal_moves,
    other_side,
    pincers,
    play,
    winning_moves,
)
from puzzles.kuan.symmetry import SYMMETRIES
from puzzles.two_player.rules import Rules


class KuanRules(Rules[Position, Turn]):
    symmetries = SYMMETRIES

    def parse_position(self, text: str) -> Position:
        return notation.parse_position(text)

    def moves(self, position: Position) -> list[Move]:
        return legal_moves(position)

    def turns(self, position: Position, move: Move) -> tuple[Turn]:
        return (play(position, move),)

    def cells(self, move: Move) -> tuple[str]:
        return (cell_name(move.cell),)

    def after_a_pass(self, position: Position) -> Position | None:
        return other_side(position) if position.opponent.total else None

    def turns_written(self, position: Position, written: Move | str) -> tuple[Turn]:
        """These errors say which rule a move breaks."""
        return (
            play(position, notation.parse_move(written) if isinstance(written, str) else written),
        )

    def each_position(self, text: str, source: str) -> Iterator[Position]:
        return notation.each_position(text, source)

    # The core could work out the rest for itself, but more slowly.

    def wins_in_one(self, turn: Turn) -> bool:
        return bool(turn.win)

    def winning_moves(self, position: Position) -> list[Move]:
        return winning_moves(position)

    def gain(self, position: Position, move: Move) -> int:
        return sum(map(len, pincers(position, move)))

    def alike(self, move: Move, other: Move) -> bool:
        return move.cell == other.cell


RULES = KuanRules()
