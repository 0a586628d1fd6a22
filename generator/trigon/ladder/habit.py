"""Players who never look ahead or take a piece back."""

import random
from enum import StrEnum
from itertools import cycle

from puzzles.trigon.judging import covered_by
from puzzles.trigon.pieces import Colour, Piece, Placement
from puzzles.trigon.record import TrigonProblem
from solver.trigon.deduction.areas import (
    Area,
    area_of,
    cells_of,
    places_within,
    with_corners,
    with_sides,
)


class Habit(StrEnum):
    #: Any piece, anywhere that it may go.
    CARELESS = "careless"
    #: The largest piece that fits, anywhere.
    LARGEST = "largest"
    #: The largest piece that fits, where it has the fewest empty cells beside it.
    SNUG = "snug"


def play_by_habit(problem: TrigonProblem, habit: Habit, seed: int | str) -> list[Placement]:
    """The colours take turns until none can move. The seed settles ties."""
    chance, free = random.Random(seed), area_of(problem.free)
    opening = area_of(problem.starts or problem.board)
    largest_first = sorted(problem.hand, key=lambda piece: -piece.size)
    hands = {
        colour: hand
        for colour in Colour
        if (hand := [piece for piece in largest_first if piece.colour is colour])
    }
    covered = {
        colour: area_of(covered_by(piece for piece in problem.given if piece.colour is colour))
        for colour in hands
    }
    moves: list[Placement] = []
    turns, passes = cycle(hands), 0
    while passes < len(hands):
        colour = next(turns)
        own = covered[colour]
        room, contact = free & ~with_sides(own), with_corners(own) or opening
        options = _options(hands[colour], room, contact, habit)
        passes = 0 if options else passes + 1
        if options:
            chance.shuffle(options)
            if habit is Habit.SNUG:
                options.sort(key=lambda option: _empty_cells_beside(option[1], free))
            piece, place = options[0]
            hands[colour].remove(piece)
            covered[colour], free = own | place, free & ~place
            moves.append(Placement(colour, cells_of(place)))
    return moves


def _options(
    hand: list[Piece], room: Area, contact: Area, habit: Habit
) -> list[tuple[Piece, Area]]:
    """The legal moves that the habit chooses among. The hand has its largest pieces first."""
    options: list[tuple[Piece, Area]] = []
    for piece in hand:
        if habit is not Habit.CARELESS and options and piece.size < options[0][0].size:
            break
        options += [(piece, place) for place in places_within(piece.shape, room) if place & contact]
    return options


def _empty_cells_beside(place: Area, free: Area) -> int:
    return (with_sides(place) & free & ~place).bit_count()
