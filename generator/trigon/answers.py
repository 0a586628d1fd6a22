"""The hints for the layouts that a player is likely to ask about."""

from collections.abc import Iterable, Sequence
from itertools import combinations

from generator.notes import Answers
from generator.trigon.coaching import hints, remaining_steps
from generator.trigon.step_notes import StepNotes
from puzzles.trigon.pieces import Placement
from puzzles.trigon.record import TrigonAttempt, TrigonPuzzle
from solver.deadline import Deadline
from solver.trigon.referee import REFEREE

#: Each piece more doubles the ways to have laid some of them.
MOST_PIECES_IN_ANY_ORDER = 6


def answers(puzzle: TrigonPuzzle, deadline: Deadline) -> Answers:
    placements, remaining = remaining_steps(puzzle, (), deadline)
    steps = list(remaining)
    pieces = tuple(placements.placement(step.option) for step in steps)
    solved = TrigonAttempt(pieces=pieces)
    return Answers(
        verdicts={REFEREE.key_of(puzzle, solved): REFEREE.judge_by_rules(puzzle, solved)},
        hints={
            REFEREE.key_of(puzzle, TrigonAttempt(pieces=laid)): hints(puzzle, laid, deadline)
            for laid in _layouts(pieces)
        },
        steps=[StepNotes(placements, step).brief_hints() for step in steps],
    )


def _layouts(pieces: Sequence[Placement]) -> Iterable[tuple[Placement, ...]]:
    counts = range(len(pieces) + 1)
    if len(pieces) > MOST_PIECES_IN_ANY_ORDER:
        return (tuple(pieces[:count]) for count in counts)
    return (laid for count in counts for laid in combinations(pieces, count))
