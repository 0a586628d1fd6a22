"""The games that the `generator` layer knows: each has a composer."""

from abc import ABC, abstractmethod
from collections.abc import Mapping
from dataclasses import dataclass, field
from random import Random
from typing import Any, Generic, TypeVar

from pydantic import Field

from puzzles.language import Phrase
from puzzles.record import Difficulty, Problem, Puzzle
from puzzles.registry import Registry
from puzzles.schema import Schema
from solver.deadline import NO_DEADLINE, Deadline
from solver.games import GameAttempt, GamePuzzle

GameProblem = TypeVar("GameProblem", bound=Problem)


@dataclass(frozen=True)
class Request:
    """Which puzzles to make. What is left open is varied."""

    game: str
    difficulty: Difficulty | None = None
    #: A theme or a kind: one of the game's tags.
    tag: str | None = None
    #: Only puzzles that suit the calendar.
    daily: bool = False
    #: The game's own choices, such as Kuan's `win_in` and `source`.
    options: Mapping[str, Any] = field(default_factory=dict)


#: The one fault that an intact store may hold, since the first release imported such puzzles.
EMPTY_HAND = "it has no pieces to lay: the hand is empty"


@dataclass(frozen=True)
class Proof:
    """What verifying found. A puzzle is sound when there is no fault."""

    faults: tuple[str, ...]
    #: The engines that ran, by name.
    engines: tuple[str, ...] = ()


class Note(Schema):
    """One hint, or one step of an explanation."""

    topic: str = Field(description="What the note is about, such as `key`, `try` or a deduction.")
    text: Phrase = Field(description="Plain sentences for a player.")
    cells: tuple[str, ...] = Field(default=(), description="The cells to highlight.")
    moves: tuple[str, ...] = Field(
        default=(),
        description="Kuan: a line from the puzzle's position that shows the point. "
        "Trigon: the pieces that this step lays, each like `red:p15,q15`.",
    )
    pieces: tuple[str, ...] = Field(
        default=(),
        description="The pieces that the note names, so that a board can point them out. "
        "Kuan: `red` or `blue`. Trigon: a colour and a piece of the hand, like `red I4`.",
    )


class Composer(ABC, Generic[GameProblem, GamePuzzle, GameAttempt]):
    """Importing a composer may load engines, so the web process uses one only through a worker.

    Methods with a deadline raise `UndecidedError` when it passes.
    """

    def check_request(self, request: Request) -> None:
        """Raise `InputError`, saying why, for a request that no puzzle could meet."""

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

    @abstractmethod
    def explain(self, puzzle: GamePuzzle, deadline: Deadline) -> list[Note]:
        """Why the solution is the solution."""

    @abstractmethod
    def hints(
        self, puzzle: GamePuzzle, attempt: GameAttempt | None, deadline: Deadline
    ) -> list[Note]:
        """Hints for the next step after the attempt so far, gentlest first."""

    def warm_up(self) -> None:
        """Load and compile what the other methods need."""


COMPOSERS: Registry[Composer[Any, Any, Any]] = Registry("generator.{game}.composer:COMPOSER")


def explain(puzzle: Puzzle, deadline: Deadline = NO_DEADLINE) -> list[Note]:
    """Why a sound puzzle's solution is the solution, in plain sentences."""
    return COMPOSERS[puzzle.game].explain(puzzle, deadline)
