"""What Trigon's routes ask of the workers.

The web process imports this module, and must not load the engines with it.
"""

from collections.abc import Iterable

from pydantic import Field

from puzzles.language import Phrase, joined, phrase
from puzzles.schema import Schema
from puzzles.trigon.checking.replay import Replay
from puzzles.trigon.formats.photo import Spot
from puzzles.trigon.pieces import Colour, Placement
from puzzles.trigon.record import Solution, TrigonProblem
from puzzles.trigon.transcript import Transcript
from puzzles.trigon.variants import Variant
from solver.deadline import Deadline
from solver.trigon.coach.advice import Advice, Finishable


class NamedPiece(Schema):
    colour: Colour
    cells: str = Field(description="Named as in the file, even on the three-player board.")


class Finish(Schema):
    possible: bool = Field(description="Whether every piece that is left can still be laid.")
    message: Phrase = Field(description="The answer, and any reason, in words for a player.")
    pieces: tuple[NamedPiece, ...] = Field(description="One way to do it, in the order of play.")


class LastFinishable(Schema):
    moves: int = Field(description="How many of the game's first moves to keep.")
    solution: tuple[NamedPiece, ...] = Field(description="A whole solution that begins with them.")


class Repair(Schema):
    finishable: Finishable = Field(description="Of the position as it stands. `no` is proved.")
    message: Phrase = Field(description="What is known, and any reason, in words for a player.")
    lift: tuple[NamedPiece, ...] = Field(description="Empty if no laid piece need move.")
    solution: tuple[NamedPiece, ...] = Field(
        description="A whole solution in a legal order of play, with the pieces that stay first. "
        "For a challenge, the pieces of its hand."
    )
    last_finishable: LastFinishable | None = Field(
        description="The longest opening for which a finish was found. Null if the moves have no "
        "order, or if nothing is lifted."
    )


def read_photo(
    content: bytes,
    corners: tuple[Spot, ...] | None,
    problem: TrigonProblem | None,
    deadline: Deadline,
) -> Transcript:
    from solver.trigon.photo import reader

    return reader.read_photo(content, corners, problem, deadline)


def shrink_photo(content: bytes, deadline: Deadline) -> bytes:
    from solver.trigon.photo.decoding import shrunk_jpeg

    deadline.check()
    return shrunk_jpeg(content)


def finish(game: Transcript, deadline: Deadline) -> Finish:
    from solver.trigon.completion import complete

    completion = complete(game, deadline=deadline)
    if completion.solution is None:
        message = joined(phrase("It cannot be finished."), completion.reason)
        return Finish(possible=False, message=message, pieces=())
    laid = set(Replay(game).position.placements)
    pieces = _named((piece for piece in completion.solution if piece not in laid), game.variant)
    message = (
        phrase("It can be finished: here is one way.")
        if pieces
        else phrase("It is finished already.")
    )
    return Finish(possible=True, message=message, pieces=pieces)


def repair_game(game: Transcript, plan: Solution, deadline: Deadline) -> Repair:
    from solver.trigon.coach.games import coach_game

    return _as_repair(coach_game(game, deadline, plan=plan), game.variant)


def repair_challenge(
    problem: TrigonProblem, known: Solution, game: Transcript, plan: Solution, deadline: Deadline
) -> Repair:
    from solver.trigon.coach.games import coach_puzzle

    advice = coach_puzzle(problem, game, deadline, known=known, plan=plan)
    return _as_repair(advice, game.variant)


def _as_repair(advice: Advice, variant: Variant) -> Repair:
    opening = advice.last_finishable
    return Repair(
        finishable=advice.finishable,
        message=advice.message,
        lift=_named(advice.lift, variant),
        solution=_named(advice.solution, variant),
        last_finishable=LastFinishable(
            moves=opening.moves, solution=_named(opening.solution, variant)
        )
        if opening
        else None,
    )


def _named(pieces: Iterable[Placement], variant: Variant) -> tuple[NamedPiece, ...]:
    return tuple(
        NamedPiece(colour=colour, cells=variant.format_cells(cells)) for colour, cells in pieces
    )
