"""What has been found out about a position so far. Every search adds to it, and learns from it."""

from collections.abc import Sequence

from puzzles.language import Phrase
from puzzles.trigon.pieces import Placement
from puzzles.trigon.record import Solution, TrigonProblem
from solver.trigon.coach.keeping import Keeping


class Findings:
    def __init__(self, problem: TrigonProblem, laid: Sequence[Placement]) -> None:
        self.problem, self.laid = problem, laid
        self.keeping = Keeping(problem, laid)
        #: The solution that keeps most, in no order, and the set that it keeps.
        self.layout: Solution | None = None
        self.kept = 0
        #: The solution that keeps the longest run of first moves, and their number.
        self.opening_layout: Solution = ()
        self.opening = -1
        #: Why the position cannot be finished as it stands, once that is proved.
        self.reason: Phrase | None = None

    @property
    def is_finishable(self) -> bool:
        return self.layout is not None and self.kept == self.keeping.everything

    def add(self, layout: Solution) -> None:
        kept, pieces = self.keeping.kept_by(layout), set(layout)
        if self.layout is None or kept.bit_count() > self.kept.bit_count():
            self.layout, self.kept = layout, kept
        moved = (index for index, piece in enumerate(self.laid) if piece not in pieces)
        if (opening := next(moved, len(self.laid))) > self.opening:
            self.opening_layout, self.opening = layout, opening
