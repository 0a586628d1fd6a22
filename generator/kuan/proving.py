"""What Kuan adds to a proof: the history, the claim of an only win, and an audit by CP-SAT."""

from collections.abc import Iterator

from generator.kuan.themes import KuanStudy
from generator.two_player.proving import Proving
from puzzles.errors import IllegalMoveError
from puzzles.kuan.record import KuanPuzzle
from puzzles.kuan.rules import START, Position, Turn
from puzzles.kuan.two_player import RULES
from puzzles.language import Phrase, phrase
from solver.two_player.strategy import winning_strategy


class KuanProving(Proving[Position, Turn, KuanPuzzle]):
    auditor = "cpsat"

    def record_faults(self, puzzle: KuanPuzzle) -> Iterator[Phrase]:
        try:
            turns = RULES.play_line(START, puzzle.history)
        except IllegalMoveError as error:
            yield phrase("the history is not a legal game: {cause}", cause=error)
            return
        reached = turns[-1].after if turns else START
        if reached != puzzle.position:
            yield phrase(
                "the history leads to {reached}, not to the puzzle's position", reached=reached
            )

    def false_claims(self, puzzle: KuanPuzzle, study: KuanStudy) -> Iterator[Phrase]:
        if puzzle.only_win and (other := study.other_win):
            yield phrase("only_win is claimed, but {move} also wins, more slowly", move=other.move)

    def audit(self, study: KuanStudy, largest_strategy: int) -> str | None:
        """The plain search would take hours over a long win."""
        from solver.kuan.audit import find_gap

        analyst, position, win_in = study.analyst, study.position, study.win_in
        strategy = winning_strategy(analyst, position, study.key, win_in, largest_strategy)
        return find_gap(position, win_in, strategy, analyst.deadline)
