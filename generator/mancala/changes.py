"""The small edits from which a Mancala draft's repairs are made."""

from collections.abc import Iterator
from itertools import permutations

from generator.two_player.repairs import Change
from puzzles.language import Phrase, phrase, phrase_in
from puzzles.mancala.board import CELLS, HOLES, STORE, THEIR_STORE
from puzzles.mancala.position import Position, why_over


def changes(position: Position) -> Iterator[Change]:
    """One seed moved, which keeps the total. The shorter its way, the smaller the change."""
    for source, target in permutations(HOLES, 2):
        seeds = list(position.seeds)
        seeds[source] -= 1
        seeds[target] += 1
        if seeds[source] < 0 or why_over(position.variant, tuple(seeds)):
            continue
        text = phrase(
            "Move a seed {source} {target}.", source=_out_of(source), target=_into(target)
        )
        apart = abs(source - target)
        yield Change(
            "seed-moved",
            text,
            (CELLS[source], CELLS[target]),
            Position(position.variant, tuple(seeds)),
            size=min(apart, len(HOLES) - apart),
        )


def _out_of(hole: int) -> Phrase:
    if hole == STORE:
        return phrase_in("move a seed", "from your store")
    if hole == THEIR_STORE:
        return phrase_in("move a seed", "from your opponent's store")
    if hole < STORE:
        return phrase_in("move a seed", "from your pit {pit}", pit=hole + 1)
    return phrase_in("move a seed", "from your opponent's pit {pit}", pit=hole - STORE)


def _into(hole: int) -> Phrase:
    if hole == STORE:
        return phrase_in("move a seed", "to your store")
    if hole == THEIR_STORE:
        return phrase_in("move a seed", "to your opponent's store")
    if hole < STORE:
        return phrase_in("move a seed", "to your pit {pit}", pit=hole + 1)
    return phrase_in("move a seed", "to your opponent's pit {pit}", pit=hole - STORE)
