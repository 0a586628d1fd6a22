"""From a spec to a plan, with its fonts and its cover's picture read and checked."""

import math
from dataclasses import replace

from generator.books.customs import site_in
from generator.books.drawings import INCH, MM
from generator.books.fonts import NAME_A_FONT, SANS, find_fonts, require_printable
from generator.books.games import PAGES
from generator.books.paper import SIZES, home_paper
from generator.books.planning.kdp import Printing
from generator.books.planning.plan import AuthorText, CoverDesign, Design, Essay, Form, Plan, Wanted
from generator.books.planning.requests import prose_of, wanted_by
from generator.books.planning.spec import Spec
from generator.books.planning.typefaces import find_typeface
from generator.books.planning.volumes import volume_colours
from puzzles.error_places import at_place
from puzzles.errors import InputError
from puzzles.language import Language, Phrase, phrase

_LINE_KEYS = ("title", "subtitle", "author", "publisher", "series", "site")


def plan_book(
    spec: Spec,
    language: Language | None = None,
    *,
    with_cover: bool = True,
    font_advice: Phrase = NAME_A_FONT,
    form: Form = Form.BOOK,
) -> Plan:
    """`language` overrides the spec's. `font_advice` ends the error for a character that cannot
    be printed."""
    if language:
        spec = spec.model_copy(update={"language": language.tag})
    design, wanted = _design(spec), wanted_by(spec, form)
    require_printable(_printed_text(spec), design.fonts, font_advice)
    if form is Form.MATS:
        _require_side(spec, wanted)
    cover = _cover(spec, with_cover)
    return Plan(wanted, _author_text(spec), design, cover, _printing(spec, wanted), form)


def _design(spec: Spec) -> Design:
    body, body_fonts = find_typeface(
        spec.body_font or spec.style.body_face.family, "body_font", with_emphasis=True
    )
    heading, heading_fonts = find_typeface(
        spec.heading_font or SANS.family, "heading_font", with_emphasis=False
    )
    return Design(
        replace(spec.style, own_body_face=body, heading_face=heading),
        tuple(dict.fromkeys((*find_fonts(spec.fonts), *body_fonts, *heading_fonts))),
        spec.per_page,
        spec.pages,
        spec.extras,
        spec.techniques,
        home_paper(SIZES[spec.sheet_size or spec.size]),
        spec.side_mm and spec.side_mm * MM,
    )


def _author_text(spec: Spec) -> AuthorText:
    typed = {key: getattr(spec, key) for key in (*_LINE_KEYS, "year", "isbn", "volume")}
    typed["site"] = site_in(spec.site, spec.style.language)
    return AuthorText(
        **typed,
        introduction=prose_of(spec, "introduction", spec.introduction),
        back_cover=prose_of(spec, "back_cover", spec.back_cover),
        back_pages=tuple(
            Essay(page.title, prose_of(spec, f"back_pages[{index}].text", page.text, page.markdown))
            for index, page in enumerate(spec.back_pages)
        ),
    )


def _require_side(spec: Spec, wanted: Wanted) -> None:
    guides = [guide for each in wanted.requests if (guide := PAGES[each.game].mat_guide)]
    if not guides:
        raise InputError(phrase("mats are for Trigon, and none of these puzzles is of that game"))
    if not spec.side_mm:
        fault = phrase(
            "mats need the size of your pieces. {measuring}", measuring=guides[0].measuring
        )
        raise InputError(at_place("side_mm", fault))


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
        own_spine=spec.spine_width and spec.spine_width * INCH,
        is_in_japan=spec.style.customs.is_japanese,
    )


def _printed_text(spec: Spec) -> dict[str, str]:
    texts = {key: getattr(spec, key) for key in (*_LINE_KEYS, "introduction", "back_cover")}
    for table, keys in (("chapters", ("title", "introduction")), ("back_pages", ("title", "text"))):
        for index, entry in enumerate(getattr(spec, table)):
            texts |= {f"{table}[{index}].{key}": getattr(entry, key) for key in keys}
    return texts


def _cover(spec: Spec, with_photograph: bool) -> CoverDesign:
    colour, accent = volume_colours(spec.volume or 1)
    if "cover_colour" in spec.model_fields_set:
        colour = spec.cover_colour
    if not (spec.cover_image and with_photograph):
        return CoverDesign(colour, accent, None)
    from generator.books.planning.photographs import cover_photograph

    return CoverDesign(colour, accent, cover_photograph(spec.cover_image, spec.style, colour))
