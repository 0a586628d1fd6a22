"""Turn order, which the checker mentions but never faults."""

from collections.abc import Iterator

from puzzles.language import (
    Phrase,
    phrase,
)
from puzzles.trigon.nicknames import COLOUR_NAMES
from puzzles.trigon.pieces import Colour
from puzzles.trigon.rules import Position
from puzzles.trigon.transcript import Move, Transcript, Turn

_MOVES_NAMED = 3


def turn_notes(transcript: Transcript, positions: list[Position]) -> Iterator[Phrase]:
    """`positions` are those before each legal move."""
    for count, (number, mover, due) in enumerate(_out_of_turn(transcript, positions)):
        if count == _MOVES_NAMED:
            yield phrase(
                "More moves are out of turn. That is no fault: it cannot change what fits."
            )
            return
        yield phrase(
            "Move {number} by {colour} is out of turn: {next_colour} was next, and could move.",
            number=str(number),
            colour=COLOUR_NAMES[mover],
            next_colour=COLOUR_NAMES[due],
        )


def _out_of_turn(
    transcript: Transcript, positions: list[Position]
) -> Iterator[tuple[int, Colour, Colour]]:
    variant = transcript.variant
    before_moves = enumerate(positions, 1)
    due: Colour | None = Colour.BLUE
    blocked: set[Colour] = set()
    for step in transcript.steps:
        if isinstance(step, Turn):
            due = step.colour
        elif not isinstance(step, Move):
            due, blocked = None, set()
        elif before := next(before_moves, None):
            (number, position), mover = before, step.placement.colour
            while due and due is not mover:
                if due not in blocked and position.can_move(due):
                    yield number, mover, due
                    break
                blocked.add(due)
                due = variant.colour_after(due)
            due = variant.colour_after(mover)
