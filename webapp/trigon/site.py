"""Trigon's pages, and what its templates may call."""

from dataclasses import replace
from io import BytesIO

from flask import Response, abort, render_template, request, send_file, url_for

from generator.books.planning.spec import Spec
from puzzles.errors import InputError
from puzzles.language import as_sentence, phrase
from puzzles.trigon.formats import photo
from puzzles.trigon.formats.reading import MAX_BYTES
from puzzles.trigon.ladder import Challenge, challenge_named, challenges
from puzzles.trigon.nicknames import COLOUR_LABELS
from puzzles.trigon.variants import VARIANTS
from webapp.books.papers import worksheet_papers
from webapp.games import GameSite, MenuEntry, game_blueprint
from webapp.languages.current import current_language
from webapp.services import services
from webapp.trigon import api, ladder, teaching
from webapp.trigon.example_draft import EXAMPLE_DRAFT
from webapp.trigon.names import NAMES
from webapp.trigon.play_areas import play_area_for, replay_area, whole_game_area

blueprint = game_blueprint("trigon", __name__)
blueprint.register_blueprint(api.blueprint)


@blueprint.app_template_global()
def trigon() -> dict[str, object]:
    return {
        "play_area_for": play_area_for,
        "whole_game_area": whole_game_area,
        "example_draft": EXAMPLE_DRAFT,
        "colours": COLOUR_LABELS,
        "names": NAMES,
        "teaching": teaching,
        "ladder_stages": ladder.stages,
    }


@blueprint.get("/check")
def check() -> str:
    replays = {variant.name: replay_area(variant) for variant in VARIANTS}
    return render_template(
        "trigon/check.html",
        entry=whole_game_area(),
        replays=replays,
        max_bytes=MAX_BYTES,
        photo_limits={"bytes": photo.MAX_BYTES, "pixels": photo.MAX_PIXELS},
        challenge=_asked_challenge(),
    )


@blueprint.get("/solitaire")
def solitaire() -> tuple[str, dict[str, str]]:
    challenge = _asked_challenge() or challenges()[-1]
    page = render_template(
        "trigon/solitaire.html",
        challenge=challenge,
        rungs=challenges(),
        game=ladder.play_area(challenge.id),
        locator=ladder.locator(challenge.id),
        colours={colour: COLOUR_LABELS[colour] for colour in challenge.colours},
        papers=worksheet_papers(request.accept_languages),
        max_bytes=MAX_BYTES,
    )
    return page, {"Vary": "Accept-Language"}


@blueprint.get("/solitaire/cards.pdf")
def ladder_cards() -> Response:
    names = (challenge.id,) if (challenge := _asked_challenge()) else ()
    spec = Spec.parse({"size": request.args.get("size", "a4"), "colour": True})
    style = replace(spec.style, language=current_language())
    site = services().absolute_url(url_for("days.home"))
    pdf = services().remembered(ladder.cards_pdf, names, style, site)
    return send_file(BytesIO(pdf), download_name=f"trikuan-{names[0] if names else 'ladder'}.pdf")


def _asked_challenge() -> Challenge | None:
    name = request.args.get("challenge")
    try:
        return challenge_named(name) if name else None
    except InputError as error:
        abort(404, as_sentence(str(error)))


def _solitaire_pages() -> list[str]:
    names = (None, *(challenge.id for challenge in challenges()))
    return [url_for("trigon.solitaire", challenge=name) for name in names]


SITE = GameSite(
    blueprint,
    tagline=phrase("Fit pieces made of triangles so that each colour meets itself only at points."),
    menu=(
        MenuEntry(
            phrase("Trigon solitaire"),
            "trigon.solitaire",
            phrase("Lay all 88 pieces on one board."),
            "hexagon",
            needs_server=False,
        ),
        MenuEntry(
            phrase("Check a Trigon game"),
            "trigon.check",
            phrase("From a file, or from your real board."),
            "tick",
        ),
    ),
    offline_pages=_solitaire_pages,
)
