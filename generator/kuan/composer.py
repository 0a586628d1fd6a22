"""Kuan's composer. Explanations and hints need only the search, so OR-Tools is imported late."""

from random import Random
from types import MappingProxyType

from generator.games import Composer, Note, Proof, Request
from generator.kuan.explanation import explain
from generator.kuan.hints import hints
from generator.kuan.study import Study
from puzzles.arguments import as_integer, as_keyword
from puzzles.kuan.record import KuanAttempt, KuanProblem, KuanPuzzle
from puzzles.kuan.rules import play_line
from solver.deadline import Deadline
from solver.kuan.analysis import Analyst
from solver.kuan.referee import REFEREE


class KuanComposer(Composer[KuanProblem, KuanPuzzle, KuanAttempt]):
    options = MappingProxyType({"win_in": as_integer, "source": as_keyword})

    def check_request(self, request: Request) -> None:
        from generator.kuan.making import lengths_for

        lengths_for(request)

    def candidate(self, request: Request, random: Random) -> KuanPuzzle | None:
        from generator.kuan.making import make_candidate

        return make_candidate(request, random)

    def verify(self, puzzle: KuanPuzzle, deadline: Deadline) -> Proof:
        from generator.kuan.proof import prove

        return prove(Analyst.sized_for(puzzle.position, deadline), puzzle)

    def complete(self, problem: KuanProblem, deadline: Deadline) -> KuanPuzzle:
        from generator.kuan.making import complete_problem

        return complete_problem(problem, deadline)

    def explain(self, puzzle: KuanPuzzle, deadline: Deadline) -> list[Note]:
        analyst = Analyst.sized_for(puzzle.position, deadline)
        return explain(Study(analyst, puzzle.position, play_line(puzzle.position, puzzle.solution)))

    def hints(
        self, puzzle: KuanPuzzle, attempt: KuanAttempt | None, deadline: Deadline
    ) -> list[Note]:
        analyst = Analyst.sized_for(puzzle.position, deadline)
        return hints(analyst, puzzle, attempt.moves if attempt else ())

    def warm_up(self) -> None:
        REFEREE.warm_up()


COMPOSER = KuanComposer()
