"""The engines by name. Each loads its library only when it is used."""

from enum import StrEnum
from typing import Protocol

from puzzles.trigon.pieces import Placement
from puzzles.trigon.record import Solution, TrigonProblem
from solver.deadline import Deadline


class EngineName(StrEnum):
    CPSAT = "cpsat"
    CONSTRAINT = "constraint"
    LOCAL = "local"


class Searcher(Protocol):
    """Finds a solution of a large problem, but can never show that there is none."""

    def advance(self, deadline: Deadline) -> list[Placement] | None:
        """Do a fixed amount of work. Gives the hand's pieces in no order, once they all fit."""


def searcher(
    engine: EngineName, problem: TrigonProblem, seed: int | str, singles_last: bool
) -> Searcher:
    """With `singles_last`, a colour of 22 pieces must hold together without its single triangle."""
    if engine is EngineName.CPSAT:
        from solver.trigon.windows import WindowSearch

        return WindowSearch(problem, seed, singles_last)
    from solver.trigon.local_search.search import LocalSearch

    return LocalSearch(problem, seed, singles_last)


def exact_solutions(
    engine: EngineName,
    problem: TrigonProblem,
    limit: int,
    deadline: Deadline,
    effort: float | None = None,
) -> list[Solution]:
    """Up to `limit` solutions, and fewer only if there are no more. `effort` bounds CP-SAT."""
    if engine is EngineName.CONSTRAINT:
        from solver.trigon import constraint_model

        return constraint_model.solutions(problem, limit, deadline)
    from solver.trigon import cpsat_model

    return cpsat_model.solutions(problem, limit, deadline, effort)
