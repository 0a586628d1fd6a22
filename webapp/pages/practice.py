"""Practice, from the open pool alone: a daily puzzle begun in Samoa is still to come in Peru."""

import re
from collections import defaultdict
from collections.abc import Mapping
from dataclasses import dataclass, replace
from random import Random
from typing import Any, Self

from flask import Blueprint, abort, redirect, render_template, request, url_for
from pydantic import Field
from werkzeug import Response

from puzzles.errors import InputError, StoreError
from puzzles.games import GAMES
from puzzles.language import in_a_row, phrase
from puzzles.record import ID_LENGTH, Difficulty
from puzzles.schema import Schema
from puzzles.store import Listed, Pool, Selection
from webapp.lookup import require_game, require_pages
from webapp.openapi import documented
from webapp.services import services

OFFERED = 20
PAGE = 2000
#: The pool is topped up, and a puzzle may be withdrawn.
INDEX_CACHING = {"Cache-Control": "public, max-age=600"}
QUERY = {
    "game": "The game. Without it, the first.",
    "difficulty": "easy, medium, hard or expert. Without it, any.",
    "tag": "One of the game's themes or kinds, or a variety that practice offers. Without it, any.",
}

blueprint = Blueprint("practice", __name__)


class Offer(Schema):
    ids: list[str] = Field(description=f"Up to {OFFERED} matching puzzles, chosen at random.")


class IndexEntry(Schema):
    id: str
    difficulty: Difficulty
    score: float = Field(description="Its place within its grade, from 0 (easiest) to 1.")


class Index(Schema):
    puzzles: list[IndexEntry] = Field(description=f"Up to {PAGE}, in order of id.")
    next: str | None = Field(description="The `after` of the next page, or null on the last.")


class ListEntry(IndexEntry):
    tags: list[str] = Field(description="Its themes or kinds, and a variety that practice offers.")


class GameList(Schema):
    puzzles: list[ListEntry] = Field(description=f"Up to {PAGE}, in order of id.")
    next: str | None = Field(description="The next page's path below /api/v1/, or null.")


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
            tag = game.tag_named(tag, game.practice_tags)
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

    @property
    def selection(self) -> Selection:
        selection = Selection(self.game, self.difficulty, pool=Pool.OPEN)
        if self.tag in GAMES[self.game].tags:
            return replace(selection, tag=self.tag)
        return replace(selection, variety=self.tag)

    def sample(self, count: int) -> list[str]:
        return [puzzle.id for puzzle in services().store.sample(self.selection, count, Random())]

    def may_have_puzzles(self) -> bool:
        """For pages that are worth showing while the store is out of reach."""
        try:
            return bool(self.sample(1))
        except StoreError:
            return True


@blueprint.get("/practice")
@blueprint.get("/practice/<game>")
def choose(game: str | None = None) -> str:
    """The script reads the query too, since a file host or a cache holds one copy of the page."""
    if game:
        require_pages(game)
    choice = Choice.parse(request.args.to_dict() | ({"game": game} if game else {}))
    require_pages(choice.game)
    tags = {name: tag for name, tag in GAMES[choice.game].practice_tags.items() if tag.grades}
    fault = None
    if choice.tag and choice.tag not in tags:
        choice, fault = replace(choice, tag=None), phrase("No such puzzle can be made.")
    grades = tags[choice.tag].grades if choice.tag else GAMES[choice.game].grades
    if choice.difficulty not in (None, *grades):
        choice = replace(choice, difficulty=None)
        fault = phrase("Such puzzles cannot be made at that difficulty, so your level is chosen.")
    return render_template(
        "practice.html",
        choice=choice,
        tags=tags,
        fault=fault,
        has_puzzles=Choice(choice.game).may_have_puzzles(),
    )


@blueprint.get("/practice/next")
def start() -> Response:
    choice = _possible_choice()
    require_pages(choice.game)
    if not (ids := choice.sample(1)):
        abort(404, phrase("No practice puzzle matches that choice."))
    return redirect(url_for("play.puzzle", id=ids[0], **choice.query(), drawn=1))


@blueprint.get("/api/v1/practice")
@documented("Some practice puzzles", reply=Offer, query=QUERY)
def offer() -> tuple[dict[str, Any], dict[str, str]]:
    choice = _possible_choice()
    return Offer(ids=choice.sample(OFFERED)).model_dump(), {"Cache-Control": "no-store"}


@blueprint.get("/api/v1/practice/index")
@documented(
    "A page of all the practice puzzles",
    reply=Index,
    query=QUERY | {"after": "The `next` of the page before. Without it, the first page."},
)
def index() -> tuple[dict[str, Any], dict[str, str]]:
    choice = _possible_choice()
    found, last = _page_of(choice.selection, request.args.get("after", ""))
    page = [IndexEntry(**_entry_fields(each)) for each in found]
    return Index(puzzles=page, next=last).model_dump(), INDEX_CACHING


@blueprint.get("/api/v1/practice/<game>.json")
@documented("The first page of a game's practice puzzles, with their tags", reply=GameList)
def game_list(game: str) -> tuple[dict[str, Any], dict[str, str]]:
    """The same for everyone, so that the browser can choose and the server learns nothing."""
    return later_game_list(game, "")


@blueprint.get("/api/v1/practice/<game>/after-<id>.json")
@documented("A later page of a game's practice puzzles", reply=GameList)
def later_game_list(game: str, id: str) -> tuple[dict[str, Any], dict[str, str]]:
    require_game(game)
    found, last = _page_of(Choice(game).selection, id)
    tags: dict[str, list[str]] = defaultdict(list)
    for tag in GAMES[game].practice_tags:
        tagged = replace(Choice(game, tag=tag).selection, last_id=last)
        for each in services().store.listing(tagged, after=id, limit=PAGE):
            tags[each.id].append(tag)
    page = [ListEntry(**_entry_fields(each), tags=tags[each.id]) for each in found]
    later = last and f"practice/{game}/after-{last}.json"
    return GameList(puzzles=page, next=later).model_dump(), INDEX_CACHING


def _possible_choice() -> Choice:
    """The query's. A grade that the game never has is refused, where the page only says so."""
    choice = Choice.parse(request.args)
    GAMES[choice.game].require_grade(choice.difficulty)
    return choice


def _page_of(selection: Selection, after: str) -> tuple[list[Listed], str | None]:
    """With its last id, if another page follows."""
    if after and not re.fullmatch(f"[0-9a-f]{{{ID_LENGTH}}}", after):
        raise InputError(phrase("{text} is not a puzzle’s id", text=repr(after[:40])))
    found = services().store.listing(selection, after=after, limit=PAGE + 1)
    return found[:PAGE], found[PAGE - 1].id if len(found) > PAGE else None


def _entry_fields(listed: Listed) -> dict[str, Any]:
    return listed._asdict() | {"score": round(listed.score, 3)}
