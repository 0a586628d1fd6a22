"""Kuan's part of the site."""

from puzzles.kuan.rules import START
from puzzles.language import phrase
from webapp.kuan import pictures
from webapp.two_player.site import two_player_site

#: Where the analysis page opens: a middle game that is valued in a moment.
EXAMPLE = ".b..r/...r./..r../b..rr/b.rr. 1r5b 2r2b"
#: Where the composing page opens: a sound win in 2.
DRAFT = "....b/rrbbr/..r../bbr.r/...r. 2r2b 1r3b"

SITE = two_player_site(
    "kuan",
    __name__,
    tagline=phrase(
        "Two colours, and nobody owns either. Pincer stones, drain the other stock, "
        "or line up five."
    ),
    example=EXAMPLE,
    draft=DRAFT,
    empty=str(START),
    analysis_path="/analyse",
)
for helper in (pictures.board, pictures.diagram, pictures.rows, pictures.stone):
    SITE.blueprint.add_app_template_global(helper, f"kuan_{helper.__name__}")
