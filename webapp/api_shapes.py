"""The shapes of the puzzle API, put together from whichever games are registered."""

import operator
from collections.abc import Callable
from datetime import date
from functools import cache, reduce
from typing import Any

from pydantic import BaseModel, Field, create_model

from generator.notes import Answers, Note
from puzzles.games import GAMES, Game
from puzzles.language import Phrase
from puzzles.schema import Schema


class HintLevel(Schema):
    level: int = Field(default=1, ge=1, description="1 is the gentlest. Past the last, the last.")


class Hint(Note):
    level: int
    levels: int = Field(description="How many hints there are for this step.")


class LessonLink(Schema):
    name: str
    title: Phrase
    summary: Phrase
    link: str = Field(description="The path of the lesson's page.")


class Health(Schema):
    status: str = Field(description="ok, or degraded while a daily game lacks a current puzzle.")
    days_in_stock: int = Field(description="The days from today on that each daily game can fill.")
    days_in_stock_by_game: dict[str, int]


def public_puzzle() -> Any:
    return _any_game(_public_model)


def daily() -> Any:
    games: dict[str, Any] = {game.name: (_public_model(game), None) for game in GAMES.values()}
    return create_model("Daily", date=date, **games)


def attempt() -> Any:
    return _any_game(lambda game: game.attempt)


def hint_request() -> Any:
    return _any_game(
        lambda game: create_model(f"{game.title}HintRequest", __base__=(game.attempt, HintLevel))
    )


@cache
def solution() -> Any:
    return create_model(
        "Solution",
        puzzle=_any_game(lambda game: game.puzzle),
        explanation=list[Note],
        tags=list[str],
        lesson=(LessonLink | None, Field(description="The lesson that the puzzle needs, if any.")),
    )


def sheet() -> Any:
    whole = Field(description="Null, and the tables empty, if the sheet could not be made in time.")
    return create_model("Sheet", __base__=Answers, solution=(solution() | None, whole))


def _any_game(model_of: Callable[[Game], Any]) -> Any:
    return reduce(operator.or_, map(model_of, GAMES.values()))


def _public_model(game: Game) -> type[BaseModel]:
    fields: dict[str, Any] = {
        name: (field.annotation, field)
        for name, field in game.puzzle.model_fields.items()
        if (field.serialization_alias or name) in game.public_fields
    }
    return create_model(f"Public{game.title}Puzzle", **fields)
