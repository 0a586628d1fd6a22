"""Trigon's solvers in the Python API. Each loads its own engine, and not the other's."""

from puzzles.arguments import as_count, as_keyword, as_seconds, warn_of_unknown
from puzzles.public import AnyRecord
from puzzles.trigon.pieces import Placement
from puzzles.trigon.public import as_problem
from solver.deadline import NO_DEADLINE, AnyDeadline, as_deadline
from solver.trigon import solitaire
from solver.trigon.engines import EngineName


def solutions(
    problem: AnyRecord,
    limit: int | str,
    deadline: AnyDeadline = NO_DEADLINE,
    effort: float | str | None = None,
) -> list[tuple[Placement, ...]]:
    """Up to `limit` solutions, each in laying order. Fewer means that there are no more.

    Raises `UndecidedError` at the deadline, or after `effort` deterministic seconds.
    """
    from solver.trigon import cpsat_model

    return cpsat_model.solutions(
        as_problem(problem),
        as_count(limit, "limit"),
        as_deadline(deadline),
        None if effort is None else as_seconds(effort, "effort"),
    )


def solve_solitaire(
    seed: int | str = 0,
    deadline: AnyDeadline = NO_DEADLINE,
    engine: EngineName | str = EngineName.LOCAL,
) -> tuple[Placement, ...]:
    """The seed's own game of 88 moves in turn, scoring 80. Raises `UndecidedError`."""
    name = as_keyword(engine or EngineName.LOCAL, "engine")
    if name not in list(EngineName):
        warn_of_unknown("engine", engine, EngineName, "is ignored")
        name = EngineName.LOCAL
    return solitaire.solve_solitaire(seed, as_deadline(deadline), EngineName(name))
