"""Part-played solitaires, as people who do not plan ahead would leave them."""

import random
from collections.abc import Callable, Iterator
from itertools import cycle
from typing import NamedTuple

from puzzles.trigon.board import STARTS
from puzzles.trigon.pieces import SHAPES, Placement
from puzzles.trigon.variants import FOUR_PLAYER, Variant
from solver.trigon.deduction.areas import (
    Area,
    area_of,
    cells_of,
    places_within,
    with_corners,
    with_sides,
)

FEWEST_MOVES, MOST_MOVES = 30, 75

#: A habit rates a place on a board with these free cells. The move is any one of the best rated.
HABITS: dict[str, Callable[[Area, Area], tuple[int, ...]]] = {
    "big first": lambda place, _: (place.bit_count(),),
    "tight": lambda place, free: (place.bit_count(), (with_sides(place) & ~free).bit_count()),
    "any order": lambda _place, _free: (),
}


class Game(NamedTuple):
    habit: str
    moves: tuple[Placement, ...]


def games(each: int, seed: int = 0) -> Iterator[Game]:
    """So many for each habit, evenly spread in length. One that gets stuck is shorter."""
    for habit in HABITS:
        for index in range(each):
            length = FEWEST_MOVES + round((MOST_MOVES - FEWEST_MOVES) * index / max(1, each - 1))
            yield Game(habit, play(habit, length, f"{seed} {habit} {index}"))


def play(
    habit: str, length: int, seed: int | str, variant: Variant = FOUR_PLAYER
) -> tuple[Placement, ...]:
    chance, rate, free = random.Random(seed), HABITS[habit], area_of(variant.board)
    covered = dict.fromkeys(variant.colours, 0)
    hands = {colour: list(SHAPES) for colour in variant.colours}
    moves: list[Placement] = []
    turns, passes = cycle(variant.colours), 0
    while len(moves) < length and passes < len(variant.colours):
        colour = next(turns)
        own = covered[colour]
        room, contact = free & ~with_sides(own), with_corners(own) or area_of(STARTS)
        options = [
            (rate(place, free), chance.random(), shape, place)
            for shape in hands[colour]
            for place in places_within(shape, room)
            if place & contact
        ]
        passes = 0 if options else passes + 1
        if options:
            *_, shape, place = max(options)
            hands[colour].remove(shape)
            covered[colour], free = own | place, free & ~place
            moves.append(Placement(colour, cells_of(place)))
    return tuple(moves)
