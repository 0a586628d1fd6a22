"""Part-played solitaires, as people who do not plan ahead would leave them."""

from collections.abc import Iterator
from typing import NamedTuple

from generator.trigon.ladder.habit import Habit, play_by_habit
from puzzles.trigon.pieces import Placement
from puzzles.trigon.rules import Position
from solver.trigon.solitaire import rest_of_game

FEWEST_MOVES, MOST_MOVES = 30, 75


class Game(NamedTuple):
    habit: str
    moves: tuple[Placement, ...]


def games(each: int, seed: int = 0) -> Iterator[Game]:
    """So many for each habit, evenly spread in length. One that gets stuck is shorter."""
    for habit in Habit:
        for index in range(each):
            length = FEWEST_MOVES + round((MOST_MOVES - FEWEST_MOVES) * index / max(1, each - 1))
            yield Game(habit, play(habit, length, f"{seed} {habit} {index}"))


def play(habit: str, length: int, seed: int | str) -> tuple[Placement, ...]:
    return tuple(play_by_habit(rest_of_game(Position()), Habit(habit), seed)[:length])
