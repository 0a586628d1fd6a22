"""Finishing a part-played game or grid as a solitaire, or showing that it cannot be done."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from typing import NamedTuple

from puzzles.errors import UndecidedError
from puzzles.language import (
    Phrase,
    joined,
    phrase,
)
from puzzles.trigon.checking.replay import CONTACT_RULES, Replay
from puzzles.trigon.ordering import best_order
from puzzles.trigon.pieces import Piece, Placement
from puzzles.trigon.record import Solution, TrigonProblem
from puzzles.trigon.rules import SINGLE_LAST_BONUS, Position
from puzzles.trigon.transcript import SetUp, Transcript
from solver.deadline import NO_DEADLINE, Deadline
from solver.trigon.answers import solve_problem
from solver.trigon.bonus import singles_to_come_last
from solver.trigon.engines import EngineName, exact_solutions
from solver.trigon.solitaire import checked_game, rest_of_game, solve_solitaire

_LARGEST_HAND_FOR_BONUS = 24
_LAYOUTS_FOR_BONUS = 3
_EFFORT_FOR_BONUS = 1.0


class Completion(NamedTuple):
    #: The whole game in a legal order, which begins with the moves played unless any were set up.
    solution: Solution | None
    #: Why there is none.
    reason: Phrase | None = None
    #: How many layouts complete the game, up to the limit.
    solutions: int = 0


def complete(
    transcript: Transcript,
    limit: int = 1,
    *,
    seed: int | str = 0,
    deadline: Deadline = NO_DEADLINE,
    engine: EngineName | None = None,
) -> Completion:
    """Raises `UndecidedError` at the deadline."""
    replay = Replay(transcript)
    for fault in replay.faults:
        # Pieces without an order may yet be joined to their colour, or to a start, by later ones.
        if fault.move or fault.kind not in CONTACT_RULES:
            return Completion(None, joined(phrase("The game is already illegal."), fault.message))
    position = replay.position
    if _is_fresh_solitaire(position) and limit == 1 and engine is not EngineName.CONSTRAINT:
        return Completion(solve_solitaire(seed, deadline, engine or EngineName.LOCAL), solutions=1)
    problem = rest_of_game(position)
    answer = solve_problem(problem, limit, seed=seed, deadline=deadline, engine=engine)
    if not answer.solutions:
        return Completion(None, answer.reason)
    is_set_up = any(isinstance(step, SetUp) for step in transcript.steps)
    played, unordered = ((), position.placements) if is_set_up else (position.placements, ())

    def as_game(laid: Solution) -> list[Placement]:
        return [*played, *best_order([*unordered, *laid], played)]

    def score(game: list[Placement]) -> int:
        return sum(map(position.with_only(game).score, position.variant.colours))

    game = as_game(answer.solutions[0])
    could_score_more = score(game) < SINGLE_LAST_BONUS * len(position.variant.colours)
    if (
        could_score_more
        and len(problem.hand) <= _LARGEST_HAND_FOR_BONUS
        and engine in (None, EngineName.CPSAT)
    ):
        game = max([game, *map(as_game, _with_singles_last(problem, deadline))], key=score)
    return Completion(checked_game(game, position.variant), solutions=len(answer.solutions))


def complete_puzzle(
    problem: TrigonProblem,
    limit: int = 1,
    *,
    seed: int | str = 0,
    deadline: Deadline = NO_DEADLINE,
    engine: EngineName | None = None,
) -> Completion:
    """As `complete`, but the solution holds only the pieces of the hand."""
    solutions, reason = solve_problem(problem, limit, seed=seed, deadline=deadline, engine=engine)
    return Completion(solutions[0] if solutions else None, reason, len(solutions))


def _with_singles_last(problem: TrigonProblem, deadline: Deadline) -> Iterator[Solution]:
    """An exact model knows nothing of scores. Ask it for the other pieces, and then the singles."""

    def solutions(given: Solution, hand: Sequence[Piece], limit: int) -> list[Solution]:
        part = problem.model_copy(update={"given": (*problem.given, *given), "hand": tuple(hand)})
        return exact_solutions(EngineName.CPSAT, part, limit, deadline, _EFFORT_FOR_BONUS)

    singles = singles_to_come_last(problem)
    others = [piece for piece in problem.hand if piece not in singles]
    with suppress(UndecidedError):
        for laid in solutions((), others, _LAYOUTS_FOR_BONUS) if singles else ():
            for last in solutions(laid, singles, 1):
                yield (*laid, *last)


def _is_fresh_solitaire(position: Position) -> bool:
    return not position.placements and position.variant.board == Position().variant.board
