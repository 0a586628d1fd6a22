"""What Trigon's routes ask of the workers."""

from pydantic import Field

from puzzles.language import Phrase, joined, phrase
from puzzles.schema import Schema
from puzzles.trigon.checking.replay import Replay
from puzzles.trigon.pieces import Colour
from puzzles.trigon.transcript import Transcript
from solver.deadline import Deadline


class NamedPiece(Schema):
    colour: Colour
    cells: str = Field(description="Named as in the file, even on the three-player board.")


class Finish(Schema):
    possible: bool = Field(description="Whether every piece that is left can still be laid.")
    message: Phrase = Field(description="The answer, and any reason, in words for a player.")
    pieces: tuple[NamedPiece, ...] = Field(description="One way to do it, in the order of play.")


def finish(game: Transcript, deadline: Deadline) -> Finish:
    # The web process imports this module, and must not load the solvers with it.
    from solver.trigon.completion import complete

    completion = complete(game, deadline=deadline)
    if completion.solution is None:
        message = joined(phrase("It cannot be finished."), completion.reason)
        return Finish(possible=False, message=message, pieces=())
    laid = set(Replay(game).position.placements)
    pieces = tuple(
        NamedPiece(colour=placement.colour, cells=game.variant.format_cells(placement.cells))
        for placement in completion.solution
        if placement not in laid
    )
    message = (
        phrase("It can be finished: here is one way.")
        if pieces
        else phrase("It is finished already.")
    )
    return Finish(possible=True, message=message, pieces=pieces)
