"""Lightning's rules as the two-player core asks for them."""

from collections.abc import Sequence
from dataclasses import dataclass

from puzzles.lightning.board import SQUARES, mirrored, place
from puzzles.lightning.hidden import has_a_move
from puzzles.lightning.position import Position, Side
from puzzles.lightning.reading import read_position
from puzzles.lightning.turns import Move, Turn, each_move, turns_of
from puzzles.two_player.notation import cells_in, with_cells_renamed
from puzzles.two_player.rules import Rules, Symmetry


@dataclass(frozen=True)
class Mirror:
    """With the rescues used up, no piece has a direction, so both of the lakes' mirrors apply."""

    across: bool
    up: bool

    def position(self, position: Position) -> Position:
        own, theirs = self._side(position.own), self._side(position.theirs)
        return Position(own, theirs, position.hidden, position.opponent_to_move)

    def move(self, move: object) -> str:
        names = {square: mirrored(square, self.across, self.up) for square in SQUARES}
        squares, sign, rank = with_cells_renamed(move, names).partition("=")
        return squares + sign + rank.upper()

    def _side(self, side: Side) -> Side:
        return {mirrored(square, self.across, self.up): piece for square, piece in side.items()}


class LightningRules(Rules[Position, Turn]):
    symmetries = tuple(Mirror(across, up) for up in (False, True) for across in (False, True))

    def parse_position(self, text: str) -> Position:
        return read_position(text)

    def moves(self, position: Position) -> list[Move]:
        """Attacks come last, so that no defence throws a piece away if a quiet one is as good."""
        waiting = position.waiting
        return sorted(each_move(position), key=lambda move: move.end in waiting)

    def turns(self, position: Position, move: Move) -> list[Turn]:
        return turns_of(position, move)

    def cells(self, move: Move) -> Sequence[str]:
        return cells_in(move)

    def after_a_pass(self, position: Position) -> Position | None:
        passed = position.passed()
        return passed if has_a_move(passed) else None

    def wins_in_one(self, turn: Turn) -> bool:
        return turn.result is not None

    def canonical_symmetry(self, position: Position) -> Symmetry:
        """The opponent is at the top. Of such forms, this gives the least notation."""

        def order(symmetry: Symmetry) -> tuple[int, str]:
            turned = symmetry.position(position)
            return -sum(place(square)[1] for square in turned.theirs), str(turned)

        return min(self.symmetries, key=order)


RULES = LightningRules()
