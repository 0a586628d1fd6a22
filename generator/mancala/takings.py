"""What turns take. A player's first thought is the turn that takes the most."""

from collections.abc import Iterable

from generator.two_player.study import Study
from puzzles.mancala.board import STORE, THEIR_STORE
from puzzles.mancala.position import Position
from puzzles.mancala.rules import Turn
from puzzles.mancala.two_player import RULES

MancalaStudy = Study[Position, Turn]


def turns_from(position: Position) -> list[Turn]:
    return [turn for move in RULES.moves(position) for turn in RULES.turns(position, move)]


def greediest_turns(position: Position) -> list[Turn]:
    """Those that take the most, either with a final sweep counted or without."""
    turns = turns_from(position)
    most, fullest = max(turn.gain for turn in turns), max(map(_store_after, turns))
    return [turn for turn in turns if turn.gain == most or _store_after(turn) == fullest]


def captured(turn: Turn) -> int:
    """What it takes by a capture, and not by sowing into the store."""
    paths = (handful.path for sowing in turn.sowings for handful in sowing.handfuls)
    return turn.gain - sum(path.count(STORE) for path in paths)


def captured_holes(turn: Turn) -> set[int]:
    return {hole for sowing in turn.sowings for hole in sowing.captured}


def largest_capture(turns: Iterable[Turn]) -> int:
    return max(map(captured, turns), default=0)


def turns_after_a_pass(position: Position) -> list[Turn]:
    """What the player who is not to move threatens."""
    passed = RULES.after_a_pass(position)
    return turns_from(passed) if passed else []


def _store_after(turn: Turn) -> int:
    return turn.after.seeds[THEIR_STORE]
