"""Proving that a record has one solution, that it states it, and that it is of its kind."""

from collections.abc import Iterator
from contextlib import suppress
from typing import NamedTuple

from generator.findings import EMPTY_HAND, Proof
from generator.trigon.notes import as_move
from puzzles.errors import UndecidedError
from puzzles.language import Phrase, phrase
from puzzles.trigon.board import format_cells, points_of
from puzzles.trigon.contact import groups
from puzzles.trigon.judging import covered_by, faults, is_solution, still_in_hand
from puzzles.trigon.pieces import Placement
from puzzles.trigon.record import PIECES_IN_THE_BOX, Kind, Solution, TrigonProblem, TrigonPuzzle
from solver.deadline import Deadline
from solver.trigon import constraint_model, cpsat_model

# python-constraint is asked when there are so few free cells, and heard if it ends within so many
# tries. Neither depends on the clock, so a record always gets the same engines.
SECOND_OPINION_CELLS = 150
SECOND_OPINION_TRIES = 50_000


class Count(NamedTuple):
    #: None, the only one, or two of several.
    solutions: list[Solution]
    proof: Proof


def prove(puzzle: TrigonPuzzle, deadline: Deadline) -> Proof:
    if not puzzle.hand:
        # Laying nothing would count as the one solution.
        return Proof((EMPTY_HAND,), ("rules",))
    _, proof = count(puzzle, deadline)
    found = [*proof.faults, *_solution_faults(puzzle)]
    if lack := kind_lacks(puzzle, puzzle.kind):
        found.append(f"it is not of the kind {puzzle.kind}: {lack}")
    shown = puzzle.likeness.picture.name if puzzle.likeness else None
    if puzzle.picture and puzzle.picture != shown:
        truth = f"it is {shown!r}" if shown else "it is no picture"
        found.append(f"its outline is not the picture {puzzle.picture!r}: {truth}")
    return Proof(tuple(found), proof.engines)


def count(problem: TrigonProblem, deadline: Deadline) -> Count:
    """Ask each engine that is practical for two solutions."""
    answers = {"cpsat": cpsat_model.solutions(problem, 2, deadline)}
    if len(problem.free) <= SECOND_OPINION_CELLS:
        with suppress(UndecidedError):
            tries = SECOND_OPINION_TRIES
            answers["constraint"] = constraint_model.solutions(problem, 2, deadline, tries)
        deadline.check()
    found = list(_engine_faults(problem, answers)) or list(_count_faults(answers["cpsat"]))
    return Count(answers["cpsat"], Proof(tuple(found), tuple(answers)))


def kind_of(problem: TrigonProblem) -> Kind:
    """The most telling kind that describes it. `fit` takes whatever has no cell to cover."""
    kinds = (Kind.FINISH, Kind.TILING, Kind.STARS, Kind.BRIDGE)
    return next((kind for kind in kinds if not kind_lacks(problem, kind)), Kind.FIT)


def kind_lacks(problem: TrigonProblem, kind: Kind) -> str | None:
    """Why the task that this kind sets a player is not the problem's, if it is not."""
    stars = problem.cover & problem.free
    match kind:
        case Kind.FINISH if len(problem.given) + len(problem.hand) != PIECES_IN_THE_BOX:
            return f"its given pieces and hand do not make up all {PIECES_IN_THE_BOX}"
        case Kind.FINISH if not problem.starts:
            return "it has no start triangles"
        case Kind.TILING if stars != problem.free:
            return "not every cell has to be covered"
        case Kind.STARS if not stars or stars == problem.free:
            return "it must mark some of its free cells, but not all, to be covered"
        case Kind.BRIDGE if len(groups(problem.given)) == len({c for c, _ in problem.given}):
            return "no two given pieces of one colour stand apart"
        case Kind.FIT | Kind.BRIDGE if stars:
            return "it has cells that must be covered"
    return None


def _engine_faults(problem: TrigonProblem, answers: dict[str, list[Solution]]) -> Iterator[str]:
    for engine, solutions in answers.items():
        if not all(is_solution(problem, solution) for solution in solutions):
            yield f"ENGINE FAULT: {engine} gave a solution that breaks the rules"
    verdicts = {engine: _verdict(solutions) for engine, solutions in answers.items()}
    if len(set(verdicts.values())) > 1:
        said = "; ".join(f"{engine} finds {verdict}" for engine, verdict in verdicts.items())
        yield f"ENGINE FAULT: the engines disagree: {said}"


def _verdict(solutions: list[Solution]) -> str:
    if len(solutions) == 1:
        return f"only {' '.join(sorted(map(as_move, solutions[0])))}"
    return "several solutions" if solutions else "no solution"


def _count_faults(solutions: list[Solution]) -> Iterator[Phrase]:
    """A link's page shows these. Only `verify` and `import` meet the other faults."""
    if not solutions:
        yield phrase("it has no solution")
    elif len(solutions) > 1:
        first, second = solutions
        differing = next(placement for placement in second if placement not in first)
        yield phrase(
            "it has more than one solution: one has {placement} and another does not",
            placement=as_move(differing),
        )


def _solution_faults(puzzle: TrigonPuzzle) -> Iterator[str]:
    if broken := faults(puzzle, puzzle.solution):
        where = format_cells(broken[0].cells)[:80]
        yield f"its stated solution breaks a rule at {where}: {broken[0].message.rstrip('.')}"
    elif missing := still_in_hand(puzzle, puzzle.solution):
        yield f"its stated solution leaves out the {missing[0]}"
    elif early := _first_out_of_order(puzzle):
        yield f"its stated solution is out of order: {as_move(early)} comes too early"


def _first_out_of_order(puzzle: TrigonPuzzle) -> Placement | None:
    """Each piece touches an earlier or given one of its colour, or is its first, on any start."""
    for index, placement in enumerate(puzzle.solution):
        earlier = [*puzzle.given, *puzzle.solution[:index]]
        own = covered_by(other for other in earlier if other.colour is placement.colour)
        if own and points_of(own).isdisjoint(points_of(placement.cells)):
            return placement
        if not own and puzzle.starts and puzzle.starts.isdisjoint(placement.cells):
            return placement
    return None
