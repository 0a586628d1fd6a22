"""Challenge cards, four to a sheet, with each solution behind its puzzle."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import chain, islice
from typing import Any

from generator.books.drawings import MM, Drawing, Figure, Room, best_fit
from generator.books.games import Cut, Paragraph, Passage, Use
from generator.books.layout.grids import figure_room, slot_fields
from generator.books.layout.manuscript import Entry, Manuscript
from generator.books.layout.passages import height_of, paragraph_fields
from generator.books.layout.typography import breakable
from generator.books.paper import Style
from puzzles.games import GAMES
from puzzles.language import phrase

Fields = dict[str, Any]
#: One side of a sheet, row by row.
Side = list[Fields | None]

#: Four of these leave a home printer its margins on A4 and on Letter alike.
CARD = Room(90 * MM, 126 * MM)
COLUMNS, ROWS = 2, 2
PER_SHEET = COLUMNS * ROWS

#: Two sides are never printed quite in register, so nothing stands nearer to a cut.
_PADDING = 5 * MM
INSIDE = Room(CARD.width - 2 * _PADDING, CARD.height - 2 * _PADDING)
_BACK_HEAD = 30
_CUTS = (Cut.NONE, Cut.WORDS, Cut.LIGHT, Cut.DEEP, Cut.BARE)


def card_style(style: Style) -> Style:
    return replace(style, trim=CARD, large_print=False, for_print=False)


def _type_size(style: Style) -> float:
    return 7.5 if style.customs.is_japanese else 8.5


def card_sheets(manuscript: Manuscript) -> Iterator[tuple[Side, Side]]:
    """The rules come last."""
    manuscript, style = manuscript.used_on(Use.CARD), card_style(manuscript.style)
    chapters = map(manuscript.chapter_entries, range(len(manuscript.chapters)))
    entries = map(manuscript.explained, chain.from_iterable(chapters))
    puzzles = ((_front(entry, style), _back(entry, style)) for entry in entries)
    return sheets_of(chain(puzzles, (_rules_card(manuscript, game) for game in manuscript.games)))


def sheets_of(faces: Iterable[tuple[Fields, Fields]]) -> Iterator[tuple[Side, Side]]:
    """Each sheet's front and back, from each card's.

    The sheet is turned over on its long edge, so a back has each row the other way round.
    """
    cards: Iterator[tuple[Fields | None, Fields | None]] = iter(faces)
    while some := list(islice(cards, PER_SHEET)):
        some += [(None, None)] * (PER_SHEET - len(some))
        rows = [some[start : start + COLUMNS] for start in range(0, PER_SHEET, COLUMNS)]
        yield (
            [front for row in rows for front, _ in row],
            [back for row in rows for _, back in reversed(row)],
        )


def card_fields(manuscript: Manuscript, sides: Sequence[Side]) -> Fields:
    paper, title = manuscript.plan.design.sheet, manuscript.author_text.title
    return deck_fields(sides, paper, manuscript.style, title)


def deck_fields(sides: Sequence[Side], paper: Room, style: Style, title: str = "") -> Fields:
    return {
        "paper": paper._asdict(),
        "card": CARD._asdict(),
        "columns": COLUMNS,
        "rows": ROWS,
        "padding": _PADDING,
        "type-size": _type_size(style),
        "title": breakable(title),
        "sides": sides,
    }


def _front(entry: Entry, style: Style) -> Fields:
    """A card is only looked at, so its diagram shrinks as far as it must to stay whole."""
    slot = INSIDE
    if entry.reminder:
        words = height_of([Paragraph(entry.reminder)], INSIDE.width, _type_size(style), style)
        slot = Room(INSIDE.width, INSIDE.height - words)
    figure = best_fit(entry.diagrams, figure_room(entry, slot, style), enlargement=0)
    assert figure
    return {
        "puzzle": slot_fields(entry, figure, slot, style),
        "height": slot.height,
        "reminder": entry.reminder,
    }


def _back(entry: Entry, style: Style) -> Fields:
    """As many of the words as leave the solution's picture its least size."""
    solution = entry.solution
    for paragraphs, drawings in _ever_shorter(solution):
        words = height_of(paragraphs, INSIDE.width, _type_size(style), style) + 4 * len(paragraphs)
        room = Room(INSIDE.width, INSIDE.height - _BACK_HEAD - words)
        figures = [Figure(each, each.scale_to_fill(room)) for each in drawings[:1]]
        if room.height > 0 and all(scale >= 0.9 * each.least for each, scale in figures):
            break
    figures = [Figure(each, min(scale, 1.6 * each.most)) for each, scale in figures]
    return {
        "number": entry.number,
        "title": solution.heading,
        "figures": [figure.fields(style.palette) for figure in figures],
        "paragraphs": paragraph_fields(paragraphs),
    }


def _ever_shorter(solution: Passage) -> Iterator[tuple[Sequence[Paragraph], Sequence[Drawing]]]:
    """First by the book's own cuts, and then by stopping early."""
    solution, drawings = replace(solution, alone=None), solution.drawings
    if solution.can_spare_pictures:
        yield from ((solution.after(cut).paragraphs, drawings) for cut in (Cut.NONE, Cut.LIGHT))
        drawings = ()
    for cut in _CUTS:
        yield (paragraphs := solution.after(cut).paragraphs), drawings
    yield from ((paragraphs[:end], drawings) for end in reversed(range(len(paragraphs))))


def _rules_card(manuscript: Manuscript, game: str) -> tuple[Fields, Fields]:
    advice = phrase(
        "Set up the front of a card with your own game, and solve it there. Every puzzle is "
        "proved to have exactly one answer, which is on the back. The dots give its grade, from "
        "one for easy to four for expert."
    )
    rules = list(map(manuscript.polished, manuscript.pages(game).card_rules()))
    title = phrase("How to play {game}", game=GAMES[game].title)
    front: Fields = {"heading": manuscript.say(title), "texts": rules, "figures": []}
    back: Fields = {
        "heading": manuscript.say(phrase("Using the cards")),
        "texts": [manuscript.say(advice)],
        "figures": [],
    }
    if legend := manuscript.pages(game).table_legend():
        room = Room(INSIDE.width, INSIDE.height - _BACK_HEAD)
        figure = Figure(legend, legend.scale_in(room)).fields(manuscript.style.palette)
        front["texts"] = [*rules, *back["texts"]]
        back = {"heading": manuscript.say(phrase("The pieces")), "texts": [], "figures": [figure]}
    return front, back
