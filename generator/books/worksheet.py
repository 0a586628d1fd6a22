"""A sheet to hand out, with its answers on a page of their own."""

import math
from collections.abc import Sequence
from dataclasses import replace
from itertools import combinations
from typing import Any

from generator.books.cards import GRIDS, Page, fits, lines_of, page_fields, paginate
from generator.books.fonts import Font
from generator.books.games import PAGES, Paragraph
from generator.books.manuscript import Entry, Manuscript
from generator.books.paper import Style
from generator.books.passages import breakable, solution_rows
from generator.books.typesetting import typeset
from puzzles.games import GAMES

USUAL_COUNT = 4

_TITLE_AND_NAME_EMS = 5.4
_RULES_SIZE = 1.15
_ANSWERS_SHARE = 0.16
_MOST_GROWTH = 2.2


def make_worksheet(
    manuscript: Manuscript, fonts: Sequence[Font] = (), *, dots_per_inch: int | None = None
) -> bytes:
    """Unless the spec gives a count, puzzles that would need a second sheet are left off."""
    spec, style = manuscript.spec, manuscript.spec.style
    entries = manuscript.all_entries
    if not (spec.count or spec.chapters):
        entries = _one_sheet(entries, style)
    rules, heading = _rules(entries), _heading_height(entries, style)
    game, *other_games = _games(entries)
    usual_title = "Puzzle worksheet" if other_games else f"{GAMES[game].title} worksheet"
    pages = paginate(entries, style, spec.per_page or max(GRIDS), heading)
    data = {
        "title": breakable(spec.title or usual_title),
        "author": spec.author,
        "byline": breakable(spec.author),
        "rules": [paragraph._asdict() for paragraph in rules],
        "rules-size": _RULES_SIZE * style.small,
        "pages": [page_fields(page, style) for page in pages],
        "solutions": _answers(entries, style),
    }
    return typeset("worksheet", data, style, fonts, dots_per_inch=dots_per_inch)


def _games(entries: Sequence[Entry]) -> list[str]:
    return list(dict.fromkeys(entry.puzzle.game for entry in entries))


def _rules(entries: Sequence[Entry]) -> list[Paragraph]:
    games = _games(entries)
    return [Paragraph(PAGES[game].short_rules(), f"{GAMES[game].title}.") for game in games]


def _heading_height(entries: Sequence[Entry], style: Style) -> float:
    size, width = _RULES_SIZE * style.small, style.text.width
    lines = sum(lines_of(f"{lead}  {text}", width, size) + 0.5 for text, lead in _rules(entries))
    return _TITLE_AND_NAME_EMS * style.em + 1.2 * size * lines


def _one_sheet(entries: list[Entry], style: Style) -> list[Entry]:
    """As many of the puzzles as fit below the heading, from as many games as can be."""
    choices = (chosen for count in GRIDS for chosen in combinations(entries, count))
    best = max(
        (chosen for chosen in choices if fits(Page(chosen, _heading_height(chosen, style)), style)),
        key=lambda chosen: (len(_games(chosen)), len(chosen)),
        default=entries[:1],
    )
    return [replace(entry, number=number) for number, entry in enumerate(best, 1)]


def _answers(entries: list[Entry], style: Style) -> list[list[dict[str, Any]]]:
    """A few answers have a page to themselves, so their diagrams grow to use it."""
    drawings = [drawing for entry in entries for drawing in entry.solution.drawings]
    area = sum(each.width * each.height * (each.least or each.most) ** 2 for each in drawings)
    room = _ANSWERS_SHARE * style.text.width * style.text.height
    growth = min(max(math.sqrt(room / max(area, 1)) / style.enlargement, 1), _MOST_GROWTH)

    def grown(entry: Entry) -> Entry:
        larger = [
            replace(each, least=growth * each.least, most=growth * each.most)
            for each in entry.solution.drawings
        ]
        return replace(entry, solution=replace(entry.solution, drawings=larger))

    return solution_rows(list(map(grown, entries)), style)
