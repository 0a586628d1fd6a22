"""What is printed at home for the real game: challenge cards, and mats."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import chain, islice

from generator.books.context import QUIET, BuildContext
from generator.books.customs import site_in
from generator.books.games import LadderCard
from generator.books.layout import cards, mats
from generator.books.layout.ladder_cards import ladder_sides
from generator.books.layout.manuscript import Manuscript
from generator.books.paper import Style, home_paper
from generator.books.writing.answers import AnswerSection
from generator.books.writing.compositor import Interior
from generator.books.writing.typesetting import Part, typesetter_with

_SIDES_IN_A_PART = 32
_MATS_IN_A_PART = 24
_ACTUAL_SIZE = {"PrintScaling": "None"}
_BOTH_SIDES = _ACTUAL_SIZE | {"Duplex": "DuplexFlipLongEdge"}


def make_cards(manuscript: Manuscript, context: BuildContext = QUIET) -> Interior:
    style = cards.card_style(manuscript.style)
    sides, parts = chain.from_iterable(cards.card_sheets(manuscript)), list[Part]()
    total = len(manuscript.puzzles)
    with (
        typesetter_with(manuscript.plan.design.fonts, total) as typesetter,
        context.progress("Typesetting", total) as show,
    ):
        while some := list(islice(sides, _SIDES_IN_A_PART)):
            data, start = cards.card_fields(manuscript, some), len(parts) * _SIDES_IN_A_PART
            parts.append(typesetter.part("cards", data, style, start + 1))
            show(min((start + len(some)) // 2 * cards.PER_SHEET, total))
    return _bound(parts, _BOTH_SIDES)


def make_ladder_cards(rungs: Sequence[LadderCard], style: Style, site: str = "") -> Interior:
    """With a `site`, each card has a QR code that leads to its challenge there."""
    paper, style = home_paper(style.trim), cards.card_style(style)
    sides = ladder_sides(rungs, style, site_in(site, style.language).rstrip("/"))
    data = cards.deck_fields(sides, paper, style)
    with typesetter_with(()) as typesetter:
        return _bound([typesetter.part("cards", data, style)], _BOTH_SIDES)


def make_mats(manuscript: Manuscript, context: BuildContext = QUIET) -> Interior:
    """A sheet of advice, the mats, and their solutions."""
    manuscript = on_home_paper(manuscript)
    style, entries = manuscript.style, mats.mat_entries(manuscript)
    frame, parts = mats.frame_fields(manuscript), list[Part]()
    with typesetter_with(manuscript.plan.design.fonts, len(entries)) as typesetter:
        for start in range(0, len(entries), _MATS_IN_A_PART):
            context.deadline.check()
            some = entries[start : start + _MATS_IN_A_PART]
            data = frame | {
                "guide": None if parts else mats.guide_fields(manuscript),
                "sheets": [each for entry in some for each in mats.mat_sheets(manuscript, entry)],
            }
            parts.append(typesetter.part("mats", data, style, parts[-1].next_page if parts else 1))
        explained = list(map(manuscript.explained, entries))
        solutions = AnswerSection("solution", manuscript, explained, typesetter, refers_back=False)
        parts += [job() for job in solutions.jobs(style, {}, parts[-1].next_page)]
    return _bound(parts, _ACTUAL_SIZE | {"Duplex": "Simplex"})


def on_home_paper(manuscript: Manuscript) -> Manuscript:
    style = manuscript.style
    loose = replace(style, trim=manuscript.plan.design.sheet, large_print=False, for_print=False)
    return manuscript.styled(loose)


def _bound(parts: list[Part], printing: dict[str, str]) -> Interior:
    from generator.books.writing.binding import bind

    return Interior(bind(parts, bookmarks=False, printing=printing), parts[-1].next_page - 1)
