"""What a composer tells a player: hints, the steps of an explanation, and verdicts."""

from pydantic import Field

from puzzles.language import Phrase
from puzzles.schema import Schema
from solver.games import Judgement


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
