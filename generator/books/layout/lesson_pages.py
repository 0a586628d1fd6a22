"""Sharing the lessons out among pages, so that no page turn comes within a worked example."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from itertools import chain, islice
from typing import Any, NamedTuple

from generator.books.games import Passage
from generator.books.layout.lesson_blocks import (
    Block,
    example_layouts,
    plain_blocks,
    roomy_layout,
    title_block,
)
from generator.books.layout.manuscript import Section
from generator.books.paper import Style

#: The heights of blocks, from their fields.
Measure = Callable[[list[dict[str, Any]]], list[float]]

_TITLE_EMS = 2.6
#: A page that is less full than this would look empty.
_SPARSE = 0.62
#: What a page has to spare goes first to its pictures, and then to the gaps between passages.
_PICTURES_SHARE = 0.8
_MOST_STRETCH_EMS = 2.5


class _Unit(NamedTuple):
    """Blocks that stand on one page if they can, and else on two that face each other."""

    blocks: list[Block]
    opens_page: bool = False


class LessonPages:
    def __init__(
        self, sections: Sequence[Section], style: Style, first_page: int, measure: Measure
    ) -> None:
        self._style, self._first_page, self._measure = style, first_page, measure
        self._pages: list[list[Block]] = [[]]
        passages = [passage for section in sections for passage in section.passages]
        units = self._units(passages)
        waiting = iter(units)
        for index, section in enumerate(sections):
            first, *others = chain.from_iterable(islice(waiting, len(section.passages)))
            title = title_block(section.title, f"lesson-{index}", style)
            blocks = self._under([replace(title, height=self._title_height)], first.blocks)
            for unit in (_Unit(blocks, section.opens_page), *others):
                self._add(unit)
        self._fill_lone_pages(
            (passage, own[-1].blocks)
            for passage, own in zip(passages, units, strict=True)
            if passage.steps and not own[1:]
        )

    def __len__(self) -> int:
        return len(self._pages)

    def fields(self) -> list[dict[str, Any]]:
        return list(map(self._page_fields, self._pages))

    @property
    def _title_height(self) -> float:
        return _TITLE_EMS * self._style.em

    def _units(self, passages: Sequence[Passage]) -> list[list[_Unit]]:
        """For each passage. Other ways to set an example are measured only if it needs them."""
        style = self._style
        ways = [
            example_layouts(each, style) if each.steps else iter([plain_blocks(each, style)])
            for each in passages
        ]
        tried: list[list[list[Block]]] = [[] for _ in passages]
        waiting = list(range(len(passages)))
        while fresh := {at: blocks for at in waiting if (blocks := next(ways[at], None))}:
            for at, blocks in zip(fresh, self._measured(fresh.values()), strict=True):
                tried[at].append(blocks)
            waiting = [at for at in fresh if self._pages_for(tried[at][-1]) > 1]
        return [
            self._example_units(layouts) if passage.steps else self._plain_units(layouts[0])
            for passage, layouts in zip(passages, tried, strict=True)
        ]

    def _measured(self, layouts: Iterable[list[Block]]) -> list[list[Block]]:
        layouts = list(layouts)
        fields = [block.fields(self._style) for blocks in layouts for block in blocks]
        heights = iter(self._measure(fields))
        return [[replace(block, height=next(heights)) for block in blocks] for blocks in layouts]

    def _plain_units(self, blocks: list[Block]) -> list[_Unit]:
        """A short passage stays whole, and a long one's pictures stay together if they can."""
        if _height(blocks) < self._style.text.height / 2:
            return [_Unit(blocks)]
        rows = [block for block in blocks if block.row]
        groups = [rows] if rows and self._pages_for(rows) == 1 else [[row] for row in rows]
        return [_Unit([block]) for block in blocks if block.words] + list(map(_Unit, groups))

    def _example_units(self, layouts: list[list[Block]]) -> list[_Unit]:
        """Over two pages, the words face the pictures. Beyond that, they stand apart."""
        best = min(layouts, key=self._pages_for)
        if self._pages_for(best) == 1:
            return [_Unit(best)]
        words = [block for block in best if block.words]
        choices = ([block for block in blocks if block.row] for blocks in layouts)
        first, *others = pictures = min(choices, key=self._pages_for)
        facing = [*words, replace(first, opens_page=True), *others]
        for blocks in (facing, best):
            if self._pages_for(blocks) == 2:
                return [_Unit(blocks)]
        return [*(_Unit([block]) for block in words), _Unit(pictures)]

    def _pages_for(self, blocks: list[Block]) -> int:
        """Any passage may be the one that follows a title."""
        return len(self._flowed([Block(0, height=self._title_height), *blocks]))

    def _flowed(self, blocks: list[Block]) -> list[list[Block]]:
        pages: list[list[Block]] = [[]]
        for block in blocks:
            is_full = _height([*pages[-1], block]) > self._style.text.height
            if pages[-1] and (is_full or block.opens_page):
                pages.append([])
            pages[-1].append(block)
        return pages

    def _add(self, unit: _Unit) -> None:
        pages, alone = self._pages, self._flowed(unit.blocks)
        is_left = (self._first_page + len(pages) - 1) % 2 == 0
        carried_on = self._flowed(pages[-1] + unit.blocks)
        may_spread = len(alone) > 1 and is_left
        if not (unit.opens_page and pages[-1]) and len(carried_on) <= 1 + may_spread:
            pages[-1:] = carried_on
            return
        if not pages[-1]:
            pages.pop()
        if len(alone) > 1 and (self._first_page + len(pages)) % 2:
            pages.append([])
        pages += alone

    def _fill_lone_pages(self, examples: Iterable[tuple[Passage, list[Block]]]) -> None:
        """An example that has turned out to have a page to itself may as well use it."""
        style = self._style
        lone = [
            (page, page[: -len(blocks)], roomy_layout(passage, style))
            for passage, blocks in examples
            for page in self._pages
            if page and page[-1] is blocks[-1] and len(page) >= len(blocks)
            if _height(page) < _SPARSE * style.text.height
            if all("title" in (each.words or {}) for each in page[: -len(blocks)])
        ]
        layouts = self._measured(blocks for *_, blocks in lone) if lone else []
        for (page, title, _), blocks in zip(lone, layouts, strict=True):
            if _height(roomy := self._under(title, blocks)) <= style.text.height:
                page[:] = roomy

    @staticmethod
    def _under(title: list[Block], blocks: list[Block]) -> list[Block]:
        return [*title, replace(blocks[0], above=0, stretches=False), *blocks[1:]]

    def _page_fields(self, blocks: list[Block]) -> dict[str, Any]:
        style = self._style
        blocks = self._with_larger_pictures(blocks)
        gaps = sum(block.stretches for block in blocks[1:])
        stretch = min(
            (style.text.height - _height(blocks)) / (gaps + 1), _MOST_STRETCH_EMS * style.em
        )
        placed, y = list[dict[str, Any]](), 0.0
        for block in blocks:
            y += block.above + block.stretches * stretch if placed else 0
            placed.append(block.fields(style) | {"y": y})
            y += block.height
        return {"blocks": placed, "end": y}

    def _with_larger_pictures(self, blocks: list[Block]) -> list[Block]:
        style, rows = self._style, [block.row for block in blocks if block.row]
        spare = _PICTURES_SHARE * (style.text.height - _height(blocks))
        growth = 1 + max(spare, 0) / max(sum(row.tallest for row in rows), 1)

        def grown(block: Block) -> Block:
            if not block.row:
                return block
            factor = min(growth, block.row.most_growth(style))
            height = block.height + (factor - 1) * block.row.tallest
            return replace(block, row=block.row.grown(factor), height=height)

        return list(map(grown, blocks))


def _height(blocks: list[Block]) -> float:
    """The first needs no space above it."""
    return sum(block.height for block in blocks) + sum(block.above for block in blocks[1:])
