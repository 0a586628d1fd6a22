"""What a browser fetches in order to install the site and keep it."""

from functools import cache
from pathlib import Path

from flask import Blueprint, Response, jsonify, render_template, request, url_for

from puzzles.language import phrase
from webapp.branding import current_branding
from webapp.languages.current import current_language
from webapp.languages.prefixes import site_root
from webapp.offline.declaration import offline_declaration
from webapp.offline.stock import stock_list

#: `--page` of `tokens.css`.
PAGE_COLOUR = "#faf6ee"
ICON_SIZES = (192, 512)

blueprint = Blueprint(
    "offline",
    __name__,
    template_folder="templates",
    static_folder="static",
    static_url_path="/offline/static",
)
blueprint.add_app_template_global(offline_declaration)


@blueprint.after_request
def _revalidate(reply: Response) -> Response:
    """A device asks for these after every page, in case there is a new release."""
    if "Cache-Control" not in reply.headers:
        reply.cache_control.no_cache = True
        reply.add_etag()
        reply.make_conditional(request)
    return reply


@blueprint.get("/manifest.webmanifest")
def manifest() -> Response:
    """Every language installs the same app, which opens in that language."""
    root, name = f"{site_root()}/", current_branding().name
    icons = [
        {"src": url_for("branding.icon", size=size), "sizes": f"{size}x{size}", "type": "image/png"}
        for size in ICON_SIZES
    ]
    reply = jsonify(
        id=root,
        name=name,
        short_name=name,
        description=phrase("Daily puzzles, every one proved"),
        lang=current_language().tag,
        start_url=url_for("days.home"),
        scope=root,
        display="standalone",
        theme_color=current_branding().light_accent,
        background_color=PAGE_COLOUR,
        icons=icons,
    )
    reply.mimetype = "application/manifest+json"
    return reply


@blueprint.get("/service-worker.js")
def service_worker() -> Response:
    """At the site's root, since a worker sees only the addresses below its own."""
    return Response(_worker_source(), mimetype="text/javascript")


@blueprint.get("/offline/stock.json")
def stock() -> Response:
    return jsonify(stock_list())


@blueprint.get("/offline")
def unavailable() -> str:
    """The worker shows it in place of a page that it cannot get."""
    return render_template("offline/unavailable.html")


@cache
def _worker_source() -> str:
    """One plain script, because not every browser runs modules in a service worker."""
    files = sorted(Path(__file__).with_name("worker").glob("*.js"))
    return "\n".join(['"use strict";', *(file.read_text(encoding="utf-8") for file in files)])
