"""The picture in a link's preview. Chat apps and social sites show PNG, but not SVG."""

import json
from pathlib import Path

from flask import Blueprint, Response

from generator.books import fonts
from puzzles.games import GAMES
from puzzles.language import Language, phrase, said
from puzzles.record import Puzzle
from puzzles.svg import COLOUR
from solver.deadline import Deadline
from webapp.api import UNCHANGING
from webapp.daily import featured_games
from webapp.language import current_language
from webapp.lookup import load_puzzle
from webapp.services import services

LAYOUT = Path(__file__).with_name("preview.typ")
ICON = Path(__file__).parents[1] / "static" / "icon.svg"
POINTS_PER_INCH = 72

blueprint = Blueprint("previews", __name__)


@blueprint.get("/puzzle/<id>/preview.png")
def preview(id: str) -> Response:
    picture = services().remembered(draw_preview, load_puzzle(id), current_language())
    return Response(picture, mimetype="image/png", headers=UNCHANGING)


@blueprint.get("/preview.png")
def site() -> Response:
    """For the pages that show no one puzzle."""
    picture = services().remembered(draw_site_preview, tuple(featured_games()), current_language())
    return Response(picture, mimetype="image/png", headers=UNCHANGING)


def draw_preview(puzzle: Puzzle, language: Language, deadline: Deadline) -> bytes:
    return _draw(
        language,
        labels=[GAMES[puzzle.game].title, puzzle.difficulty.label],
        title=puzzle.title_phrase(),
        task=puzzle.task_phrase(),
        picture=puzzle.draw(COLOUR.in_language(language)),
    )


def draw_site_preview(games: tuple[str, ...], language: Language, deadline: Deadline) -> bytes:
    return _draw(
        language,
        labels=[GAMES[game].title for game in games],
        title=phrase("Daily puzzles"),
        task=phrase("Every one is proved to have one answer."),
        picture=ICON.read_text(encoding="utf-8"),
    )


def _draw(language: Language, **card: object) -> bytes:
    import typst

    picture: bytes = typst.compile(
        str(LAYOUT),
        font_paths=[str(fonts.FOLDER)],
        ignore_system_fonts=True,
        sys_inputs={
            "card": json.dumps(said(card, language)),
            "language": language.tag.partition("-")[0],
        },
        format="png",
        ppi=POINTS_PER_INCH,
    )
    return picture
