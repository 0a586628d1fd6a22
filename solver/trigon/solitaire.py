"""The solitaire on the box: all 88 pieces on the board."""

from collections.abc import Iterable
from itertools import count

from puzzles.trigon.board import STARTS
from puzzles.trigon.checking.checker import check_transcript
from puzzles.trigon.checking.report import CheckVerdict
from puzzles.trigon.ordering import best_order
from puzzles.trigon.pieces import Placement
from puzzles.trigon.record import TrigonProblem
from puzzles.trigon.rules import SINGLE_LAST_BONUS, Position
from puzzles.trigon.transcript import Transcript
from puzzles.trigon.variants import FOUR_PLAYER, Variant
from solver.deadline import NO_DEADLINE, Deadline
from solver.trigon.engines import EngineName, searcher


def solve_solitaire(
    seed: int | str = 0, deadline: Deadline = NO_DEADLINE, engine: EngineName = EngineName.LOCAL
) -> tuple[Placement, ...]:
    """The seed's own game of 88 moves in turn, scoring 80. Raises `UndecidedError`."""
    search = searcher(engine, rest_of_game(Position()), seed, singles_last=True)
    layout = next(filter(None, (search.advance(deadline) for _ in count())))
    return checked_game(best_order(layout), FOUR_PLAYER, least_score=SINGLE_LAST_BONUS)


def rest_of_game(position: Position) -> TrigonProblem:
    """The problem of laying every piece that is left."""
    variant = position.variant
    hand = tuple(piece for colour in variant.colours for piece in position.pieces_left(colour))
    return TrigonProblem(board=variant.board, starts=STARTS, given=position.placements, hand=hand)


def checked_game(
    moves: Iterable[Placement], variant: Variant, least_score: int = 0
) -> tuple[Placement, ...]:
    """No engine's game is shown until the plain checker has found it solved."""
    game = tuple(moves)
    report = check_transcript(Transcript.of_moves(game, variant))
    if report.verdict is not CheckVerdict.SOLVED or min(report.score.values()) < least_score:
        raise RuntimeError(f"an engine's game fails the check: {report.fault or report.score}")
    return game
