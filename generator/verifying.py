"""Proving records sound from scratch."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from enum import StrEnum
from functools import partial

from generator.games import COMPOSERS
from generator.workers import THIS_PROCESS, Workers
from puzzles.errors import UndecidedError
from puzzles.record import Puzzle
from puzzles.svg import for_notebook
from solver.deadline import Deadline

SECONDS_PER_PUZZLE = 300.0


class Soundness(StrEnum):
    SOUND = "sound"
    UNSOUND = "unsound"
    UNDECIDED = "undecided"


@dataclass(frozen=True)
class Verification:
    puzzle: Puzzle
    status: Soundness
    faults: tuple[str, ...] = ()
    engines: tuple[str, ...] = ()

    def __str__(self) -> str:
        if self.status is Soundness.SOUND:
            return f"sound (checked by {', '.join(self.engines)})"
        return f"{self.status}: {'; '.join(self.faults) or 'the time limit was reached'}"

    def __repr__(self) -> str:
        return f"<Verification of {self.puzzle.computed_id()}: {self}>"

    def _repr_svg_(self) -> str:
        verdict = str(self)
        sentence = verdict[0].upper() + verdict[1:]
        return for_notebook(self.puzzle.draw(), self.puzzle.byline.line(), sentence)


def verify(puzzle: Puzzle, seconds: float | None = SECONDS_PER_PUZZLE) -> Verification:
    """Prove every claim of a record but its grade. A record may leave out its id."""
    faults: tuple[str, ...] = ()
    if puzzle.id and puzzle.id != (true_id := puzzle.computed_id()):
        faults = (f"the id is not that of the problem, which is {true_id}",)
    try:
        proof = COMPOSERS[puzzle.game].verify(puzzle, Deadline.after(seconds))
    except UndecidedError:
        return Verification(puzzle, Soundness.UNSOUND if faults else Soundness.UNDECIDED, faults)
    faults = proof.faults + faults
    return Verification(
        puzzle, Soundness.UNSOUND if faults else Soundness.SOUND, faults, proof.engines
    )


def verify_lines(
    lines: Iterable[tuple[int, Puzzle]],
    seconds: float | None = SECONDS_PER_PUZZLE,
    workers: Workers = THIS_PROCESS,
) -> Iterator[tuple[int, Verification]]:
    """Verify a file's records in order, keeping their line numbers."""
    return workers.map(partial(_verify_line, seconds), lines)


def _verify_line(seconds: float | None, line: tuple[int, Puzzle]) -> tuple[int, Verification]:
    return line[0], verify(line[1], seconds)
