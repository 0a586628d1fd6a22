"""The games that the `generator` layer knows: each has a composer."""

from abc import ABC, abstractmethod
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from random import Random
from typing import Any, Generic, NamedTuple, TypeVar

from pydantic import Field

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
from puzzles.schema import Schema, is_empty
from puzzles.svg import for_notebook
from puzzles.typed import hyphenated
from solver.deadline import NO_DEADLINE, Deadline
from solver.games import GameAttempt, GamePuzzle, Judgement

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


#: The one fault that an intact store may hold, since the first release imported such puzzles.
EMPTY_HAND = "it has no pieces to lay: the hand is empty"

NOT_DAILY = phrase("It does not suit the calendar.")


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
        description="In a two-player game, a line from the puzzle's position that shows the point. "
        "Trigon: the pieces that this step lays, each like `red:p15,q15`.",
    )
    pieces: tuple[str, ...] = Field(
        default=(),
        description="The pieces that the note names, so that a board can point them out. "
        "Kuan: `red` or `blue`. Trigon: a colour and a piece of the hand, like `red I4`.",
    )
    supposed: tuple[str, ...] = Field(
        default=(),
        description="Trigon: pieces that the note only supposes to be laid, written like `moves`. "
        "They are drawn with this note alone.",
    )


class Answers(Schema):
    """What a player can be told while solving. Each key is a `Referee.key_of` an attempt."""

    verdicts: dict[str, Judgement] = Field(
        default={}, description="By attempt: what the attempt route answers."
    )
    hints: dict[str, list[Note]] = Field(
        default={}, description="By attempt: what the hint route answers, gentlest first."
    )
    steps: list[list[Note]] = Field(
        default=[],
        description="Trigon: for each step of the solution, brief hints that hold whichever "
        "later steps have been made already.",
    )


class Flaw(Schema):
    """One reason why a setter's draft is not a sound puzzle."""

    kind: str = Field(description="Such as `second-key`, `dual` or `other-solution`.")
    text: Phrase = Field(description="Plain sentences for a setter.")
    cells: tuple[str, ...] = Field(default=(), description="The cells to highlight.")
    moves: tuple[str, ...] = Field(
        default=(),
        description="In a two-player game, a line from the draft's position that shows the flaw. "
        "Trigon: a whole solution, each piece like `red:p15,q15`.",
    )
    after: int | None = Field(
        default=None, exclude_if=is_empty, description="A dual comes after so many of `moves`."
    )
    choices: tuple[str, ...] = Field(
        default=(), exclude_if=is_empty, description="A dual's equally fast moves."
    )


class Repair(NamedTuple):
    """A small change to a draft, with the proved puzzle that it makes, drawn as the draft is."""

    #: Such as `stone-moved` or `hole-added`. Several changes are joined by `+`.
    kind: str
    text: Phrase
    #: The cells that differ from the draft's.
    cells: tuple[str, ...]
    puzzle: Puzzle

    def __repr__(self) -> str:
        return f"<Repair {self.kind}: {self.text}>"

    def _repr_svg_(self) -> str:
        return for_notebook(self.puzzle.draw(marked=self.cells), self.text)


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
