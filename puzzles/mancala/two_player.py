"""Mancala's rules as the two-player core asks for them."""

from functools import lru_cache

from puzzles.language import Phrase, phrase
from puzzles.mancala.board import Variant
from puzzles.mancala.position import Position, why_over, why_won
from puzzles.mancala.reading import read_move
from puzzles.mancala.rules import Turn, each_turn, play
from puzzles.two_player.rules import Rules


class MancalaRules(Rules[Position, Turn]):
    """The race to more than half of the seeds. A move is its notation, such as `3-6`."""

    shares_moves = False

    def parse_position(self, text: str) -> Position:
        return Position(text)

    def moves(self, position: Position) -> list[str]:
        return list(_turns_by_move(position))

    def turns(self, position: Position, move: str) -> tuple[Turn]:
        return (_turns_by_move(position)[move],)

    def why_no_win(self, position: Position) -> Phrase | None:
        if position.variant is Variant.AVALANCHE:
            return phrase("avalanche has no known ending, so only its single turns are solved")
        return why_won(position.seeds)

    def cells(self, move: str) -> tuple[str]:
        """Its first pit: the later ones may be empty until their time comes."""
        return (move[0],)

    def repeats(self, turn: Turn, secret: Turn) -> bool:
        """A pit that has gained or lost seeds since then is another move."""
        handfuls = [[sowing.handfuls for sowing in each.sowings] for each in (turn, secret)]
        return handfuls[0] == handfuls[1]

    def after_a_pass(self, position: Position) -> Position | None:
        passed = position.other_side()
        return None if why_over(passed.variant, passed.seeds) else passed

    def turns_written(self, position: Position, written: object) -> tuple[Turn]:
        """These errors say which rule a move breaks."""
        return (play(position, read_move(str(written))),)


@lru_cache(maxsize=1024)
def _turns_by_move(position: Position) -> dict[str, Turn]:
    """Finding the moves means playing them, so the results are kept."""
    return {turn.move: turn for turn in each_turn(position)}


RULES = MancalaRules()
