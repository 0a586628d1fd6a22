"""Trigon's pages, and what its templates may call."""

from flask import render_template

from puzzles.trigon.formats.reading import MAX_BYTES
from puzzles.trigon.pieces import Colour
from puzzles.trigon.record import TASKS
from puzzles.trigon.variants import VARIANTS
from webapp.games import GameSite, MenuEntry, game_blueprint
from webapp.trigon import api, teaching
from webapp.trigon.play_areas import play_area_for, replay_area, whole_game_area

blueprint = game_blueprint("trigon", __name__)
blueprint.register_blueprint(api.blueprint)


@blueprint.app_template_global()
def trigon() -> dict[str, object]:
    return {
        "play_area_for": play_area_for,
        "colours": list(Colour),
        "tasks": TASKS,
        "teaching": teaching,
    }


@blueprint.get("/check")
def check() -> str:
    replays = {variant.name: replay_area(variant) for variant in VARIANTS}
    return render_template(
        "trigon/check.html", entry=whole_game_area(), replays=replays, max_bytes=MAX_BYTES
    )


@blueprint.get("/solitaire")
def solitaire() -> str:
    return render_template("trigon/solitaire.html", game=whole_game_area(), max_bytes=MAX_BYTES)


SITE = GameSite(
    blueprint,
    tagline="Fit pieces made of triangles so that each colour meets itself only at points.",
    menu=(
        MenuEntry(
            "Trigon solitaire", "trigon.solitaire", "Lay all 88 pieces on one board.", "hexagon"
        ),
        MenuEntry(
            "Check a Trigon game", "trigon.check", "From a file, or from your real board.", "tick"
        ),
    ),
)
