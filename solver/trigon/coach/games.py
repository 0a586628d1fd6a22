"""Coaching a game or a puzzle: reading the position, and checking the advice by the plain rules."""

from collections.abc import Callable, Sequence

from puzzles.errors import InputError
from puzzles.language import phrase
from puzzles.trigon.checking.replay import Replay
from puzzles.trigon.contact import in_laying_order
from puzzles.trigon.judging import is_solution, laying_faults
from puzzles.trigon.ordering import best_order
from puzzles.trigon.pieces import Placement
from puzzles.trigon.record import Solution, TrigonProblem
from puzzles.trigon.rules import Position
from puzzles.trigon.transcript import SetUp, Transcript
from solver.deadline import Deadline
from solver.trigon.coach.advice import Advice, Finishable, Opening
from solver.trigon.coach.findings import Findings
from solver.trigon.coach.inquiry import inquire
from solver.trigon.solitaire import checked_game, rest_of_game


def coach_game(
    game: Transcript, deadline: Deadline, *, plan: Sequence[Placement] = (), seed: int | str = 0
) -> Advice:
    """`plan` is an earlier solution, to mend before searching afresh. Raises `InputError`."""
    replay = Replay(game)
    if replay.faults:
        raise InputError(phrase("the game is not legal. {fault}", fault=replay.faults[0].message))
    laid = replay.position.placements
    has_order = not any(isinstance(step, SetUp) for step in game.steps)
    problem = rest_of_game(Position(game.variant))
    found = inquire(problem, laid, deadline, plan=plan, seed=seed, has_order=has_order)

    def as_game(layout: Solution, kept: Sequence[Placement]) -> Solution:
        played = tuple(kept) if has_order and _is_legal_order(kept, game) else best_order(kept)
        rest = best_order(set(layout).difference(kept), played)
        return checked_game((*played, *rest), game.variant)

    return _advice(found, as_game, range(len(laid)) if has_order else None)


def coach_puzzle(
    problem: TrigonProblem,
    attempt: Transcript,
    deadline: Deadline,
    *,
    known: Solution,
    plan: Sequence[Placement] = (),
    seed: int | str = 0,
) -> Advice:
    """For a problem with a `known` solution and no cells to cover. Raises `InputError`.

    The attempt may hold the given pieces, which are never lifted and are no part of the solution.
    """
    standing = [event for event in Replay(attempt).standing if event.placement not in problem.given]
    laid = [event.placement for event in standing]
    has_order = all(event.move for event in standing)
    if faults := laying_faults(problem, laid):
        raise InputError(phrase("the game is not legal. {fault}", fault=faults[0].message))
    found = inquire(problem, laid, deadline, plan=plan, seed=seed, has_order=has_order, known=known)

    def in_order(layout: Solution, kept: Sequence[Placement]) -> Solution:
        first = in_laying_order(kept, problem.given, problem.starts)
        rest = set(layout).difference(kept)
        solution = (*first, *in_laying_order(rest, (*problem.given, *first), problem.starts))
        if not is_solution(problem, solution):
            raise RuntimeError("the coach's solution fails the plain judge")
        return solution

    # The moves are counted as the attempt lists them, with any given pieces among them.
    return _advice(found, in_order, [(e.move or 1) - 1 for e in standing] if has_order else None)


def _advice(
    found: Findings,
    in_order: Callable[[Solution, Sequence[Placement]], Solution],
    moves_before: Sequence[int] | None,
) -> Advice:
    """`moves_before` says how many moves came before each laid piece, if they have an order."""
    laid, kept = found.laid, found.keeping.pieces(found.kept)
    solution = in_order(found.layout or (), kept)
    if found.is_finishable:
        return Advice(Finishable.YES, solution, is_finished=len(laid) == len(solution))
    lift = tuple(placement for placement in laid if placement not in kept)
    opening = None
    if moves_before is not None:
        finish = in_order(found.opening_layout, laid[: found.opening])
        opening = Opening(moves_before[found.opening], finish)
    finishable = Finishable.NO if found.reason else Finishable.UNKNOWN
    return Advice(finishable, solution, lift, found.reason, opening)


def _is_legal_order(moves: Sequence[Placement], game: Transcript) -> bool:
    return not Replay(Transcript.of_moves(moves, game.variant)).faults
