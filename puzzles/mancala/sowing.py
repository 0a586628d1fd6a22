"""One sowing under each set of rules, from lifting a pit to whatever its last seed takes."""

from itertools import cycle, islice
from typing import NamedTuple

from puzzles.mancala.board import (
    OWN_PITS,
    ROW,
    STORE,
    THEIR_PITS,
    THEIR_STORE,
    Seeds,
    Variant,
    facing,
    own_row,
    their_row,
)


class Handful(NamedTuple):
    """The seeds of one hole, dropped one by one."""

    lifted: int
    #: The hole that each seed fell in.
    path: tuple[int, ...]


class Sowing(NamedTuple):
    #: Only avalanche has more than one.
    handfuls: tuple[Handful, ...]
    #: The holes that were emptied into the store.
    captured: tuple[int, ...]
    #: Afterwards, from the sower's side, and before any final sweep.
    seeds: Seeds
    #: In Oware, the holes that were left because they held all that the opponent had.
    spared: tuple[int, ...] = ()

    @property
    def pit(self) -> int:
        """From 1 to 6."""
        return self.handfuls[0].lifted + 1

    @property
    def last(self) -> int:
        """The hole that the last seed fell in."""
        return self.handfuls[-1].path[-1]


def legal_pits(variant: Variant, seeds: Seeds) -> list[int]:
    """From 1 to 6. In Oware, a bare row must be fed."""
    must_feed = variant is Variant.OWARE and not any(their_row(seeds))
    return [
        hole + 1
        for hole, count in enumerate(own_row(seeds))
        if count >= (ROW - hole if must_feed else 1)
    ]


def sow(variant: Variant, seeds: Seeds, pit: int) -> Sowing:
    """The pit must be one of `legal_pits`."""
    holes = list(seeds)
    if variant is Variant.OWARE:
        return _sow_oware(holes, pit - 1)
    if variant is Variant.AVALANCHE:
        return _sow_avalanche(holes, pit - 1)
    return _sow_kalah(holes, pit - 1, takes_alone=variant is Variant.KALAH_EMPTY)


def _sow_kalah(holes: list[int], hole: int, takes_alone: bool) -> Sowing:
    handful = _drop(holes, hole, _LAPS[hole])
    last = handful.path[-1]
    captured: tuple[int, ...] = ()
    if last in OWN_PITS and holes[last] == 1:
        if holes[facing(last)]:
            captured = (last, facing(last))
        elif takes_alone:
            captured = (last,)
    return Sowing((handful,), captured, _stored(holes, captured))


def _sow_avalanche(holes: list[int], hole: int) -> Sowing:
    handfuls = [_drop(holes, hole, _LAPS[hole])]
    # This ends, because every lap leaves a seed in the store.
    while (last := handfuls[-1].path[-1]) != STORE and holes[last] > 1:
        handfuls.append(_drop(holes, last, _LAPS[last]))
    return Sowing(tuple(handfuls), (), tuple(holes))


def _sow_oware(holes: list[int], hole: int) -> Sowing:
    handful = _drop(holes, hole, _OWARE_LAPS[hole])
    last = handful.path[-1]
    captured: tuple[int, ...] = ()
    while last in THEIR_PITS and holes[last] in (2, 3):
        captured, last = (*captured, last), last - 1
    if captured and not any(holes[pit] for pit in THEIR_PITS if pit not in captured):
        return Sowing((handful,), (), tuple(holes), spared=captured)
    return Sowing((handful,), captured, _stored(holes, captured))


def _drop(holes: list[int], lifted: int, lap: tuple[int, ...]) -> Handful:
    count, holes[lifted] = holes[lifted], 0
    path = tuple(islice(cycle(lap), count))
    for hole in path:
        holes[hole] += 1
    return Handful(lifted, path)


def _stored(holes: list[int], captured: tuple[int, ...]) -> Seeds:
    for hole in captured:
        holes[STORE] += holes[hole]
        holes[hole] = 0
    return tuple(holes)


#: From each hole, the holes of one lap in order.
_LAPS = [(*range(hole + 1, THEIR_STORE), *range(hole + 1)) for hole in range(THEIR_STORE)]
_OWARE_LAPS = [
    tuple(each for each in _LAPS[hole] if each not in (hole, STORE)) for hole in OWN_PITS
]
