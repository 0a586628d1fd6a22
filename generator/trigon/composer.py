"""Trigon's composer. Hints need no engine, so the engines load only when something is proved."""

from collections.abc import Iterator
from importlib import import_module
from random import Random

from generator.findings import Flaw, Proof, Repair
from generator.games import Composer, Request, RequestOption
from generator.notes import Answers, Note
from generator.trigon import coaching, finish, scoring, small_boards, tiling
from generator.trigon.answers import answers
from generator.trigon.fairness import fair_grade
from generator.trigon.sketch import Sketch
from puzzles.errors import InputError
from puzzles.language import phrase
from puzzles.record import Difficulty
from puzzles.trigon.record import LARGE, Kind, TrigonAttempt, TrigonProblem, TrigonPuzzle
from solver.deadline import NO_DEADLINE, Deadline
from solver.trigon.area_problem import AreaProblem
from solver.trigon.deduction.placement_index import PlacementIndex


class TrigonComposer(Composer[TrigonProblem, TrigonPuzzle, TrigonAttempt]):
    def options(self) -> dict[str, RequestOption]:
        sizes = tiling.HAND_SIZES
        wording = f"Tilings with so many pieces in hand, from {sizes[0]} to {sizes[-1]}."
        return {"pieces": RequestOption(wording, sizes)}

    def check_request(self, request: Request) -> None:
        _grades(request)

    def candidate(self, request: Request, random: Random) -> TrigonPuzzle | None:
        sizes = _tiling_sizes(request)
        tag = Kind.TILING if sizes else request.tag
        kind = Kind(tag) if tag else random.choice(list(Kind))
        difficulty = request.difficulty or random.choice(_grades(request))
        # Otherwise one seed would give near twins at different grades.
        random = Random(f"{kind} {difficulty} {random.getrandbits(64)}")
        for sketch in _sketches(kind, difficulty, sizes, random):
            if sketch.is_symmetric():
                continue
            puzzle = sketch.puzzle(kind, difficulty).published()
            # Turning the board can change which of two equal steps is met first.
            placements = PlacementIndex(AreaProblem.of(puzzle))
            if fair_grade(placements, placements.start(), difficulty) is not difficulty:
                continue
            proof = self.verify(puzzle, NO_DEADLINE)
            if faults := proof.faults:
                raise RuntimeError(f"deduction and proof differ: {faults[0]}: {puzzle.to_json()}")
            if len(proof.engines) > 1:
                return puzzle
        return None

    def verify(self, puzzle: TrigonPuzzle, deadline: Deadline) -> Proof:
        from generator.trigon.proving import prove

        return prove(puzzle, deadline)

    def complete(self, problem: TrigonProblem, deadline: Deadline) -> TrigonPuzzle:
        from generator.trigon.proving import count, kind_of

        if not problem.hand:
            raise InputError(phrase("the puzzle has no pieces to lay"))
        solutions, proof = count(problem, deadline)
        if proof.faults:
            raise InputError(phrase("the puzzle is not sound: {fault}", fault=proof.faults[0]))
        answer = {
            "kind": kind_of(problem),
            "solution": solutions[0],
            "difficulty": Difficulty.EXPERT,
            # The outline says what it is a picture of, whatever it was before a setter changed it.
            "picture": "",
        }
        puzzle = TrigonPuzzle(**(dict(problem) | answer)).published()
        return puzzle.model_copy(update={"difficulty": coaching.grade(puzzle, deadline)})

    def flaws(self, draft: TrigonProblem, deadline: Deadline) -> Iterator[Flaw]:
        from generator.trigon.drafting.flaws import flaws

        return flaws(draft, deadline)

    def repairs(self, draft: TrigonProblem, deadline: Deadline) -> Iterator[Repair]:
        from generator.trigon.drafting.repairs import repairs

        return repairs(draft, self.record_of, deadline)

    def grade(self, puzzle: TrigonPuzzle, deadline: Deadline) -> Difficulty:
        # Turning the board can change which of two equal steps is met first.
        return coaching.grade(puzzle.standard(), deadline)

    def explain(self, puzzle: TrigonPuzzle, deadline: Deadline) -> list[Note]:
        return coaching.explanation(puzzle, deadline)

    def hints(
        self, puzzle: TrigonPuzzle, attempt: TrigonAttempt | None, deadline: Deadline
    ) -> list[Note]:
        return coaching.hints(puzzle, attempt.pieces if attempt else (), deadline)

    def answers(self, puzzle: TrigonPuzzle, deadline: Deadline) -> Answers:
        return answers(puzzle, deadline)

    def score(self, puzzle: TrigonPuzzle, deadline: Deadline) -> float:
        return scoring.score(puzzle.standard() if puzzle.as_drawn else puzzle, deadline)

    def warm_up(self) -> None:
        from solver.trigon.coach.inquiry import load_engines
        from solver.trigon.solitaire import solve_solitaire

        import_module("generator.trigon.proving")
        solve_solitaire()
        load_engines()


def _tiling_sizes(request: Request) -> range | None:
    """The sizes of hand that the request asks for, if any. Only a tiling has a choice."""
    pieces, is_large = request.options.get("pieces"), request.variety == LARGE
    if pieces is None and not is_large:
        return None
    if request.tag not in (None, Kind.TILING):
        asked = f"be of the variety {LARGE!r}" if is_large else "have its number of pieces chosen"
        raise InputError(f"only a tiling can {asked}, and the kind asked for is {request.tag!r}")
    if pieces is None:
        return tiling.LARGE_HANDS
    fewest, most = (tiling.LARGE_HANDS if is_large else tiling.HAND_SIZES)[0], tiling.HAND_SIZES[-1]
    if not fewest <= pieces <= most:
        sort = "a large tiling" if is_large else "a tiling"
        raise InputError(f"{sort} has from {fewest} to {most} pieces in hand, not {pieces}")
    return range(pieces, pieces + 1)


def _grades(request: Request) -> list[Difficulty]:
    """Those that the request allows, and that its size of hand can have."""
    grades = [request.difficulty] if request.difficulty else list(Difficulty)
    sizes, most = _tiling_sizes(request), tiling.MOST_IN_AN_EASY_HAND
    if not sizes or sizes[0] <= most:
        return grades
    if grades == [Difficulty.EASY]:
        raise InputError(f"an easy tiling has at most {most} pieces in hand, not {sizes[0]}")
    return [grade for grade in grades if grade is not Difficulty.EASY]


def _sketches(
    kind: Kind, difficulty: Difficulty, sizes: range | None, random: Random
) -> Iterator[Sketch]:
    if kind is Kind.TILING:
        return tiling.sketches(difficulty, sizes or tiling.SMALL_HANDS, random)
    if kind is Kind.FINISH:
        from solver.trigon.solitaire import solve_solitaire

        return finish.sketches(solve_solitaire(random.getrandbits(31)), difficulty, random)
    return small_boards.sketches(kind, difficulty, random)


COMPOSER = TrigonComposer()
