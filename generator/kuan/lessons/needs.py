"""Which lesson a puzzle needs. Its record and the plain rules say, without a search."""

from collections.abc import Callable
from dataclasses import replace
from functools import cached_property

from generator.learning.courses import last_needed
from puzzles.kuan.record import KuanPuzzle
from puzzles.kuan.rules import Position, Turn, Win, other_side, pincers, play, winning_moves
from puzzles.two_player.lines import plies
from solver.deadline import NO_DEADLINE, Deadline


class _Solution:
    def __init__(self, puzzle: KuanPuzzle) -> None:
        self.puzzle, self.themes = puzzle, set(puzzle.themes)
        self.plies = list(plies(puzzle.position, puzzle.main_line()))
        self.key: Turn = self.plies[0].turn
        self.finish: Turn = self.plies[-1].turn
        self.before_finish: Position = self.plies[-1].before

    @cached_property
    def threats(self) -> set[int]:
        """The cells on which the key threatens to win."""
        return set() if self.key.win else _threatened(self.key)

    @property
    def is_all_threats(self) -> bool:
        return all(_threatened(ply.turn) for ply in self.plies[:-1] if ply.by_solver)


def _threatened(turn: Turn) -> set[int]:
    return {move.cell for move in winning_moves(other_side(turn.after))}


def _showing(*themes: str) -> Callable[[_Solution], bool]:
    return lambda solution: not solution.themes.isdisjoint(themes)


#: In the order of the course.
_NEEDED: dict[str, Callable[[_Solution], bool]] = {
    "five": lambda solution: solution.finish.win is Win.FIVE,
    "refill": lambda solution: solution.finish.win is Win.REFILL,
    "multi-pincer": _showing("multi-pincer"),
    "forced-five": _showing("forced-five"),
    "stock": lambda solution: solution.finish.win is Win.STOCK,
    "starvation": _showing("starvation"),
    "double-threat": _showing("double-threat"),
    "parry": _showing("parry"),
    "recapture": _showing("recapture"),
    "forcing": lambda solution: solution.puzzle.win_in > 2 and bool(solution.threats),
    "quiet-key": _showing("quiet-key", "restraint"),
    "zugzwang": _showing("zugzwang"),
}


def needs(puzzle: KuanPuzzle, _deadline: Deadline = NO_DEADLINE) -> str:
    return last_needed(_NEEDED, _Solution(puzzle))


def _no_one_run_wins(solution: _Solution) -> bool:
    before, move = solution.before_finish, solution.finish.move
    for run in pincers(before, move):
        others = solution.finish.taken.difference(run)
        alone = replace(before, red=before.red - others, blue=before.blue - others)
        if play(alone, move).win:
            return False
    return True


def _drains_and_takes_one(solution: _Solution) -> bool:
    finish = solution.finish
    is_drained = not solution.key.after.mover.of(finish.move.colour)
    return is_drained and finish.win is Win.REFILL and finish.gain == len(solution.threats) == 1


def _retakes_after_a_parry(solution: _Solution) -> bool:
    """The defence is a pincer that stops every threat, and only taking back still wins."""
    defence = solution.plies[1].turn
    wins = (play(defence.after, move) for move in winning_moves(defence.after))
    return bool(solution.threats) and all(
        win.taken & defence.taken and win.move.cell not in solution.threats for win in wins
    )


#: A theme may be an accident of the main line. In an exercise, the win turns on it.
_IS_THE_POINT: dict[str, Callable[[_Solution], bool]] = {
    "five": lambda solution: not solution.finish.taken,
    "multi-pincer": _no_one_run_wins,
    "starvation": _drains_and_takes_one,
    "double-threat": lambda solution: len(solution.threats) > 1,
    "recapture": _retakes_after_a_parry,
    "forcing": lambda solution: solution.is_all_threats,
    "quiet-key": lambda solution: not solution.threats,
    "zugzwang": lambda solution: not solution.threats,
}
#: The first lessons ask for one move, and nothing before "forcing" asks for three.
_WIN_IN = dict(zip(_NEEDED, (1, 1, 1, 1, 1, 2, 2, 2, 2, 3, 2, 2), strict=True))


def clutter(puzzle: KuanPuzzle) -> tuple[float, ...] | None:
    solution = _Solution(puzzle)
    name = last_needed(_NEEDED, solution)
    is_the_point = _IS_THE_POINT.get(name, lambda _: True)
    if puzzle.win_in != _WIN_IN[name] or not is_the_point(solution):
        return None
    return puzzle.difficulty.rank, len(puzzle.themes), puzzle.position.stone_count
