"""The games that the `generator` layer knows: each has a composer."""

from abc import ABC, abstractmethod
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from random import Random
from typing import Any, Generic, NamedTuple, TypeVar

from generator.findings import Flaw, Proof, Repair
from generator.notes import Answers, Note
from puzzles.arguments import (
    as_choice,
    as_flag,
    as_integer,
    as_keyword,
    as_text,
    unusable,
    warn_of_unknown,
)
from puzzles.errors import InputError
from puzzles.language import Phrase, phrase
from puzzles.record import MIDDLING_SCORE, Difficulty, Problem, Puzzle
from puzzles.registry import Registry
from puzzles.typed import hyphenated
from solver.deadline import NO_DEADLINE, Deadline
from solver.games import GameAttempt, GamePuzzle

GameProblem = TypeVar("GameProblem", bound=Problem)


class RequestOption(NamedTuple):
    """One of a game's own choices for making puzzles."""

    help: str
    choices: range | tuple[str, ...]
    default: str | None = None

    def read(self, value: object, name: str) -> int | str:
        return (as_integer if isinstance(self.choices, range) else as_keyword)(value, name)


@dataclass(frozen=True, init=False)
class Request:
    """Which puzzles to make. What is left open is varied.

    It takes text as the command does. A run refuses it if no puzzle could meet it.
    """

    game: str
    difficulty: Difficulty | None
    #: A theme or a kind: one of the game's tags.
    tag: str | None
    #: Only puzzles that suit the calendar.
    daily: bool
    #: The game's own choices, which its composer declares.
    options: Mapping[str, Any]
    #: One of the game's varieties.
    variety: str | None

    def __init__(
        self,
        game: str,
        difficulty: Difficulty | str | None = None,
        tag: str | None = None,
        daily: bool = False,
        options: Mapping[str, Any] | None = None,
        variety: str | None = None,
    ) -> None:
        game = as_keyword(game, "game")
        vars(self).update(
            game=game,
            difficulty=as_choice(Difficulty, difficulty, "difficulty") if difficulty else None,
            tag=None if tag is None else hyphenated(as_text(tag, "tag")),
            daily=as_flag(daily, "daily"),
            options=_read_options(game, options) if options else {},
            variety=None if variety is None else hyphenated(as_text(variety, "variety")),
        )


def _read_options(game: str, given: object) -> dict[str, Any]:
    if not isinstance(given, Mapping):
        raise unusable(given, "options", "a dictionary")
    known, options = COMPOSERS[game].options(), dict(given)
    for name, value in given.items():
        if name not in known:
            warn_of_unknown("option", name, known, f"of {game} is ignored")
        elif value is not None:
            options[name] = known[name].read(value, name)
    return options


NOT_DAILY = phrase("It does not suit the calendar.")


class Composer(ABC, Generic[GameProblem, GamePuzzle, GameAttempt]):
    """Importing a composer may load engines, so the web process uses one only through a worker.

    Methods with a deadline raise `UndecidedError` when it passes.
    """

    def options(self) -> dict[str, RequestOption]:
        """What a request's `options` may hold. Each is also a flag of `trikuan generate`."""
        return {}

    def check_request(self, request: Request) -> None:
        """Raise `InputError` for a request that no puzzle could meet. Its tag is the game's own."""

    @abstractmethod
    def candidate(self, request: Request, random: Random) -> GamePuzzle | None:
        """One try of a few seconds at most: a proved, published puzzle that meets the request.

        The result depends on the arguments alone, never on the clock or on earlier calls.
        """

    @abstractmethod
    def verify(self, puzzle: GamePuzzle, deadline: Deadline) -> Proof:
        """Prove every claim of the record but its id and grade, from scratch."""

    @abstractmethod
    def complete(self, problem: GameProblem, deadline: Deadline) -> GamePuzzle:
        """The published puzzle that a bare problem states. Raises `InputError` if it is unsound."""

    def flaws(self, draft: Any, deadline: Deadline) -> Iterator[Flaw]:
        """Every flaw of what `Problem.parse_draft` gives, as each is found. None if it is sound."""
        try:
            self.complete(draft, deadline)
        except InputError as error:
            yield Flaw(kind="unsound", text=error.args[0])

    def record_of(self, draft: Any, deadline: Deadline) -> GamePuzzle:
        """The proved puzzle that a draft without flaws states, drawn as the draft is."""
        return self.complete(draft, deadline).drawn_as(draft)

    def repairs(self, draft: Any, deadline: Deadline) -> Iterator[Repair]:
        """Changes that make a flawed draft sound, smallest first, until there are no more."""
        return iter(())

    @abstractmethod
    def explain(self, puzzle: GamePuzzle, deadline: Deadline) -> list[Note]:
        """Why the solution is the solution."""

    @abstractmethod
    def hints(
        self, puzzle: GamePuzzle, attempt: GameAttempt | None, deadline: Deadline
    ) -> list[Note]:
        """Hints for the next step after the attempt so far, gentlest first."""

    def commentary(self, puzzle: GamePuzzle, deadline: Deadline) -> tuple[list[Note], list[Note]]:
        """For print: the first hints but the one that gives the answer, and the explanation."""
        return self.hints(puzzle, None, deadline)[:-1], self.explain(puzzle, deadline)

    def answers(self, puzzle: GamePuzzle, deadline: Deadline) -> Answers:
        """For the answer sheet. Whatever it leaves out costs the player a request."""
        return Answers()

    def grade(self, puzzle: GamePuzzle, deadline: Deadline) -> Difficulty:
        """The grade that a sound puzzle deserves, whatever it states and however it is turned."""
        return puzzle.difficulty

    def why_not_daily(self, puzzle: GamePuzzle, deadline: Deadline) -> Phrase:
        """What keeps a sound puzzle out of the calendar, if `suits_daily` is false."""
        return NOT_DAILY

    def score(self, puzzle: GamePuzzle, deadline: Deadline) -> float:
        """How hard a sound puzzle is among those of its grade, from 0 to 1."""
        return MIDDLING_SCORE

    def warm_up(self) -> None:
        """Load and compile what the other methods need."""


COMPOSERS: Registry[Composer[Any, Any, Any]] = Registry("generator.{game}.composer:COMPOSER")


def explain(puzzle: Puzzle, deadline: Deadline = NO_DEADLINE) -> list[Note]:
    """Why a sound puzzle's solution is the solution, in plain sentences."""
    return COMPOSERS[puzzle.game].explain(puzzle, deadline)
