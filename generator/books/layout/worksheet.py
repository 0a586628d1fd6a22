"""A sheet to hand out, with its answers on a page of their own."""

import math
from collections.abc import Sequence
from dataclasses import replace
from itertools import combinations
from typing import Any

from generator.books.games import Paragraph
from generator.books.layout.answers import solution_rows
from generator.books.layout.grids import GRIDS, Page, fits, page_fields, paginate
from generator.books.layout.manuscript import Entry, Manuscript
from generator.books.layout.typography import breakable, lines_of
from generator.books.paper import Style
from puzzles.games import GAMES
from puzzles.language import Phrase, phrase, phrase_in

_TITLE_AND_NAME_EMS = 5.4
_RULES_SIZE = 1.15
_ANSWERS_SHARE = 0.16
_MOST_GROWTH = 2.2


def worksheet_fields(manuscript: Manuscript) -> dict[str, Any]:
    """Unless the plan gives a count, puzzles that would need a second sheet are left off."""
    plan, style, entries = manuscript.plan, manuscript.style, manuscript.all_entries
    if not (plan.wanted.total or plan.wanted.has_own_chapters):
        entries = _one_sheet(manuscript)
    rules, author = _rules(manuscript, entries), plan.author_text.author
    title = plan.author_text.title or manuscript.say(_usual_title(entries))
    per_page = plan.design.per_page or max(GRIDS)
    pages = paginate(entries, style, per_page, _heading_height(rules, style))
    return {
        "title": breakable(title),
        "answers-title": breakable(manuscript.say(phrase("Answers: {title}", title=title))),
        "author": author,
        "byline": breakable(author),
        "rules": [paragraph._asdict() for paragraph in rules],
        "rules-size": _RULES_SIZE * style.small,
        "pages": [page_fields(page, style) for page in pages],
        "solutions": _answers(entries, style),
    }


def _games(entries: Sequence[Entry]) -> list[str]:
    return list(dict.fromkeys(entry.puzzle.game for entry in entries))


def _usual_title(entries: Sequence[Entry]) -> Phrase:
    game, *others = _games(entries)
    if others:
        return phrase("Puzzle worksheet")
    return phrase("{game} worksheet", game=GAMES[game].title)


def _rules(manuscript: Manuscript, entries: Sequence[Entry]) -> list[Paragraph]:
    rules = []
    for game in _games(entries):
        lead = phrase_in("before a game’s short rules", "{game}.", game=GAMES[game].title)
        own = [entry.puzzle for entry in entries if entry.puzzle.game == game]
        text = manuscript.polished(manuscript.pages(game).for_puzzles(own).short_rules())
        rules.append(Paragraph(text, manuscript.say(lead)))
    return rules


def _heading_height(rules: Sequence[Paragraph], style: Style) -> float:
    size, width = _RULES_SIZE * style.small, style.text.width
    lines = sum(lines_of(f"{lead}  {text}", width, size, style) + 0.5 for text, lead in rules)
    return _TITLE_AND_NAME_EMS * style.em + (1.2 + style.extra_leading) * size * lines


def _one_sheet(manuscript: Manuscript) -> list[Entry]:
    """As many of the puzzles as fit below the heading, from as many games as can be."""
    entries, style = manuscript.all_entries, manuscript.style

    def fit(chosen: Sequence[Entry]) -> bool:
        return fits(Page(chosen, _heading_height(_rules(manuscript, chosen), style)), style)

    best = max(
        filter(fit, (chosen for count in GRIDS for chosen in combinations(entries, count))),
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
