"""Practice, from the open pool alone: a daily puzzle begun in Samoa is still to come in Peru."""

from collections.abc import Mapping
from dataclasses import dataclass
from random import Random
from typing import Any, Self

from flask import Blueprint, abort, redirect, render_template, request, url_for
from pydantic import Field
from werkzeug import Response

from puzzles.errors import InputError, StoreError
from puzzles.games import GAMES
from puzzles.language import in_a_row, phrase
from puzzles.record import Difficulty
from puzzles.schema import Schema
from puzzles.store import Pool, Selection
from webapp.lookup import require_pages
from webapp.openapi import documented
from webapp.services import services

OFFERED = 20
QUERY = {
    "game": "The game. Without it, the first.",
    "difficulty": "easy, medium, hard or expert. Without it, any.",
    "tag": "One of the game's themes or kinds. Without it, any.",
}

blueprint = Blueprint("practice", __name__)


class Offer(Schema):
    ids: list[str] = Field(description=f"Up to {OFFERED} matching puzzles, chosen at random.")


@dataclass(frozen=True)
class Choice:
    game: str
    difficulty: Difficulty | None = None
    tag: str | None = None

    @classmethod
    def parse(cls, query: Mapping[str, str]) -> Self:
        """A tag may also go by the game's own word for it, as in `theme=five`."""
        asked = {name: value.strip().lower() for name, value in query.items() if value.strip()}
        game = GAMES[asked.get("game", next(iter(GAMES)))]
        if tag := asked.get("tag", asked.get(game.tag_noun.field)):
            tag = game.tag_named(tag)
        grade = asked.get("difficulty")
        if grade and grade not in list(Difficulty):
            raise InputError(
                phrase(
                    "there is no difficulty {name}: choose from {names}",
                    name=repr(grade[:40]),
                    names=in_a_row(*Difficulty),
                )
            )
        return cls(game.name, Difficulty(grade) if grade else None, tag)

    def query(self) -> dict[str, Any]:
        return {"game": self.game, "difficulty": self.difficulty, "tag": self.tag}

    def sample(self, count: int) -> list[str]:
        selection = Selection(self.game, self.difficulty, self.tag, Pool.OPEN)
        return [puzzle.id for puzzle in services().store.sample(selection, count, Random())]

    def may_have_puzzles(self) -> bool:
        """For pages that are worth showing while the store is out of reach."""
        try:
            return bool(self.sample(1))
        except StoreError:
            return True


@blueprint.get("/practice")
def choose() -> str:
    choice = Choice.parse(request.args)
    require_pages(choice.game)
    return render_template(
        "practice.html",
        choice=choice,
        difficulties=list(Difficulty),
        has_puzzles=Choice(choice.game).may_have_puzzles(),
    )


@blueprint.get("/practice/next")
def start() -> Response:
    choice = Choice.parse(request.args)
    require_pages(choice.game)
    if not (ids := choice.sample(1)):
        abort(404, phrase("No practice puzzle matches that choice."))
    return redirect(url_for("play.puzzle", id=ids[0], **choice.query()))


@blueprint.get("/api/v1/practice")
@documented("Some practice puzzles", reply=Offer, query=QUERY)
def offer() -> tuple[dict[str, Any], dict[str, str]]:
    ids = Choice.parse(request.args).sample(OFFERED)
    return Offer(ids=ids).model_dump(), {"Cache-Control": "no-store"}
