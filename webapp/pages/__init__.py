"""The site's pages: those that every game shares, and each game's own."""

from collections.abc import Iterable
from urllib.parse import quote, urlencode

from flask import Flask, request

from puzzles.games import GAMES
from puzzles.language import phrase
from webapp.books import routes as books
from webapp.branding import register_branding
from webapp.branding.site_file import Branding, read_branding
from webapp.composing import api as composing_api
from webapp.composing import pages as composing
from webapp.games import SITES, MenuEntry, more_games
from webapp.pages import days, discovery, guides, learn, play, practice, scripts, today, wording
from webapp.previews import routes as previews
from webapp.services import services
from webapp.two_player import site as two_player

BOOKS = MenuEntry(
    phrase("Make a book"), "books.form", phrase("Typeset puzzles as a PDF, ready to print."), "book"
)


def register_pages(app: Flask) -> None:
    site_file = app.extensions["trikuan"].settings.site_file
    register_branding(app, read_branding(site_file) if site_file else Branding())
    for pages in (days, today, play, practice, learn, guides, previews, discovery, books, scripts):
        app.register_blueprint(pages.blueprint)
    app.register_blueprint(composing.blueprint)
    app.register_blueprint(composing_api.blueprint)
    app.register_blueprint(today.embed)
    app.register_blueprint(two_player.blueprint)
    for site in SITES.values():
        app.register_blueprint(site.blueprint)
    main_games = [game for game in SITES if game not in more_games()]
    app.jinja_env.globals.update(
        games=GAMES,
        sites=SITES,
        main_games=main_games,
        more_games=more_games(),
        tools=_tools(SITES),
        main_tools=_tools(main_games),
        absolute_url=lambda path: services().absolute_url(path),
        own_address=_own_address,
        module_script=scripts.module_script,
    )
    app.jinja_env.filters.update({write.__name__: write for write in wording.FILTERS})


def _tools(games: Iterable[str]) -> list[MenuEntry]:
    return [*(entry for game in games for entry in SITES[game].menu), BOOKS, composing.COMPOSE]


def _own_address() -> str:
    query = urlencode(list(request.args.items(multi=True)))
    return request.script_root + quote(request.path) + (f"?{query}" if query else "")
