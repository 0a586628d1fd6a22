"""Grades, explanations and hints for a puzzle whose solution is known."""

from collections.abc import Iterator, Sequence

from generator.notes import Note
from generator.trigon.ideas import main_idea
from generator.trigon.notes import as_note, cell_names
from generator.trigon.step_notes import StepNotes
from puzzles.errors import InputError
from puzzles.language import phrase, plural
from puzzles.record import Difficulty
from puzzles.trigon.judging import is_solution, laying_faults
from puzzles.trigon.nicknames import piece_as_object
from puzzles.trigon.pieces import Placement
from puzzles.trigon.record import TrigonPuzzle
from solver.deadline import NO_DEADLINE, Deadline
from solver.trigon.area_problem import AreaProblem
from solver.trigon.deduction.areas import area_of
from solver.trigon.deduction.placement_index import PlacementIndex
from solver.trigon.deduction.step import Step
from solver.trigon.deduction.steps import grade_of, steps_to


def grade(puzzle: TrigonPuzzle, deadline: Deadline = NO_DEADLINE) -> Difficulty:
    """A puzzle that the deductions cannot finish is `expert` too."""
    placements = PlacementIndex(AreaProblem.of(puzzle))
    return grade_of(placements, placements.start(), deadline)


def explanation(puzzle: TrigonPuzzle, deadline: Deadline) -> list[Note]:
    placements, remaining = remaining_steps(puzzle, (), deadline)
    if not (steps := list(remaining)):
        return []
    notes = (note for step in steps for note in StepNotes(placements, step).explanation())
    return [as_note("idea", main_idea(placements, steps)), *notes]


def hints(puzzle: TrigonPuzzle, laid: Sequence[Placement], deadline: Deadline) -> list[Note]:
    if faults := laying_faults(puzzle, laid):
        return [Note(topic="fault", text=faults[0].message, cells=cell_names(faults[0].cells))]
    if wrong := [placement for placement in laid if placement not in puzzle.solution]:
        return _hints_about_mistakes(wrong)
    placements, steps = remaining_steps(puzzle, laid, deadline)
    if step := next(steps, None):
        return StepNotes(placements, step).hints()
    return [Note(topic="solved", text=phrase("Every piece is in its place."))]


def _hints_about_mistakes(wrong: Sequence[Placement]) -> list[Note]:
    piece = wrong[0].piece
    assert piece  # cells that make no piece are a laying fault
    warning = plural(
        "One of your pieces is in the wrong place.",
        "{count} of your pieces are in the wrong place.",
        len(wrong),
    )
    advice = phrase(
        "Lift {object_piece}: the puzzle cannot be finished with it on the marked cells.",
        object_piece=piece_as_object(piece),
    )
    return [
        Note(topic="mistake", text=warning),
        Note(topic="mistake", text=advice, cells=cell_names(wrong[0].cells), pieces=(str(piece),)),
    ]


def remaining_steps(
    puzzle: TrigonPuzzle, laid: Sequence[Placement], deadline: Deadline
) -> tuple[PlacementIndex, Iterator[Step]]:
    """The steps that remain once these pieces of the solution are laid."""
    if not is_solution(puzzle, puzzle.solution):
        raise InputError(phrase("the record's solution does not solve its puzzle"))
    placements = PlacementIndex(AreaProblem.of(puzzle))
    options = {
        piece: placements.option(piece.colour, area_of(piece.cells)) for piece in puzzle.solution
    }
    position = placements.start()
    for placement in laid:
        position = placements.lay(position, options[placement])
    solution = sum(1 << option for option in options.values())
    return placements, steps_to(solution, placements, position, puzzle.difficulty, deadline)
