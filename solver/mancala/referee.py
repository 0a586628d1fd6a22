"""Judging attempts at Mancala puzzles: wins in N by the core, and banks by the rules alone."""

from puzzles.errors import InputError
from puzzles.language import phrase
from puzzles.mancala.position import Position
from puzzles.mancala.record import MancalaProblem
from puzzles.mancala.rules import Turn
from puzzles.two_player.record import TwoPlayerAttempt, TwoPlayerPuzzle
from solver.deadline import Deadline
from solver.games import Judgement, Verdict
from solver.mancala.two_player import SOLVER
from solver.mancala.wording import short_of_the_bank
from solver.two_player.referee import TwoPlayerReferee


class MancalaReferee(TwoPlayerReferee[Position, Turn]):
    def judge_by_rules(
        self, puzzle: TwoPlayerPuzzle, attempt: TwoPlayerAttempt
    ) -> Judgement | None:
        return _judge_bank(puzzle, attempt) or super().judge_by_rules(puzzle, attempt)

    def judge_by_search(
        self, puzzle: TwoPlayerPuzzle, attempt: TwoPlayerAttempt, deadline: Deadline
    ) -> Judgement:
        return _judge_bank(puzzle, attempt) or super().judge_by_search(puzzle, attempt, deadline)


def _judge_bank(puzzle: TwoPlayerPuzzle, attempt: TwoPlayerAttempt) -> Judgement | None:
    """None for a win in N. A verdict says nothing of where the turn went wrong."""
    if not isinstance(puzzle, MancalaProblem) or not puzzle.bank:
        return None
    if len(attempt.moves) != 1:
        raise InputError(phrase("for a bank puzzle, moves must hold one whole turn, such as 3-6"))
    (turn,) = puzzle.play(attempt.moves)
    if turn.gain >= puzzle.bank:
        return Judgement(verdict=Verdict.SOLVED)
    return Judgement(verdict=Verdict.WRONG, reason=short_of_the_bank(turn.gain, puzzle.bank))


REFEREE = MancalaReferee(SOLVER)
