"""How a turn of the solver's prepares a later one, in the main line."""

from collections.abc import Iterator, Sequence
from enum import Enum, auto
from typing import NamedTuple

from generator.mancala.words import nouns
from generator.mancala.words.facts import (
    across,
    board_after,
    board_for_solver,
    is_oware,
    lifted,
    seeds_before,
    victims,
)
from puzzles.language import Phrase, phrase
from puzzles.mancala.board import OWN_PITS, STORE
from puzzles.mancala.rules import Turn
from puzzles.two_player.lines import Ply


class Kind(Enum):
    #: It empties the pit in which a capture will land.
    LANDING = auto()
    #: It gives a pit the count with which it will capture.
    AIM = auto()
    #: It adds to a pit that will be captured.
    TARGET = auto()
    #: It gives a pit the count that reaches the store.
    RELAY = auto()
    #: It adds to a pit that will capture when it has been added to again.
    LOAD = auto()


class Setup(NamedTuple):
    kind: Kind
    hole: int
    #: What the hole then holds.
    seeds: int
    use: Turn

    def told(self) -> Phrase:
        facts = {"pit": nouns.pits([self.hole]), "seeds": nouns.seeds(self.seeds)}
        if self.kind is Kind.LANDING:
            return phrase("The turn leaves {pit} empty, for a later capture to land in.", **facts)
        if self.kind is Kind.RELAY:
            return phrase(
                "The turn brings {pit} to {seeds}, just right to reach the store.", **facts
            )
        if self.kind is Kind.LOAD:
            return phrase("The turn helps to load {pit} for a later capture.", **facts)
        if self.kind is Kind.TARGET:
            return phrase("The turn brings {pit} to {seeds}, for you to capture later.", **facts)
        return phrase(
            "The turn brings {pit} to {seeds}, just right for a later capture of {target}.",
            target=nouns.pits(victims(self.use)),
            **facts,
        )


def setup_of(line: Sequence[Ply[Turn]]) -> Setup | None:
    """What the line's first turn does for the earliest of the solver's that it helps."""
    before, after = line[0].before.seeds, board_after(line[0].turn)
    changed = {hole for hole, count in enumerate(after) if count != before[hole]}
    for ply in line[1:]:
        if ply.by_solver:
            for kind, hole in _needs(ply):
                is_right = after[hole] == 0 if kind is Kind.LANDING else after[hole] > before[hole]
                if hole in changed and is_right:
                    return Setup(kind, hole, after[hole], ply.turn)
        now = board_after(ply.turn) if ply.by_solver else board_for_solver(ply.turn)
        changed = {hole for hole in changed if now[hole] == after[hole]}
    return _loading(line)


def _loading(line: Sequence[Ply[Turn]]) -> Setup | None:
    before, after = line[0].before.seeds, board_after(line[0].turn)
    loaded = {hole for hole in OWN_PITS if after[hole] > before[hole]}
    for ply in line[1:]:
        if not ply.by_solver:
            loaded.difference_update(map(across, victims(ply.turn)))
            continue
        *relays, source = lifted(ply.turn)
        if victims(ply.turn) and source in loaded.difference(relays):
            return Setup(Kind.LOAD, source, after[source], ply.turn)
        loaded.difference_update(lifted(ply.turn))
    return None


def _needs(ply: Ply[Turn]) -> Iterator[tuple[Kind, int]]:
    """The holes that a turn uses just as it finds them."""
    turn, start = ply.turn, ply.before.seeds

    def is_as_found(hole: int, sowing: int) -> bool:
        return bool(seeds_before(ply.before, turn, sowing)[hole] == start[hole])

    if taken := victims(turn):
        if not is_oware(turn) and is_as_found(landing := turn.sowings[-1].last, -1):
            yield Kind.LANDING, landing
        if is_as_found(source := lifted(turn)[-1], -1):
            yield Kind.AIM, source
        yield from ((Kind.TARGET, hole) for hole in reversed(taken))
    for place, sowing in enumerate(turn.sowings):
        if sowing.last == STORE and is_as_found(sowing.pit - 1, place):
            yield Kind.RELAY, sowing.pit - 1
