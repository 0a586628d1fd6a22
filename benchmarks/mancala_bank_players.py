"""Simulated players of bank puzzles. They know the rules and the bank, and nothing of grades."""

from dataclasses import dataclass
from random import Random

from generator.mancala.bank.routines import goes_on
from puzzles.mancala.board import STORE, Seeds, Variant
from puzzles.mancala.record import MancalaProblem
from puzzles.mancala.sowing import Sowing, legal_pits, sow

#: In seeds: what the chance to sow again seems worth, beyond a player's sight.
_EXTRA_SOWING = 1.5
#: In seeds for each pit: everyone learns to prefer the extra sowing nearest the store.
_HABIT = 0.6

Pits = tuple[int, ...]


@dataclass(frozen=True)
class Player:
    name: str
    #: How many sowings they look ahead.
    sight: int
    #: The chance of losing count in each handful that they follow in their head.
    slip: float
    #: In seeds: how far their judgement of a sowing strays.
    noise: float
    #: How many turns they play out before giving up. They never repeat one.
    tries: int


PLAYERS = (
    Player("novice", sight=1, slip=0.10, noise=1.0, tries=3),
    Player("regular", sight=2, slip=0.05, noise=0.7, tries=5),
    Player("strong", sight=3, slip=0.03, noise=0.5, tries=8),
)


def solves(player: Player, puzzle: MancalaProblem, random: Random) -> bool:
    assert puzzle.bank
    variant, start = puzzle.position.variant, puzzle.position.seeds
    goal = start[STORE] + puzzle.bank
    #: Beginnings of which every continuation has been tried.
    spent: set[Pits] = set()
    for _ in range(player.tries):
        pits: Pits = ()
        seeds, forks = start, []
        while True:
            untried = [each for each in _sowings(variant, seeds) if (*pits, each.pit) not in spent]
            sowing = max(
                untried,
                key=lambda each: (
                    _worth(player, variant, each, goal, player.sight, random)
                    + _HABIT * each.pit * goes_on(each)
                    + random.gauss(0, player.noise)
                ),
            )
            pits, seeds = (*pits, sowing.pit), sowing.seeds
            forks.append((pits, len(untried)))
            if not goes_on(sowing):
                break
        if seeds[STORE] == goal:
            return True
        for beginning, choices in reversed(forks):
            spent.add(beginning)
            if choices > 1:
                break
    return False


def _worth(
    player: Player, variant: Variant, sowing: Sowing, goal: int, sight: int, random: Random
) -> float:
    """The store that the player expects. Ending short of the bank is worth nothing to them."""
    if any(random.random() < player.slip for _ in sowing.handfuls):
        return 0
    store = sowing.seeds[STORE]
    if not goes_on(sowing):
        return 2 * goal if store == goal else 0
    if sight == 1:
        return store + _EXTRA_SOWING
    onward = _sowings(variant, sowing.seeds)
    return max(store, *(_worth(player, variant, each, goal, sight - 1, random) for each in onward))


def _sowings(variant: Variant, seeds: Seeds) -> list[Sowing]:
    return [sow(variant, seeds, pit) for pit in legal_pits(variant, seeds)]
