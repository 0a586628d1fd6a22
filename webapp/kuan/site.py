"""Kuan's part of the site."""

from functools import partial

from flask import render_template, request

from puzzles.errors import InputError
from puzzles.kuan.notation import parse_position
from puzzles.kuan.rules import START
from webapp.games import GameSite, MenuEntry, game_blueprint
from webapp.kuan import pictures
from webapp.two_player.api import analysis_api

#: Where the analysis page opens: a middle game that is valued in a moment.
EXAMPLE = ".b..r/...r./..r../b..rr/b.rr. 1r5b 2r2b"

blueprint = game_blueprint("kuan", __name__)
blueprint.register_blueprint(analysis_api("kuan"))
for helper in (pictures.board, pictures.diagram, pictures.rows, pictures.stone):
    blueprint.add_app_template_global(helper, f"kuan_{helper.__name__}")


@blueprint.get("/analyse")
def analyse() -> tuple[str, int]:
    typed = request.args.get("position") or EXAMPLE
    turn = "opponent" if request.args.get("turn") == "opponent" else "you"
    page = partial(render_template, "kuan/analyse.html", turn=turn)
    try:
        return page(position=parse_position(typed)), 200
    except InputError as fault:
        return page(position=START, typed=typed, fault=fault), 400


SITE = GameSite(
    blueprint,
    tagline="Two colours, and nobody owns either. Pincer stones, drain the other stock, or line "
    "up five.",
    menu=(
        MenuEntry(
            "Analyse Kuan",
            "kuan.analyse",
            "See every move’s exact value, or play against perfect defence.",
            "search",
        ),
    ),
)
