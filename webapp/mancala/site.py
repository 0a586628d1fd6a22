"""Mancala's part of the site."""

from dataclasses import replace

from puzzles.language import phrase
from puzzles.mancala.board import Variant
from puzzles.mancala.position import start
from webapp.mancala import pictures
from webapp.two_player.site import two_player_site

SITE = two_player_site(
    "mancala",
    __name__,
    tagline=phrase("Sow seeds from pit to pit, count ahead, and fill your store first."),
    example=str(start(Variant.KALAH)),
)
SITE = replace(SITE, thumbnail=pictures.thumbnail)
for helper in (pictures.board, pictures.diagram, pictures.rows):
    SITE.blueprint.add_app_template_global(helper, f"mancala_{helper.__name__}")
