"""The API behind Mancala's analysis page. It values single pits, since a turn can sow many."""

from contextlib import suppress
from typing import Any

from flask import Blueprint
from pydantic import Field

from puzzles.errors import IllegalMoveError, InputError, UndecidedError
from puzzles.language import phrase
from puzzles.mancala.board import Variant
from puzzles.mancala.position import Position
from puzzles.mancala.reading import read_move
from puzzles.mancala.rules import play
from puzzles.mancala.sowing import legal_pits
from puzzles.schema import is_empty
from solver.mancala.two_player import SOLVER
from webapp.mancala import analysis_jobs as jobs
from webapp.openapi import documented
from webapp.pools import SHORT_SECONDS
from webapp.request_body import json_body
from webapp.services import services
from webapp.two_player.api import MOST_MOVES, Analysis, Question, Reply, as_number

#: The endgame database of the site's workers.
ENDGAME_SEEDS = 16

blueprint = Blueprint("analysis", __name__, url_prefix="/api/v1/mancala")


class MancalaQuestion(Question):
    earlier: tuple[str, ...] = Field(
        default=(),
        max_length=MOST_MOVES,
        description="In Oware, the positions since the last capture, oldest first, each from the "
        "side of its own mover. Repeating one ends the game.",
    )


class PitsWanted(MancalaQuestion):
    moves: tuple[str, ...] | None = Field(
        default=None, max_length=MOST_MOVES, description="Pits, from 1 to 6. Without it, every pit."
    )


class TurnWanted(MancalaQuestion):
    suggest: bool = Field(default=False, description="Whether to guess if nothing is proved.")


class PitValues(Analysis):
    values: dict[str, int | None] = Field(
        description="For the mover, by the pit that is sown first. Kalah: their final store less "
        "the opponent's, with best play to the very end. Avalanche: the most that the turn adds to "
        "their store. Oware: +n wins in n moves, −n loses in n, 0 draws, and with null neither "
        "side wins within the horizon."
    )


class MancalaReply(Reply):
    move: str | None = Field(default=None, description="A whole turn that is proved best.")
    suggestion: str | None = Field(
        default=None,
        exclude_if=is_empty,
        description="If undecided, and asked for: a whole turn that looks good, but is unproved.",
    )


@blueprint.post("/analysis")
@documented("Exact values of Mancala pits, a batch at a time", body=PitsWanted, reply=PitValues)
def analyse() -> dict[str, Any]:
    question = PitsWanted.parse(json_body())
    position = _position(question)
    pits = _pits(position, question.moves)
    values: dict[int, int | None] = {}
    if pits:
        with suppress(UndecidedError):
            values = _values(position, pits)
    return PitValues(
        status="decided" if values or not pits else "undecided",
        position=str(position),
        values={str(pit): values[pit] for pit in sorted(values)},
        pending=tuple(str(pit) for pit in pits if pit not in values),
        horizon=SOLVER.horizon if None in values.values() else None,
    ).model_dump()


@blueprint.post("/reply")
@documented("The best turn in Mancala, or a suggestion", body=TurnWanted, reply=MancalaReply)
def reply() -> dict[str, Any]:
    question = TurnWanted.parse(json_body())
    arguments = _position(question), question.suggest, ENDGAME_SEEDS
    try:
        move, is_proved = services().solvers.run(jobs.choose, *arguments, seconds=SHORT_SECONDS)
    except UndecidedError:
        return MancalaReply(status="undecided").model_dump()
    if is_proved:
        return MancalaReply(status="decided", move=move).model_dump()
    return MancalaReply(status="undecided", suggestion=move).model_dump()


def _values(position: Position, pits: tuple[int, ...]) -> dict[int, int | None]:
    run = services().solvers.run
    found = run(jobs.value_pits, position, pits, ENDGAME_SEEDS, seconds=SHORT_SECONDS)
    return {pit: each if isinstance(each, int) else as_number(each) for pit, each in found.items()}


def _position(question: MancalaQuestion) -> Position:
    present = Position(question.position)
    try:
        past = [Position(text) for text in question.earlier]
    except InputError as fault:
        raise InputError(phrase("in an earlier position, {reason}", reason=fault)) from fault
    if past and any(each.variant is not Variant.OWARE for each in (present, *past)):
        raise InputError(phrase("earlier positions count only in Oware"))
    position = Position(present.variant, present.seeds, tuple(each.seeds for each in past))
    if position.is_repeated:
        raise InputError(phrase("the position has come round again, so the game is over"))
    return position


def _pits(position: Position, written: tuple[str, ...] | None) -> tuple[int, ...]:
    """One that cannot be sown is refused here, before it takes a worker's time."""
    legal = legal_pits(position.variant, position.seeds)
    if written is None:
        return tuple(legal)
    pits = []
    for text in dict.fromkeys(written):
        pit, *later = read_move(text)
        if later:
            raise IllegalMoveError(
                phrase("{move} is several sowings: ask about one pit", move=text[:20])
            )
        if pit not in legal:
            play(position, [pit])  # It raises the error that names the rule.
        pits.append(pit)
    return tuple(dict.fromkeys(pits))
