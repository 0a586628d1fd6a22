"""What a two-player game tells the core: the moves of a position, and what each leads to.

A position is seen from the side of the player to move, and `str()` writes it. A move is all that
a player chooses before the other is to move, in however many steps. A turn is a move with its
result. Where a move has several results, as an attack on a hidden piece has, the mover's opponent
chooses among them.
"""

from abc import ABC, abstractmethod
from collections.abc import Hashable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from enum import StrEnum
from itertools import takewhile
from typing import Any, Generic, Protocol, TypeVar

from puzzles.errors import IllegalMoveError, InputError
from puzzles.language import Phrase, phrase
from puzzles.typed import squeezed

#: Hashable, and written by `str()`.
Move = Any
Position = TypeVar("Position", bound=Hashable)


class Result(StrEnum):
    """How a game ends for one of its players."""

    WIN = "win"
    DRAW = "draw"
    LOSS = "loss"

    @property
    def for_opponent(self) -> "Result":
        return {Result.WIN: Result.LOSS, Result.LOSS: Result.WIN}.get(self, self)


class Turn(Protocol):
    @property
    def move(self) -> Move: ...

    @property
    def after(self) -> Any:
        """The position, from the side of the other player."""

    @property
    def result(self) -> Result | None:
        """For the player who made the turn, if it has ended the game."""

    @property
    def gain(self) -> int:
        """How much it takes. People look first at the turns that take most."""

    @property
    def text(self) -> str:
        """The move's notation, with an ending that tells apart the results of one move."""


GameTurn = TypeVar("GameTurn", bound=Turn)


@dataclass(frozen=True, slots=True)
class SimpleTurn(Generic[Position]):
    """A `Turn` for a game that has nothing to add to it."""

    move: Move
    after: Position
    result: Result | None = None
    gain: int = 0
    ending: str = ""

    @property
    def text(self) -> str:
        return f"{self.move}{self.ending}"


class Symmetry(Protocol):
    """A way to turn, mirror or recolour a game that leaves it the same game."""

    def position(self, position: Any) -> Any: ...

    def move(self, move: Any) -> Any:
        """Takes and gives a turn as a record holds it."""


class Rules(ABC, Generic[Position, GameTurn]):
    """A game writes the first three methods. The others follow from them, or are optional."""

    #: All of them, the one that changes nothing included, if there is any other.
    symmetries: Sequence[Symmetry] = ()
    #: Whether a move means the same whoever makes it. If not, the opponent's gives none away.
    shares_moves = True

    @abstractmethod
    def parse_position(self, text: str) -> Position:
        """Raises `InputError` for one that is malformed, or in which the game is over."""

    @abstractmethod
    def moves(self, position: Position) -> Sequence[Move]:
        """At least one, in a fixed order. A player who must pass has the move `pass`."""

    @abstractmethod
    def turns(self, position: Position, move: Move) -> Sequence[GameTurn]:
        """What a legal move leads to: one turn, or several for the opponent to choose from."""

    def why_no_win(self, position: Position) -> Phrase | None:
        """Why "win in N" cannot be asked of a position that other questions can use."""
        return None

    def cells(self, move: Move) -> Sequence[str]:
        """What a board marks to point the move out."""
        return ()

    def idea(self, turn: GameTurn) -> Hashable:
        """Turns with the same idea count as one in every test of soundness."""
        idea: Hashable = turn.move
        return idea

    def is_doubtful(self, turn: GameTurn) -> bool:
        """Whether it rests on a guess at the rules. Searches count it, but no example shows it."""
        return False

    def before_doubt(self, line: Iterable[GameTurn]) -> list[GameTurn]:
        """As much of a line as an example may show."""
        return list(takewhile(lambda turn: not self.is_doubtful(turn), line))

    def after_a_pass(self, position: Position) -> Position | None:
        """The position with the other player to move, which shows what they threaten."""
        return None

    def turns_written(self, position: Position, written: Move) -> Sequence[GameTurn]:
        """The turn with this notation, or all the turns of the move that has it."""
        wanted = squeezed(written)
        for move in self.moves(position):
            if not wanted.startswith(name := squeezed(move)):
                continue
            turns = self.turns(position, move)
            if found := [turn for turn in turns if wanted in (name, squeezed(turn.text))]:
                return found
        raise IllegalMoveError(phrase("{move} is not a legal move here", move=str(written)[:40]))

    def each_position(self, text: str, source: str) -> Iterator[Position]:
        """The positions of a file that has one to a line, and comments after `#`."""
        lines = [line.partition("#")[0].strip(" \t\ufeff") for line in text.splitlines()]
        if not any(lines):
            raise InputError(f"{source} holds no position")
        for number, line in enumerate(lines, 1):
            try:
                yield from [self.parse_position(line)] if line else []
            except InputError as error:
                raise InputError(f"{source}, line {number}: {error}") from error

    def wins_in_one(self, turn: GameTurn) -> bool:
        """Whether the turn wins, by itself or because every reply loses."""
        if turn.result:
            return turn.result is Result.WIN
        replies = (self.turns(turn.after, move) for move in self.moves(turn.after))
        return all(any(reply.result is Result.LOSS for reply in each) for each in replies)

    def winning_moves(self, position: Position) -> list[Move]:
        """The wins in one. A game may have a quicker way to find them."""
        moves = self.moves(position)
        return [move for move in moves if all(map(self.wins_in_one, self.turns(position, move)))]

    def gain(self, position: Position, move: Move) -> int:
        """The least that the move takes. A game may have a quicker way to find it."""
        return min(turn.gain for turn in self.turns(position, move))

    def clutter(self, position: Position, move: Move) -> int:
        """How much the move does that is beside the point. Of equal moves, the least is shown."""
        return 0

    def alike(self, move: Move, other: Move) -> bool:
        """Whether showing one move would point at the other."""
        return move == other or not set(self.cells(move)).isdisjoint(self.cells(other))

    def repeats(self, turn: GameTurn, secret: GameTurn) -> bool:
        """Whether showing a turn from later in the game would be showing the secret one."""
        return bool(turn.move == secret.move)

    def symmetries_from(self, position: Position, to: Position | None = None) -> Iterable[Symmetry]:
        """Those that might give it the other position, or else its least notation.

        A game with too many `symmetries` to try them all writes this in their place.
        """
        return self.symmetries

    def canonical_symmetry(self, position: Position) -> Symmetry | None:
        """The one that gives the position its least notation."""
        ways = self.symmetries_from(position)
        return min(ways, key=lambda each: str(each.position(position)), default=None)

    def canonical(self, position: Position) -> Position:
        symmetry = self.canonical_symmetry(position)
        return symmetry.position(position) if symmetry else position

    def next_turns(
        self, position: Position, line: Sequence[GameTurn], written: Move
    ) -> Sequence[GameTurn]:
        """As `turns_written`, after a line from the position."""
        if not line:
            return self.turns_written(position, written)
        if (last := line[-1]).result:
            raise IllegalMoveError(
                phrase(
                    "{move} is illegal: the game ended with {last}", move=written, last=last.text
                )
            )
        return self.turns_written(last.after, written)

    def play_line(self, position: Position, written: Iterable[Move]) -> list[GameTurn]:
        """Play both sides' turns as they are written."""
        line: list[GameTurn] = []
        for each in written:
            turn, *others = self.next_turns(position, line, each)
            if others:
                raise IllegalMoveError(
                    phrase("{move} needs its result, as in {example}", move=each, example=turn.text)
                )
            line.append(turn)
        return line
