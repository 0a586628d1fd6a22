"""Each game's rules, and the page of the player's own progress."""

from flask import Blueprint, render_template

from puzzles.record import Difficulty
from webapp.lookup import require_game

blueprint = Blueprint("guides", __name__)


@blueprint.get("/rules/<game>")
def rules(game: str) -> str:
    require_game(game)
    return render_template("rules.html", game=game)


@blueprint.get("/progress")
def progress() -> str:
    return render_template("progress.html", difficulties=list(Difficulty))
