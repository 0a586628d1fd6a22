"""Running CP-SAT so that its answers are repeatable and its limits are honest."""

import math
from typing import Any

from ortools.sat.python import cp_model

from puzzles.errors import UndecidedError
from puzzles.language import phrase
from solver.deadline import NO_DEADLINE, Deadline


def solve(
    model: cp_model.CpModel,
    deadline: Deadline = NO_DEADLINE,
    *,
    effort: float | None = None,
    seed: int = 0,
    callback: cp_model.CpSolverSolutionCallback | None = None,
    **parameters: Any,
) -> cp_model.CpSolver | None:
    """The solver holding a solution, or None when it is proved that there is none.

    `effort` is a limit in CP-SAT's deterministic seconds, which ends the same way on any machine.
    """
    deadline.check()
    solver = cp_model.CpSolver()
    settings = {
        "num_workers": 1,
        "random_seed": seed,
        # On models as small as ours, these three cost more than they save.
        "cp_model_probing_level": 0,
        "symmetry_level": 0,
        "linearization_level": 0,
        # CP-SAT would otherwise take Ctrl-C for itself, and report a limit.
        "catch_sigint_signal": False,
        "max_time_in_seconds": deadline.seconds_left,
        "max_deterministic_time": math.inf if effort is None else effort,
    }
    for name, value in (settings | parameters).items():
        setattr(solver.parameters, name, value)
    status = solver.solve(model, callback)
    if status in (cp_model.OPTIMAL, cp_model.FEASIBLE):
        return solver
    if status == cp_model.INFEASIBLE:
        return None
    if status == cp_model.MODEL_INVALID:
        raise RuntimeError(f"invalid CP-SAT model: {model.validate()}")
    raise UndecidedError(phrase("CP-SAT reached its limit"))
