"""The choices within a turn, and the ways to make them without looking ahead."""

from collections.abc import Callable, Sequence

from puzzles.mancala.board import STORE, Seeds, Variant, own_row
from puzzles.mancala.position import Position
from puzzles.mancala.rules import Turn, turn_of
from puzzles.mancala.sowing import Sowing, legal_pits, sow

#: It ranks a sowing, and a player who follows it always makes the highest.
Routine = Callable[[Sowing], tuple[int, ...]]


def choices(variant: Variant, seeds: Seeds) -> list[Sowing]:
    """From the pit nearest the store to the furthest."""
    return [sow(variant, seeds, pit) for pit in reversed(legal_pits(variant, seeds))]


def goes_on(sowing: Sowing) -> bool:
    return sowing.last == STORE and any(own_row(sowing.seeds))


def nearest_first(sowing: Sowing) -> tuple[int, ...]:
    """The extra sowing nearest the store, and when there is none, whatever stores most."""
    return (1, sowing.pit) if goes_on(sowing) else (0, sowing.seeds[STORE], sowing.pit)


def most_first(sowing: Sowing) -> tuple[int, ...]:
    """Whatever stores most, and among equals as `nearest_first`."""
    return sowing.seeds[STORE], goes_on(sowing), sowing.pit


#: The last three break ties as other greedy players would.
ROUTINES: Sequence[Routine] = (
    nearest_first,
    most_first,
    lambda sowing: (sowing.seeds[STORE], goes_on(sowing), -sowing.pit),
    lambda sowing: (sowing.seeds[STORE], sowing.pit),
    lambda sowing: (sowing.seeds[STORE], -sowing.pit),
)


def follow(routine: Routine, position: Position) -> Turn:
    sowings: tuple[Sowing, ...] = ()
    seeds = position.seeds
    while True:
        sowings = (*sowings, max(choices(position.variant, seeds), key=routine))
        if not goes_on(sowings[-1]) and (turn := turn_of(position, sowings, to_the_end=True)):
            return turn
        seeds = sowings[-1].seeds
