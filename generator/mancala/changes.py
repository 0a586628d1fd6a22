"""The smallest change to a position: one seed moved, which keeps the total."""

from collections.abc import Iterable, Iterator
from itertools import permutations

from generator.two_player.repairs import Change
from puzzles.language import Phrase, phrase, phrase_in
from puzzles.mancala.board import CELLS, HOLES, OWN_PITS, STORE, THEIR_PITS, THEIR_STORE
from puzzles.mancala.position import Position, why_over


def changes(position: Position) -> Iterator[Change]:
    """For repairs. The shorter the seed's way, the smaller the change."""
    for source, target, after in _moves(position, HOLES):
        text = phrase(
            "Move a seed from {source} to {target}.", source=_from(source), target=_to(target)
        )
        apart = abs(source - target)
        cells = (CELLS[source], CELLS[target])
        yield Change("seed-moved", text, cells, after, size=min(apart, len(HOLES) - apart))


def with_a_seed_moved(position: Position) -> Iterator[Position]:
    """From one pit to another."""
    return (after for _, _, after in _moves(position, (*OWN_PITS, *THEIR_PITS)))


def _moves(position: Position, holes: Iterable[int]) -> Iterator[tuple[int, int, Position]]:
    for source, target in permutations(holes, 2):
        seeds = list(position.seeds)
        seeds[source] -= 1
        seeds[target] += 1
        if seeds[source] >= 0 and not why_over(position.variant, tuple(seeds)):
            yield source, target, Position(position.variant, tuple(seeds))


def _from(hole: int) -> Phrase:
    if hole == STORE:
        return phrase_in("a seed is moved from", "the solver’s store")
    if hole == THEIR_STORE:
        return phrase_in("a seed is moved from", "the opponent’s store")
    if hole < STORE:
        return phrase_in("a seed is moved from", "the solver’s pit {pit}", pit=hole + 1)
    return phrase_in("a seed is moved from", "the opponent’s pit {pit}", pit=hole - STORE)


def _to(hole: int) -> Phrase:
    if hole == STORE:
        return phrase_in("a seed is moved to", "the solver’s store")
    if hole == THEIR_STORE:
        return phrase_in("a seed is moved to", "the opponent’s store")
    if hole < STORE:
        return phrase_in("a seed is moved to", "the solver’s pit {pit}", pit=hole + 1)
    return phrase_in("a seed is moved to", "the opponent’s pit {pit}", pit=hole - STORE)
