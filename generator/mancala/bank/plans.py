"""The shapes of turn that CP-SAT is asked for. They are drawn at random, so that puzzles vary."""

from random import Random
from typing import NamedTuple

from puzzles.mancala.board import STORE, own_row, their_row
from puzzles.mancala.position import Position
from puzzles.record import Difficulty


class Plan(NamedTuple):
    sowings: int
    #: How many of them, at least, pass over an extra sowing nearer the store.
    far_first: int = 0
    #: The least that the last sowing stores.
    haul: int = 0
    stops_early: bool = False
    #: The last sowing passes along the opponent's whole row.
    goes_round: bool = False
    makes_room: bool = False
    has_lap: bool = False


#: How many sowings, and how many of them pass over a nearer pit.
_SHAPES = {
    Difficulty.EASY: (range(3, 7), (0,)),
    Difficulty.MEDIUM: (range(4, 8), (0, 1)),
    Difficulty.HARD: (range(4, 9), (0, 1, 1, 1)),
    Difficulty.EXPERT: (range(5, 10), (1, 1, 2)),
}
#: In seeds. A chain that never looks ahead is so good that only a large capture beats it.
_SMALLEST_PRIZE = 4
#: In seeds: a row needs about so many more than its chain has sowings.
_SPARE_SEEDS = 6
#: In seeds. A chain can bring a pit of so many up to a lap.
_NEARLY_A_LAP = 10


def plan_for(played: Position, grade: Difficulty, theme: str | None, random: Random) -> Plan | None:
    """One that is likely to give the grade and the theme, unless this board is unpromising."""
    lengths, departures = _SHAPES[grade]
    sowings, far_first = random.choice(lengths), random.choice(departures)
    row, prize = own_row(played.seeds), max(their_row(played.seeds))
    if prize < _SMALLEST_PRIZE or sum(row) < sowings + _SPARE_SEEDS:
        return None
    if 2 * (played.seeds[STORE] + sowings + prize) > sum(played.seeds):
        return None
    if theme == "full-lap" and max(row) < _NEARLY_A_LAP:
        return None
    is_easy = grade is Difficulty.EASY
    return Plan(
        sowings,
        far_first=max(far_first, theme == "far-pit-first"),
        haul=random.randint(2, prize) if is_easy else prize,
        stops_early=theme == "early-stop" or not (is_easy or far_first or theme == "far-pit-first"),
        goes_round=theme == "round-trip",
        makes_room=theme == "making-room",
        has_lap=theme == "full-lap",
    )
