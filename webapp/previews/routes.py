"""The addresses of the previews."""

from flask import Blueprint, Response

from webapp.api import UNCHANGING
from webapp.branding import current_branding
from webapp.daily import featured_games
from webapp.languages.current import current_language
from webapp.lookup import load_puzzle
from webapp.previews.drawing import Look, draw_preview, draw_site_preview
from webapp.services import services

blueprint = Blueprint("previews", __name__)


@blueprint.get("/puzzle/<id>/preview.png")
def preview(id: str) -> Response:
    picture = services().remembered(draw_preview, load_puzzle(id), _look())
    return Response(picture, mimetype="image/png", headers=UNCHANGING)


@blueprint.get("/preview.png")
def site() -> Response:
    """For the pages that show no one puzzle."""
    games, logo = tuple(featured_games()), current_branding().icons.get(512)
    picture = services().remembered(draw_site_preview, games, logo, _look())
    return Response(picture, mimetype="image/png", headers=UNCHANGING)


def _look() -> Look:
    branding = current_branding()
    return Look(current_language(), branding.name, branding.light_accent)
