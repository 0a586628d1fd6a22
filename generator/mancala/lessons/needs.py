"""Which lesson a puzzle needs. Its record and the plain rules say, without a search."""

from collections.abc import Callable

from generator.learning.courses import last_needed
from puzzles.mancala.board import STORE, THEIR_PITS, Variant, has_majority, own_row, their_row
from puzzles.mancala.record import MancalaPuzzle
from puzzles.mancala.rules import Turn
from puzzles.two_player.lines import solvers_turns
from solver.deadline import NO_DEADLINE, Deadline

#: In sowings. A shorter chain needs only the first lesson.
_LONG_CHAIN = 4


class _Solution:
    def __init__(self, puzzle: MancalaPuzzle) -> None:
        self.puzzle, self.variant = puzzle, puzzle.position.variant
        self.line: list[Turn] = puzzle.play(puzzle.solution)
        self.turns = solvers_turns(self.line)
        self.sowings = [sowing for turn in self.turns for sowing in turn.sowings]
        self.captures = [sowing for sowing in self.sowings if sowing.captured]

    @property
    def needs_the_sweep(self) -> bool:
        return not self.puzzle.bank and not has_majority(self.sowings[-1].seeds, STORE)

    @property
    def has_a_bare_row(self) -> bool:
        """While the game is still on."""
        boards = [self.puzzle.position.seeds, *(turn.after.seeds for turn in self.line[:-1])]
        return any(not any(row(board)) for board in boards for row in (own_row, their_row))


#: In the order of the course.
_NEEDED: dict[str, Callable[[_Solution], bool]] = {
    "store": lambda _: True,
    "chain": lambda solution: any(len(turn.sowings) >= _LONG_CHAIN for turn in solution.turns),
    "capture": lambda solution: bool(solution.captures),
    "full-lap": lambda solution: any(
        THEIR_PITS[-1] in sowing.handfuls[0].path for sowing in solution.captures
    ),
    "ambush": lambda solution: "ambush" in solution.puzzle.themes,
    "defence": lambda solution: "rescue" in solution.puzzle.themes,
    "hoard": lambda solution: solution.needs_the_sweep,
    "avalanche": lambda solution: solution.variant is Variant.AVALANCHE,
    "oware": lambda solution: solution.variant is Variant.OWARE,
    "feeding": lambda solution: (
        solution.variant is Variant.OWARE and (solution.needs_the_sweep or solution.has_a_bare_row)
    ),
}
#: How many turns a lesson's exercises may have, if not just one.
_TURNS = {
    "full-lap": (1, 2),
    "ambush": (2,),
    "defence": (2,),
    "hoard": (2, 3),
    "feeding": (1, 2, 3),
}


def needs(puzzle: MancalaPuzzle, _deadline: Deadline = NO_DEADLINE) -> str:
    return last_needed(_NEEDED, _Solution(puzzle))


def clutter(puzzle: MancalaPuzzle) -> tuple[float, ...] | None:
    """Wins come before Kalah's bank puzzles, whose task the course has not yet explained."""
    solution = _Solution(puzzle)
    if len(solution.turns) not in _TURNS.get(last_needed(_NEEDED, solution), (1,)):
        return None
    handfuls = sum(len(sowing.handfuls) for sowing in solution.sowings)
    return bool(puzzle.bank), puzzle.difficulty.rank, handfuls, len(puzzle.themes)
