"""The composing page. A game has one if it supplies `templates/GAME/compose.html`."""

from functools import partial
from typing import Any

from flask import abort, current_app, render_template, request
from jinja2 import TemplateNotFound

from puzzles.byline import MOST_CHARACTERS, Byline
from puzzles.errors import InputError
from puzzles.games import GAMES
from puzzles.language import phrase
from puzzles.links import read_token
from webapp.games import SITES, MenuEntry, game_blueprint
from webapp.lookup import require_pages

TEMPLATE = "compose.html"
COMPOSE = MenuEntry(
    phrase("Compose a puzzle"),
    "composing.page",
    phrase("Set up your own, have it proved, and share it."),
    "edit",
)

blueprint = game_blueprint("composing", __name__)


@blueprint.app_template_global()
def composable_games() -> list[str]:
    return [game for game in SITES if _exists(SITES[game].template(TEMPLATE))]


@blueprint.get("/compose")
@blueprint.get("/compose/<game>")
def page(game: str | None = None) -> tuple[str, int]:
    offered = composable_games()
    require_pages(game := game or offered[0])
    if game not in offered:
        abort(404, phrase("{game} cannot be composed on this site.", game=GAMES[game].title))
    template = SITES[game].template(TEMPLATE)
    render = partial(render_template, template, game=GAMES[game], most_characters=MOST_CHARACTERS)
    try:
        return render(linked=_linked(game)), 200
    except InputError as fault:
        return render(fault=phrase("that link cannot be opened: {reason}", reason=fault)), 400


def _linked(game: str) -> dict[str, Any] | None:
    """The puzzle that the address asks to edit, as the page's script keeps a setter's work."""
    if not (token := request.args.get("problem")):
        return None
    problem, byline = read_token(token)
    if problem.game != game:
        title = GAMES[problem.game].title
        raise InputError(phrase("the link's problem is one of {game}", game=title))
    return {"draft": problem.model_dump(mode="json"), **(byline or Byline())._asdict()}


def _exists(template: str) -> bool:
    try:
        current_app.jinja_env.get_template(template)
    except TemplateNotFound:
        return False
    return True
