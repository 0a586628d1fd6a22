"""What can be seen on the board: who attacks what, and where a king could step."""

from collections.abc import Iterable

from puzzles.hexagon import CENTRE, NAMES, NEIGHBOURS, Point
from puzzles.language import Phrase, listed
from puzzles.magnet.position import Army, Piece, Position, king_of
from puzzles.magnet.rules import winning_turns
from puzzles.magnet.turns import Turn, attackers, king_taker


def points(some: Iterable[Point]) -> Phrase:
    return listed(NAMES[point] for point in sorted(set(some)))


def king(army: Army) -> Point:
    """In a game that goes on."""
    point = king_of(army)
    assert point is not None
    return point


def reaching(army: Army, point: Point) -> list[Piece]:
    return [each.piece for each in attackers(army, point)]


def guards(position: Position) -> list[Piece]:
    """The enemy pieces that could take the mover's king on the centre."""
    return reaching(position.theirs, CENTRE)


def flights(army: Army) -> list[Point]:
    """The points beside its king that none of its own pieces holds."""
    return [each for each in NEIGHBOURS[king(army)] if all(own.point != each for own in army)]


def goal(win: Turn) -> Point | None:
    """What tells wins apart: where the piece stands that takes the king. None for the centre."""
    taker = king_taker(win)
    return taker.start if taker else None


def threats(turn: Turn) -> list[Turn]:
    return [] if turn.result else ways_to_win(turn.after.other_side())


def ways_to_win(position: Position) -> list[Turn]:
    """The plainest win for each `goal`, with the centre last. None of them is doubtful."""
    if king(position.own) == CENTRE:
        return []
    wins = sorted(
        (win for win in winning_turns(position) if not win.is_doubtful), key=lambda win: win.clutter
    )
    plainest = {goal(win): win for win in reversed(wins)}
    return sorted(plainest.values(), key=lambda win: (not king_taker(win), goal(win)))
