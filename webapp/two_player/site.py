"""A two-player game's part of the site, made from the pages that all such games share."""

from functools import partial

from flask import Blueprint, render_template, request

from puzzles.errors import InputError
from puzzles.games import GAMES
from puzzles.language import Phrase, phrase
from webapp.games import GameSite, MenuEntry, game_blueprint
from webapp.two_player.api import analysis_api

#: The shared scripts, styles and templates.
blueprint = game_blueprint("two_player", __name__)


def two_player_site(
    game: str,
    module: str,
    *,
    tagline: Phrase,
    example: str,
    empty: str | None = None,
    draft: str | None = None,
    analysis_path: str | None = None,
    api: Blueprint | None = None,
    summary: Phrase | None = None,
) -> GameSite:
    """Beside `module` lie the files that `GameSite` lists, and these:

    templates/GAME/analyse.html   extends `two_player/analyse.html`
    static/analyse.js             calls `startAnalysis` (see `static/analysis-contract.js`)
    templates/GAME/compose.html   extends `two_player/compose.html`
    static/compose.js             calls `startTwoPlayerComposing`

    Its `play.html` extends `two_player/play.html`. The analysis page opens on `example`. In place
    of a position that it cannot draw, it shows `empty` if there is one. The composing page opens on
    `draft`, or failing that on `example`.

    A game whose values are not lengths of wins brings its own `api`, with the same two routes, and
    a `summary` of its analysis page.
    """
    own = game_blueprint(game, module)
    own.register_blueprint(api or analysis_api(game))

    @own.get(analysis_path or f"/{game}/analyse")
    def analyse() -> tuple[str, int]:
        parse = GAMES[game].rules.parse_position
        typed = request.args.get("position") or example
        turn = "opponent" if request.args.get("turn") == "opponent" else "you"
        page = partial(render_template, f"{game}/analyse.html", game=GAMES[game], turn=turn)
        try:
            return page(position=parse(typed)), 200
        except InputError as fault:
            return page(position=parse(empty or example), typed=typed, fault=fault), 400

    entry = MenuEntry(
        phrase("Analyse {game}", game=GAMES[game].title),
        f"{game}.analyse",
        summary or phrase("See every move’s exact value, or play against perfect defence."),
        "search",
    )
    return GameSite(own, tagline, (entry,), family=blueprint.name, example=draft or example)
