"""From a request to a proved "win in N" record, for any two-player game."""

from abc import abstractmethod
from collections.abc import Collection, Iterable, Iterator, Mapping
from itertools import islice
from random import Random
from typing import Any, Generic

from generator.findings import Flaw, Proof, Repair
from generator.games import Composer, Request, RequestOption
from generator.notes import Answers, Note
from generator.two_player.answers import answers
from generator.two_player.coach import Coach
from generator.two_player.explanation import Explanation
from generator.two_player.faults import position_faults, solution_faults, unsound
from generator.two_player.flaws import draft_flaws
from generator.two_player.grading import Grader
from generator.two_player.hints import hints
from generator.two_player.proving import GamePuzzle, Proving
from generator.two_player.repairs import Change, RepairSearch
from generator.two_player.soundness import is_sound, study_of
from generator.two_player.study import Study
from generator.two_player.themes import Themes
from puzzles.errors import InputError, UndecidedError
from puzzles.language import Phrase, listed, phrase
from puzzles.record import Difficulty
from puzzles.two_player.record import (
    LONGEST_WIN,
    TwoPlayerAttempt,
    TwoPlayerDraft,
    TwoPlayerProblem,
)
from puzzles.two_player.rules import GameTurn, Position
from solver.deadline import Deadline
from solver.two_player.analyst import Analyst
from solver.two_player.engine import Engine
from solver.two_player.plain_search import PlainSearch
from solver.two_player.referee import TwoPlayerReferee
from solver.two_player.solver import Solver
from solver.two_player.strategy import LARGEST_STRATEGY

# One candidate's limits, none of which depends on the clock.
_PLAIN_NODES = 500_000
_RECORDS_ATTEMPTED = 8
_LARGEST_STRATEGY = 1500


