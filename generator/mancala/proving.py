"""What Mancala adds to a proof: a Kalah puzzle's claim to hold under both capture rules."""

from collections.abc import Iterator

from generator.findings import Proof
from generator.mancala.both_rules import ONLY_IN_KALAH, false_claim, under_other_rule
from generator.two_player.proving import Proving
from puzzles.language import Phrase
from puzzles.mancala.position import Position
from puzzles.mancala.record import MancalaPuzzle
from puzzles.mancala.rules import Turn
from solver.two_player.analyst import Analyst
from solver.two_player.strategy import LARGEST_STRATEGY


class MancalaProving(Proving[Position, Turn, MancalaPuzzle]):
    def record_faults(self, puzzle: MancalaPuzzle) -> Iterator[Phrase]:
        if puzzle.both_rules and not puzzle.position.variant.is_kalah:
            yield ONLY_IN_KALAH

    def prove(
        self,
        analyst: Analyst[Position, Turn],
        puzzle: MancalaPuzzle,
        largest_strategy: int = LARGEST_STRATEGY,
    ) -> Proof:
        """The claim gets a whole proof of its own. Themes are those of the stated rule."""
        proof = super().prove(analyst, puzzle, largest_strategy)
        if proof.faults or not puzzle.both_rules:
            return proof
        position = under_other_rule(puzzle.position)
        twin = puzzle.model_copy(update={"position": position, "themes": ()})
        faults = (
            false_claim(position, fault)
            for fault in super().prove(analyst, twin, largest_strategy).faults
        )
        return Proof(tuple(faults), proof.engines)
