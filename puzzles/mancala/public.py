"""Mancala's rules in the Python API, where a position or a move may be text."""

from collections.abc import Iterator, Mapping
from numbers import Integral
from typing import TYPE_CHECKING, Any, TypeAlias

from puzzles.arguments import AnyPath, as_flag, unusable
from puzzles.errors import InputError
from puzzles.mancala.position import Position, why_over
from puzzles.mancala.reading import read_move
from puzzles.mancala.rules import Turn, each_turn, play
from puzzles.mancala.two_player import RULES
from puzzles.two_player.public import is_notation, recorded_position

if TYPE_CHECKING:
    from puzzles.mancala.record import MancalaProblem

MancalaPosition = Position
MancalaTurn = Turn
#: Text is notation or a record's JSON. A file is named by a `Path`.
AnyPosition: TypeAlias = "Position | MancalaProblem | Mapping[str, Any] | AnyPath"


def mancala_turns(position: AnyPosition, *, race: bool = False) -> Iterator[Turn]:
    """Every whole turn, in the order of their notation. Avalanche can have millions.

    With `race`, Kalah ends when a store holds more than half of the seeds, as in a win in N.
    """
    race = as_flag(race, "race")
    return each_turn(as_position(position, race), to_the_end=not race)


def play_mancala(position: AnyPosition, move: Turn | str | int, *, race: bool = False) -> Turn:
    """Play one whole turn, such as `3-6`. `race` is as for `mancala_turns`."""
    race = as_flag(race, "race")
    if not isinstance(move, Turn | str | Integral):
        raise unusable(move, "move", "a pit's number, or text such as '3-6'")
    pits = read_move(move.move if isinstance(move, Turn) else str(move))
    return play(as_position(position, race), pits, to_the_end=not race)


def as_position(value: AnyPosition, race: bool = False) -> Position:
    """One whose game is not over."""
    if isinstance(value, Position):
        # Only notation is checked, and a program may have made this from parts.
        checked = Position(str(value), finished=True)
        position = Position(checked.variant, checked.seeds, value.earlier)
    elif is_notation(value):
        position = Position(value)
    else:
        position = recorded_position("mancala", value, "MancalaPosition")
    if reason := why_over(position.variant, position.seeds) or (
        race and RULES.why_no_win(position)
    ):
        raise InputError(reason)
    return position
