"""Mancala's part of the site."""

from dataclasses import replace

from puzzles.language import phrase
from puzzles.mancala.board import Variant, seeds_to_win
from puzzles.mancala.position import start
from webapp.mancala import analysis_api, pictures
from webapp.two_player.site import two_player_site

#: Where the composing page opens: a sound win in 2.
DRAFT = "kalah 2,0,4,1,1,2/17 1,3,2,2,0,0/13"

SITE = two_player_site(
    "mancala",
    __name__,
    tagline=phrase("Sow seeds from pit to pit, count ahead, and fill your store first."),
    example=str(start(Variant.KALAH)),
    draft=DRAFT,
    api=analysis_api.blueprint,
    summary=phrase("Type in a board and see what each pit is worth, or play against the solver."),
)
SITE = replace(SITE, thumbnail=pictures.thumbnail)
SITE.blueprint.add_app_template_global(Variant, "mancala_variants")
for helper in (pictures.board, pictures.diagram, pictures.rows, seeds_to_win):
    SITE.blueprint.add_app_template_global(helper, f"mancala_{helper.__name__}")
