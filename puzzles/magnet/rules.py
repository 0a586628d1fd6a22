"""Magnet's rules, as the two-player core asks for them."""

from collections.abc import Iterator, Sequence
from functools import lru_cache

from puzzles.errors import IllegalMoveError
from puzzles.hexagon import CENTRE, NAMES, POINTS, RAYS, TURNINGS, Point
from puzzles.language import Phrase, listed, phrase
from puzzles.magnet.moves import Move, Turning, read_move
from puzzles.magnet.position import Position, king_of, parse_position
from puzzles.magnet.turns import Turn, attackers, turns_at
from puzzles.two_player.rules import Result, Rules


@lru_cache(maxsize=64)
def legal_turns(position: Position) -> dict[Move, Turn]:
    """The doubtful ones come last, so that whatever wants an example meets another first."""
    turns = [turn for magnet in POINTS for turn in turns_at(position, magnet)]
    if any(piece.is_trap for piece in position.theirs):
        turns.sort(key=lambda turn: turn.is_doubtful)
    return {turn.move: turn for turn in turns}


def winning_turns(position: Position) -> Iterator[Turn]:
    """The wins in one. Each takes the enemy king or brings the mover's to the centre."""
    enemy_king = king_of(position.theirs)
    assert enemy_king is not None
    magnets: dict[Point, None] = {}
    for goal in (enemy_king, CENTRE):
        for piece, direction, _ in attackers(position.own, goal):
            if goal == enemy_king or piece.is_king:
                magnets |= dict.fromkeys([goal, *RAYS[goal][(direction + 3) % 6]])
    turns = (turn for magnet in magnets for turn in turns_at(position, magnet))
    return filter(RULES.wins_in_one, turns)


class MagnetRules(Rules[Position, Turn]):
    symmetries = tuple(map(Turning, TURNINGS))
    #: The same point pulls quite other pieces for the opponent.
    shares_moves = False

    def parse_position(self, text: str) -> Position:
        return parse_position(text)

    def moves(self, position: Position) -> list[Move]:
        return list(legal_turns(position))

    def turns(self, position: Position, move: Move) -> list[Turn]:
        return [legal_turns(position)[move]]

    def turns_written(self, position: Position, written: object) -> Sequence[Turn]:
        move = read_move(written)
        turns = [] if move is None else list(turns_at(position, move.magnet))
        if found := [turn for turn in turns if turn.move == move]:
            return found
        raise IllegalMoveError(_why_illegal(str(written)[:40], move, turns))

    def cells(self, move: Move) -> list[str]:
        return [NAMES[point] for point in (move.magnet, move.chosen) if point is not None]

    def idea(self, turn: Turn) -> Position:
        return turn.unpromoted

    def clutter(self, position: Position, move: Move) -> int:
        return legal_turns(position)[move].clutter

    def is_doubtful(self, turn: Turn) -> bool:
        return turn.is_doubtful

    def after_a_pass(self, position: Position) -> Position | None:
        """A pass would end the game if the other king is on the centre."""
        return None if king_of(position.theirs) == CENTRE else position.other_side()

    def wins_in_one(self, turn: Turn) -> bool:
        """No player is ever forced onto a trap: a king has three neighbours, and meets two traps.

        So every reply loses only if the mover's king is on the centre, and cannot be taken there.
        """
        if turn.result:
            return turn.result is Result.WIN
        return king_of(turn.after.theirs) == CENTRE and not attackers(turn.after.own, CENTRE)

    def winning_moves(self, position: Position) -> list[Move]:
        turns = sorted(winning_turns(position), key=lambda turn: turn.is_doubtful)
        return [turn.move for turn in turns]

    def repeats(self, turn: Turn, secret: Turn) -> bool:
        """Another point may pull the same pieces the same way."""
        journeys = {(pull.start, pull.end) for pull in turn.pulls}
        is_same_pull = journeys.issuperset((pull.start, pull.end) for pull in secret.pulls)
        return is_same_pull or turn.move.magnet == secret.move.magnet


def _why_illegal(text: str, move: Move | None, at_its_point: Sequence[Turn]) -> Phrase:
    if move is None:
        return phrase("{move} is not a turn: write one as f4, f4<h2 or f4<h2+e4+f4", move=text)
    if not at_its_point:
        return phrase("{move} is not a legal move here: no piece would move", move=text)
    bare = [turn.move for turn in at_its_point if not turn.move.promoted]
    if any(each.chosen == move.chosen for each in bare):
        return phrase(
            "{move} is not a legal move here: each + must name the new point of a piece "
            "that moved, and is below its top rank",
            move=text,
        )
    return phrase(
        "{move} is not a legal move here: with the magnet there, play {moves}",
        move=text,
        moves=listed(bare, "or"),
    )


RULES = MagnetRules()
