"""Kuan's pages in a book."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import cache, partial
from pathlib import Path
from types import MappingProxyType

from generator.books.drawings import MM, Drawing, Room, above, beside
from generator.books.games import Extra, Passage
from generator.kuan import book_rules
from generator.kuan.composer import COMPOSER
from generator.two_player.book import TwoPlayerPages
from puzzles.kuan.drawing import CELL, SIDE, centre, draw_position, draw_stocks, draw_stone
from puzzles.kuan.notation import parse_position
from puzzles.kuan.record import KuanPuzzle
from puzzles.kuan.rules import CELLS, START, STONES_PER_COLOUR, Colour, Win
from puzzles.language import phrase
from puzzles.record_files import read_puzzles
from puzzles.svg import Palette, element, picture

#: From this many moves on, a puzzle comes with empty boards to work on.
BLANK_BOARDS_FROM = 3

_GAP = 36
_PUZZLE_SCALES = 9 * MM / CELL, 24 * MM / CELL
_COUNTER_CELL = 30 * MM / CELL


class KuanPages(TwoPlayerPages[KuanPuzzle]):
    composer = COMPOSER
    pitch = phrase(
        "Kuan is a duel on 25 squares in which nobody owns a colour, and every stone that you "
        "capture must be paid for by your opponent. Find the one move that forces the win."
    )
    credit = phrase("Kuan is a game by Hajime Watanabe.")
    extra_names = MappingProxyType({"board": "A Kuan board large enough for counters"})

    def rules(self) -> list[Passage]:
        return book_rules.rules()

    def short_rules(self) -> str:
        return book_rules.SHORT_RULES

    def diagrams(self, puzzle: KuanPuzzle) -> list[Drawing]:
        board = Drawing.of(puzzle.draw, *_PUZZLE_SCALES)
        if puzzle.win_in < BLANK_BOARDS_FROM:
            bare = Drawing.of(
                partial(draw_position, puzzle.position, stocks=False), *_PUZZLE_SCALES
            )
            return [board, beside([bare, Drawing.of(partial(draw_stocks, puzzle.position))], _GAP)]
        blank = _blank_board().shrunk(0.61)
        pair, stack = beside([blank, blank], _GAP), above([blank, blank], _GAP)
        return [
            above([board, pair], _GAP),
            beside([board, stack], 2 * _GAP),
            replace(beside([board, beside([stack, stack], _GAP)], 2 * _GAP), merit=1.3),
        ]

    def small_board(self, draw: Callable[[Palette], str]) -> Drawing:
        return book_rules.small_board(draw)

    def examples(self) -> Sequence[KuanPuzzle]:
        return [_example()]

    def emblem(self, puzzle: KuanPuzzle) -> Drawing:
        return Drawing.of(_draw_emblem)

    def extras(self, names: Sequence[str], room: Room) -> list[Extra]:
        if "board" not in names:
            return []
        advice = phrase(
            "Set up any puzzle here with coins, buttons or the stones below, and keep each "
            "player’s stock beside the board."
        )
        board = replace(_blank_board(), most=_COUNTER_CELL)
        return [
            Extra(phrase("A Kuan board"), advice, above([board, Drawing.of(_draw_counters)], 10))
        ]


@cache
def _example() -> KuanPuzzle:
    (puzzle,) = read_puzzles(Path(__file__).with_name("book_example.jsonl"))
    assert isinstance(puzzle, KuanPuzzle)
    return puzzle


@cache
def _blank_board() -> Drawing:
    return Drawing.of(partial(draw_position, START, stocks=False))


def _draw_counters(palette: Palette) -> str:
    per_row, step = 7, 78
    colours = [colour for colour in Colour for _ in range(STONES_PER_COLOUR)]
    stones = (
        draw_stone(colour, index % per_row * step, index // per_row * step, 35, palette)
        for index, colour in enumerate(colours)
    )
    return picture((-step / 2, -step / 2, per_row * step, 3 * step), palette, *stones)


def _draw_emblem(palette: Palette) -> str:
    """A board with nothing to read on it."""
    rim, position = 26, parse_position(book_rules.WAYS_TO_WIN[Win.STOCK][0])
    side = SIDE + 2 * rim
    inked = palette.stroke(palette.ink, 6)
    parts = [
        element(
            "rect", x=-rim, y=-rim, width=side, height=side, rx=rim, fill=palette.board, **inked
        )
    ]
    for cell in CELLS:
        x, y = centre(cell)
        square = {"x": x - CELL / 2, "y": y - CELL / 2, "width": CELL, "height": CELL}
        parts.append(element("rect", fill="none", **square, **palette.stroke(palette.grid, 3)))
        if colour := position.colour_at(cell):
            parts.append(draw_stone(colour, x, y, 39, palette))
    return picture((-rim - 5, -rim - 5, side + 10, side + 10), palette, *parts)


PAGES = KuanPages()
