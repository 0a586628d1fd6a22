"""Rules, worked examples and techniques as blocks, none of which is ever broken across pages."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import product
from typing import Any

from generator.books.games import Paragraph, Passage
from generator.books.layout.passages import (
    Row,
    count_beside,
    height_of,
    paragraph_fields,
    picture_rows,
    side_figure,
    smallest,
    step_rows,
)
from generator.books.paper import Style

#: The space above a block, in ems.
_ABOVE_TITLE, _ABOVE_PASSAGE, _WITHIN_PASSAGE = 2.4, 1.9, 1.0
#: Pictures may be this much under their least size, to keep an example on one page.
_LAST_RESORT = 0.88
_SENTENCE_END = re.compile(r"(?<=。)|(?<=[^\d]\.) ")


@dataclass(frozen=True)
class Block:
    """Words or a row of pictures. Lengths are points."""

    above: float
    words: dict[str, Any] | None = None
    row: Row | None = None
    #: Whether the space above it may take up what its page has to spare.
    stretches: bool = False
    opens_page: bool = False
    #: Known once it has been measured.
    height: float = 0

    def fields(self, style: Style) -> dict[str, Any]:
        return self.words or {"row": self.row and self.row.fields(style)}


def title_block(title: str, place: str, style: Style) -> Block:
    return Block(_ABOVE_TITLE * style.em, {"title": title, "place": place}, stretches=True)


def plain_blocks(passage: Passage, style: Style) -> list[Block]:
    """A passage without its steps."""
    if side := side_figure(passage, style.text.width, style):
        texts, width = passage.paragraphs, style.text.width
        count = count_beside(passage, side, width, style) if side.drawing.is_shallow else len(texts)
        first = _words(
            replace(passage, paragraphs=texts[:count]), style, side.fields(style.palette)
        )
        return _opening([first, *_paragraphs(Passage(texts[count:]), style)], style)
    return _opening([*_paragraphs(passage, style), *_rows(passage, style)], style)


def example_layouts(passage: Passage, style: Style) -> Iterator[list[Block]]:
    """Ways to set a passage with its steps in little room, the best first."""
    enlargements = (style.enlargement, 1 if style.large_print else _LAST_RESORT)
    for enlargement, beside in product(enlargements, (False, True)):
        yield _example(passage, style, enlargement, beside=beside)


def roomy_layout(passage: Passage, style: Style) -> list[Block]:
    """In two columns, where its pictures can grow to fill a page."""
    return _example(passage, style, style.enlargement, beside=False, most=2)


def _example(passage: Passage, style: Style, enlargement: float, **choices: Any) -> list[Block]:
    rows = step_rows(passage.steps, style, enlargement, **choices)
    steps = [Block(_WITHIN_PASSAGE * style.em, row=row) for row in rows]
    return [*_task(passage, style, enlargement), *steps]


def _task(passage: Passage, style: Style, enlargement: float) -> list[Block]:
    if side_figure(passage, style.text.width, style):
        return plain_blocks(passage, style)
    rows = (Row([smallest(each, style, enlargement)], 1) for each in passage.drawings)
    pictures = [Block(_WITHIN_PASSAGE * style.em, row=row) for row in rows]
    words = _paragraphs(passage, style)
    # Above its steps, a shallow picture would be taken for the first of them.
    place = 1 if any(each.is_shallow for each in passage.drawings) else len(words)
    return _opening([*words[:place], *pictures, *words[place:]], style)


def _paragraphs(passage: Passage, style: Style) -> list[Block]:
    parts = (part for each in passage.paragraphs for part in _within_a_page(each, style))
    return [
        _words(Passage([paragraph], heading="" if place else passage.heading), style)
        for place, paragraph in enumerate(parts)
    ]


def _within_a_page(paragraph: Paragraph, style: Style) -> list[Paragraph]:
    """One that is taller than a page, as in large print on B6, is halved between sentences."""
    text, lead = paragraph
    is_tall = height_of([paragraph], style.text.width, style.em, style) > style.text.height
    ends = [end for end in _SENTENCE_END.finditer(text) if end.end() < len(text)] if is_tall else []
    if not ends:
        return [paragraph]
    middle = min(ends, key=lambda end: abs(2 * end.start() - len(text)))
    halves = Paragraph(text[: middle.start()], lead), Paragraph(text[middle.end() :])
    return [part for half in halves for part in _within_a_page(half, style)]


def _rows(passage: Passage, style: Style) -> list[Block]:
    """At their least size. They grow once their page is known."""
    rows = (
        row._replace(figures=[smallest(each, style, style.enlargement) for each, _ in row.figures])
        for row in picture_rows(passage.drawings, style)
    )
    return [Block(_WITHIN_PASSAGE * style.em, row=row) for row in rows]


def _words(passage: Passage, style: Style, side: dict[str, Any] | None = None) -> Block:
    paragraphs = paragraph_fields(passage.paragraphs)
    words = {"heading": passage.heading, "paragraphs": paragraphs, "side": side}
    return Block(_WITHIN_PASSAGE * style.em, words)


def _opening(blocks: list[Block], style: Style) -> list[Block]:
    first = [replace(each, above=_ABOVE_PASSAGE * style.em, stretches=True) for each in blocks[:1]]
    return first + blocks[1:]
