"""The shapes of turn that CP-SAT is asked for. They are drawn at random, so that puzzles vary."""

from random import Random
from typing import NamedTuple

from puzzles.mancala.board import STORE, own_row, their_row
from puzzles.mancala.position import Position
from puzzles.record import Difficulty


class Plan(NamedTuple):
    sowings: int
    #: In seeds: how far each of the mover's pits may be from the game's.
    leeway: int
    #: How many of them, at least, pass over an extra sowing nearer the store.
    far_first: int = 0
    #: The least that the last sowing stores.
    haul: int = 0
    stops_early: bool = False
    #: The last sowing passes along the opponent's whole row.
    goes_round: bool = False
    makes_room: bool = False
    has_lap: bool = False


class _Recipe(NamedTuple):
    """What tends to give a grade."""

    sowings: range
    far_first: tuple[int, ...]
    leeway: int
    #: In seeds: the least that the mover's row holds in the game, and its fullest pit.
    row: int
    fullest: int


_RECIPES = {
    Difficulty.EASY: _Recipe(range(3, 7), (0,), leeway=1, row=9, fullest=0),
    Difficulty.MEDIUM: _Recipe(range(4, 8), (0, 1), leeway=2, row=12, fullest=0),
    Difficulty.HARD: _Recipe(range(5, 9), (0, 1, 1, 1), leeway=3, row=19, fullest=7),
    Difficulty.EXPERT: _Recipe(range(5, 9), (1,), leeway=4, row=22, fullest=8),
}
#: In seeds. A chain that never looks ahead is so good that only a large capture beats it.
_SMALLEST_PRIZE = 4
#: In seeds. A chain can bring a pit of so many up to a lap.
_NEARLY_A_LAP = 10


def plan_for(played: Position, grade: Difficulty, theme: str | None, random: Random) -> Plan | None:
    """One that is likely to give the grade and the theme, unless this board is unpromising."""
    recipe = _RECIPES[grade]
    sowings, far_first = random.choice(recipe.sowings), random.choice(recipe.far_first)
    row, prize = own_row(played.seeds), max(their_row(played.seeds))
    if prize < _SMALLEST_PRIZE or sum(row) < recipe.row or max(row) < recipe.fullest:
        return None
    if 2 * (played.seeds[STORE] + sowings + prize) > sum(played.seeds):
        return None
    if theme == "full-lap" and max(row) < _NEARLY_A_LAP:
        return None
    is_easy = grade is Difficulty.EASY
    return Plan(
        sowings,
        recipe.leeway,
        far_first=max(far_first, theme == "far-pit-first"),
        haul=random.randint(2, prize) if is_easy else prize,
        stops_early=theme == "early-stop" or not (is_easy or far_first or theme == "far-pit-first"),
        goes_round=theme == "round-trip",
        makes_room=theme == "making-room",
        has_lap=theme == "full-lap",
    )