class TwoPlayerComposer(
    Composer[TwoPlayerProblem, GamePuzzle, TwoPlayerAttempt],
    Generic[Position, GameTurn, GamePuzzle],
):
    """A game sets the four attributes that have no default, and writes `sound_positions`."""

    solver: Solver[Position, GameTurn]
    puzzle_type: type[GamePuzzle]
    themes: Themes
    #: Each N that is made, with how often it is drawn when the request leaves it open.
    shares: Mapping[int, int]
    grader = Grader()
    coach: type[Coach[Position, GameTurn]] = Coach
    proving: type[Proving[Position, GameTurn, GamePuzzle]] = Proving
    #: How far a draft's win is sought. A game that cannot be searched so deep lowers it.
    longest_win = LONGEST_WIN

    @abstractmethod
    def sound_positions(
        self, request: Request, analyst: Analyst[Position, GameTurn], win_in: int, random: Random
    ) -> Iterable[Position]:
        """A few seconds' worth of positions that pass `is_sound`, and are worth showing."""

    def bounded_engine(self, horizon: int) -> Engine[Position]:
        """One for a candidate: new, and limited by nodes."""
        return PlainSearch(self.solver.rules, horizon, _PLAIN_NODES)

    def own_fields(
        self, study: Study[Position, GameTurn], thorough: bool
    ) -> Mapping[str, Any] | Phrase:
        """The fields that the game adds to a record, or why the position cannot have them.

        Unless it must be `thorough`, it may give up early.
        """
        return {}

    def own_flaws(self, position: Position, deadline: Deadline) -> Iterable[Flaw]:
        """A flaw for each reason why `own_fields` would refuse the position."""
        return ()

    def is_slow_to_search(self, position: Position) -> bool:
        """If so, `own_flaws` are sought first, so that a deadline does not lose them."""
        return False

    def changes(self, position: Position) -> Iterable[Change]:
        """The small edits from which repairs are made. Each leaves a position that can be read."""
        return ()

    def is_worth_proving(self, position: Position) -> bool:
        """A quick guess that it has no `own_flaws`. It thins out the repairs of two changes."""
        return True

    def variety_of(self, study: Study[Position, GameTurn]) -> str:
        """The `variety` that the study's record would have."""
        return ""

    def lengths_of(self, variety: str) -> Collection[int]:
        """Those of the `shares` at which the variety is made."""
        return self.shares.keys()

    def longest_win_from(self, position: Position) -> int:
        """`longest_win`, unless the position's rules have a limit of their own."""
        return self.longest_win

    def main_line(
        self, analyst: Analyst[Position, GameTurn], position: Position, win_in: int
    ) -> Study[Position, GameTurn]:
        """The line that a sound position's record gets. A game may choose among `main_lines`."""
        return study_of(analyst, position, win_in)

    def is_worth_showing(self, request: Request, study: Study[Position, GameTurn]) -> bool:
        """Whether to make a puzzle of one of the `sound_positions`, now that its line is known."""
        return True

    def options(self) -> dict[str, RequestOption]:
        lengths = range(min(self.shares), max(self.shares) + 1)
        return {"win_in": RequestOption(f"From {lengths[0]} to {lengths[-1]} moves.", lengths)}

    def check_request(self, request: Request) -> None:
        self.lengths_for(request)

    def lengths_for(self, request: Request) -> list[int]:
        """Every N that could meet the request. Raises `InputError` if there is none."""
        win_in, tag, grade = request.options.get("win_in"), request.tag, request.difficulty
        if win_in is not None and win_in not in self.shares:
            span = f"{min(self.shares)} to {max(self.shares)}"
            raise InputError(f"puzzles are made for a win in {span}, not in {win_in}")
        asked = [win_in] if win_in else list(self.shares)
        lengths = [length for length in asked if tag in (None, *self.themes.possible(length))]
        if not lengths:
            raise InputError(f"a win in {max(asked)} is too short for the theme {tag!r}")
        if variety := request.variety:
            lengths = _among(lengths, self.lengths_of(variety), f"the variety {variety!r}")
        grades = {length: self.grader.possible_grades(length) for length in lengths}
        if fitting := [length for length in lengths if grade in (None, *grades[length])]:
            return self._with_theme(fitting, tag, grade) if tag else fitting
        reached = listed(dict.fromkeys(each for some in grades.values() for each in some), "or")
        raise InputError(f"a win in {listed(lengths, 'or')} is always {reached}, never {grade}")

    def candidate(self, request: Request, random: Random) -> GamePuzzle | None:
        lengths = self.lengths_for(request)
        (win_in,) = random.choices(lengths, [self.shares[length] for length in lengths])
        engine = self.bounded_engine(max(self.solver.horizon, win_in))
        try:
            studies = self._studies(request, Analyst(engine), win_in, random)
            for study in islice(studies, _RECORDS_ATTEMPTED):
                if not isinstance(fields := self.own_fields(study, thorough=False), Phrase):
                    return self._proved(study, fields, _LARGEST_STRATEGY)
        except UndecidedError:
            return None
        return None

    def verify(self, puzzle: GamePuzzle, deadline: Deadline) -> Proof:
        return self.proving(self.themes).prove(self._analyst(puzzle, deadline), puzzle)

    def complete(self, problem: TwoPlayerProblem, deadline: Deadline) -> GamePuzzle:
        return self._completed(problem.position, problem.win_in, deadline)

    def flaws(self, draft: TwoPlayerDraft, deadline: Deadline) -> Iterator[Flaw]:
        # Whichever place reaches these first uses them up.
        own = iter(self.own_flaws(draft.position, deadline))
        if self.is_slow_to_search(draft.position):
            yield from own
        longest = self.longest_win_from(draft.position)
        yield from draft_flaws(self.solver, draft, longest, deadline, before_duals=own)

    def record_of(self, draft: TwoPlayerDraft, deadline: Deadline) -> GamePuzzle:
        position, longest = draft.position, self.longest_win_from(draft.position)
        analyst = self.solver.analyst(position, longest, deadline)
        win_in = draft.win_in or analyst.fastest_win(position, longest) or longest
        return self._completed(position, win_in, deadline).drawn_as(draft)

    def repairs(self, draft: TwoPlayerDraft, deadline: Deadline) -> Iterator[Repair]:
        longest = min(max(self.shares), self.longest_win_from(draft.position))
        engine = self.solver.engine(max(self.solver.horizon, longest, draft.win_in or 0))
        return RepairSearch(self, draft, Analyst(engine, deadline), longest).repairs()

    def grade(self, puzzle: GamePuzzle, deadline: Deadline) -> Difficulty:
        return self.grader.grade(self._study(puzzle.standard(), deadline))

    def explain(self, puzzle: GamePuzzle, deadline: Deadline) -> list[Note]:
        return Explanation(self.coach(self._study(puzzle, deadline)), self.solver.wording).notes()

    def commentary(self, puzzle: GamePuzzle, deadline: Deadline) -> tuple[list[Note], list[Note]]:
        """The first hints but the one that gives the key away, and the explanation.

        Together they cost little more than either does alone.
        """
        coach = self.coach(self._study(puzzle, deadline))
        return [coach.notice(), coach.nudge()], Explanation(coach, self.solver.wording).notes()

    def score(self, puzzle: GamePuzzle, deadline: Deadline) -> float:
        return self.grader.score(self._study(puzzle, deadline), puzzle.difficulty)

    def hints(
        self, puzzle: GamePuzzle, attempt: TwoPlayerAttempt | None, deadline: Deadline
    ) -> list[Note]:
        moves = attempt.moves if attempt else ()
        return hints(self._analyst(puzzle, deadline), puzzle, moves, self.coach)

    def answers(self, puzzle: GamePuzzle, deadline: Deadline) -> Answers:
        referee = TwoPlayerReferee(self.solver)
        return answers(referee, self._analyst(puzzle, deadline), puzzle, self.coach)

    def warm_up(self) -> None:
        self.solver.warm_up()

    def _with_theme(self, lengths: list[int], tag: str, grade: Difficulty | None) -> list[int]:
        """Those that can have one of the theme's grades."""
        own = self.themes.by_name[tag].grades
        wanted = {each for each in own if grade in (None, each)}
        if fitting := [n for n in lengths if wanted.intersection(self.grader.possible_grades(n))]:
            return fitting
        raise InputError(f"the theme {tag!r} is made only in {listed(own, 'or')} puzzles")

    def _analyst(
        self, problem: TwoPlayerProblem, deadline: Deadline
    ) -> Analyst[Position, GameTurn]:
        return self.solver.analyst(problem.position, problem.win_in, deadline)

    def _study(self, puzzle: GamePuzzle, deadline: Deadline) -> Study[Position, GameTurn]:
        if fault := next(solution_faults(puzzle), None):
            raise unsound(fault)
        return Study(self._analyst(puzzle, deadline), puzzle.position, puzzle.main_line())

    def _completed(self, position: Position, win_in: int, deadline: Deadline) -> GamePuzzle:
        canonical = self.solver.rules.canonical(position)
        analyst = self.solver.analyst(position, win_in, deadline)
        if not is_sound(analyst, canonical, win_in):
            faults = position_faults(analyst, position, win_in)
            raise unsound(next(faults, phrase("every main line has a dual")))
        study = self.main_line(analyst, canonical, win_in)
        if isinstance(fields := self.own_fields(study, thorough=True), Phrase):
            raise unsound(fields)
        return self._proved(study, fields, LARGEST_STRATEGY)

    def _studies(
        self, request: Request, analyst: Analyst[Position, GameTurn], win_in: int, random: Random
    ) -> Iterator[Study[Position, GameTurn]]:
        """Those of the sound positions that meet the request, each in its canonical form."""
        for position in self.sound_positions(request, analyst, win_in, random):
            study = self.main_line(analyst, analyst.rules.canonical(position), win_in)
            if request.variety not in (None, self.variety_of(study)):
                continue
            if request.tag and not self.themes.shows(study, request.tag):
                continue
            if request.difficulty not in (None, self.grader.grade(study)):
                continue
            if self.is_worth_showing(request, study):
                yield study

    def _proved(
        self, study: Study[Position, GameTurn], fields: Mapping[str, Any], largest_strategy: int
    ) -> GamePuzzle:
        puzzle = self.puzzle_type.parse(
            {
                "position": study.position,
                "win_in": study.win_in,
                "difficulty": self.grader.grade(study),
                "themes": tuple(self.themes.shown(study)),
                "solution": [turn.text for turn in study.line],
                **fields,
            }
        ).published()
        if (
            faults := self.proving(self.themes)
            .prove(study.analyst, puzzle, largest_strategy)
            .faults
        ):
            raise RuntimeError(f"{puzzle.statement()} failed its proof: {'; '.join(faults)}")
        return puzzle


def _among(lengths: list[int], made: Collection[int], sort: str) -> list[int]:
    """Those at which a sort of puzzle is made. Raises `InputError` if there is none."""
    if fitting := [length for length in lengths if length in made]:
        return fitting
    fault = "short" if max(lengths) < min(made) else "long"
    raise InputError(f"a win in {listed(lengths, 'or')} is too {fault} for {sort}")
