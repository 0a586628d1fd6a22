"""Finishing a part-played game or grid as a solitaire, or showing that it cannot be done."""

from typing import NamedTuple

from puzzles.trigon.checking.replay import Replay
from puzzles.trigon.faults import FaultKind
from puzzles.trigon.ordering import best_order
from puzzles.trigon.pieces import Placement
from puzzles.trigon.record import TrigonProblem
from puzzles.trigon.rules import Position
from puzzles.trigon.transcript import SetUp, Transcript
from solver.deadline import NO_DEADLINE, Deadline
from solver.trigon.answers import SMALL_HAND, solve_problem
from solver.trigon.engines import Engine, Solution
from solver.trigon.solitaire import checked_game, rest_of_game, solve_solitaire

#: Pieces without an order may still be joined to their colour, and to a start, by later ones.
_MENDABLE = (FaultKind.NO_CONTACT, FaultKind.NOT_ON_START)
#: An exact engine knows nothing of scores, so the best of this many solutions is taken.
_SOLUTIONS_SCORED = 30


class Completion(NamedTuple):
    #: The whole game in a legal order, which begins with the moves played unless any were set up.
    solution: Solution | None
    #: Why there is none.
    reason: str | None = None
    #: How many layouts complete the game, up to the limit.
    solutions: int = 0


def complete(
    transcript: Transcript,
    limit: int = 1,
    *,
    seed: int | str = 0,
    deadline: Deadline = NO_DEADLINE,
    engine: Engine | None = None,
) -> Completion:
    """Raises `UndecidedError` at the deadline."""
    replay = Replay(transcript)
    for fault in replay.faults:
        if fault.move or fault.kind not in _MENDABLE:
            return Completion(None, f"The game is already illegal. {fault.message}")
    position = replay.position
    if _is_fresh_solitaire(position) and limit == 1 and engine is not Engine.CONSTRAINT:
        return Completion(solve_solitaire(seed, deadline, engine or Engine.LOCAL), solutions=1)
    problem = rest_of_game(position)
    wanted = max(limit, _SOLUTIONS_SCORED) if _is_cheap_to_list(problem, engine) else limit
    answer = solve_problem(problem, wanted, seed=seed, deadline=deadline, engine=engine)
    if not answer.solutions:
        return Completion(None, answer.reason)
    is_set_up = any(isinstance(step, SetUp) for step in transcript.steps)
    played, unordered = ((), position.placements) if is_set_up else (position.placements, ())

    def as_game(laid: Solution) -> list[Placement]:
        return [*played, *best_order([*unordered, *laid], played)]

    def score(game: list[Placement]) -> int:
        return sum(map(position.with_only(game).score, position.variant.colours))

    best = max(map(as_game, answer.solutions[:_SOLUTIONS_SCORED]), key=score)
    solutions = min(limit, len(answer.solutions))
    return Completion(checked_game(best, position.variant), solutions=solutions)


def complete_puzzle(
    problem: TrigonProblem,
    limit: int = 1,
    *,
    seed: int | str = 0,
    deadline: Deadline = NO_DEADLINE,
    engine: Engine | None = None,
) -> Completion:
    """As `complete`, but the solution holds only the pieces of the hand."""
    solutions, reason = solve_problem(problem, limit, seed=seed, deadline=deadline, engine=engine)
    return Completion(solutions[0] if solutions else None, reason, len(solutions))


def _is_cheap_to_list(problem: TrigonProblem, engine: Engine | None) -> bool:
    return len(problem.hand) <= SMALL_HAND and engine in (None, Engine.CPSAT)


def _is_fresh_solitaire(position: Position) -> bool:
    return not position.placements and position.variant.board == Position().variant.board
