"""From a spec to a plan, with its fonts and its cover's picture read and checked."""

import math
from dataclasses import fields, replace

from generator.books.fonts import NAME_A_FONT, find_fonts, require_printable
from generator.books.planning.kdp import Printing
from generator.books.planning.plan import (
    AuthorText,
    ChapterRequest,
    CoverDesign,
    Design,
    Plan,
    Wanted,
)
from generator.books.planning.spec import Spec
from puzzles.language import ENGLISH, Language, Phrase

#: What a spec that names no games means. Another game here would change its puzzles.
USUAL_GAMES = ("kuan", "trigon")

_PRINTED_KEYS = ("title", "subtitle", "author", "publisher", "introduction", "back_cover", "site")


def plan_book(
    spec: Spec,
    language: Language = ENGLISH,
    *,
    with_cover: bool = True,
    font_advice: Phrase = NAME_A_FONT,
) -> Plan:
    """`font_advice` ends the error for a character that cannot be printed."""
    fonts = tuple(find_fonts(spec.fonts))
    require_printable(_printed_text(spec), fonts, font_advice)
    style, wanted = replace(spec.style, language=language), _wanted(spec)
    return Plan(
        wanted,
        AuthorText(**{field.name: getattr(spec, field.name) for field in fields(AuthorText)}),
        Design(style, fonts, spec.per_page, spec.pages, spec.extras),
        CoverDesign(spec.cover_colour, _photograph(spec) if with_cover else None),
        _printing(spec, wanted),
    )


def _wanted(spec: Spec) -> Wanted:
    chapters = tuple(ChapterRequest(**dict(chapter)) for chapter in spec.chapters)
    games = dict.fromkeys(spec.games or USUAL_GAMES)
    return Wanted(
        requests=chapters or tuple(ChapterRequest(game, spec.difficulty) for game in games),
        has_own_chapters=bool(chapters),
        total=spec.count,
        pages=spec.pages,
        seed=spec.seed,
        records=spec.records,
        exclude=spec.exclude,
    )


def _printing(spec: Spec, wanted: Wanted) -> Printing:
    stated = wanted.total or sum(request.count or 0 for request in wanted.requests)
    return Printing(
        is_wanted=spec.print,
        size=spec.size,
        paper=spec.paper,
        colour=spec.colour,
        colour_ink=spec.colour_ink,
        pages=spec.pages,
        fewest_pages=math.ceil(stated / spec.most_per_page),
    )


def _printed_text(spec: Spec) -> dict[str, str]:
    titles = {f"chapters[{index}].title": each.title for index, each in enumerate(spec.chapters)}
    return {key: getattr(spec, key) for key in _PRINTED_KEYS} | titles


def _photograph(spec: Spec) -> str | None:
    if not spec.cover_image:
        return None
    from generator.books.planning.photographs import cover_photograph

    return cover_photograph(spec.cover_image, spec.style, spec.cover_colour)
