"""The picture in a link's preview. Chat apps and social sites show PNG, but not SVG."""

import json
from pathlib import Path

from flask import Blueprint, Response

from generator.books import fonts
from puzzles.games import GAMES
from puzzles.record import Puzzle
from solver.deadline import Deadline
from webapp.api import UNCHANGING
from webapp.lookup import load_puzzle
from webapp.services import services

LAYOUT = Path(__file__).with_name("preview.typ")
POINTS_PER_INCH = 72

blueprint = Blueprint("previews", __name__)


@blueprint.get("/puzzle/<id>/preview.png")
def preview(id: str) -> Response:
    picture = services().remembered(draw_preview, load_puzzle(id))
    return Response(picture, mimetype="image/png", headers=UNCHANGING)


def draw_preview(puzzle: Puzzle, deadline: Deadline) -> bytes:
    import typst

    card = {
        "game": GAMES[puzzle.game].title,
        "title": puzzle.title(),
        "task": puzzle.task(),
        "difficulty": puzzle.difficulty.capitalize(),
        "picture": puzzle.draw(),
    }
    picture: bytes = typst.compile(
        str(LAYOUT),
        font_paths=[str(fonts.FOLDER)],
        ignore_system_fonts=True,
        sys_inputs={"card": json.dumps(card)},
        format="png",
        ppi=POINTS_PER_INCH,
    )
    return picture
