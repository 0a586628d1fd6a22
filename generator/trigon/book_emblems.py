"""Trigon's picture on a cover: a finished solitaire, and on later volumes a picture in pieces."""

from collections.abc import Sequence
from functools import partial
from itertools import count
from random import Random

from generator.books.drawings import Drawing
from puzzles.language import phrase
from puzzles.svg import Palette, element, picture
from puzzles.trigon import drawing
from puzzles.trigon.board import BOARD, Cells, cells_beside
from puzzles.trigon.pictures import PICTURES
from puzzles.trigon.pieces import ALL_PIECES, ORIENTATIONS, Colour, Placement, laid_at
from puzzles.trigon.record import TrigonPuzzle


def solitaire_emblem(solved: TrigonPuzzle) -> Drawing:
    emblem = Drawing.of(partial(_draw, BOARD, (*solved.given, *solved.solution)))
    return emblem.described(lambda: phrase("A Trigon board with all 88 pieces on it."))


def picture_emblem(number: int) -> Drawing:
    """Its pieces are laid at random, so it gives away no puzzle."""
    outline = list(PICTURES.values())[number % len(PICTURES)]
    tries = (_filled(outline.cells, Random(f"{number} {attempt}")) for attempt in count())
    emblem = Drawing.of(partial(_draw, outline.cells, next(filter(None, tries))))
    return emblem.described(
        lambda: phrase("Trigon pieces in a picture: {name}.", name=outline.title)
    )


def _filled(board: Cells, random: Random) -> list[Placement] | None:
    """Large pieces first, and no colour beside itself. None if a cell is left that none fits."""
    box = list(ALL_PIECES)
    free, laid = set(board), list[Placement]()
    barred: dict[Colour, Cells] = dict.fromkeys(Colour, frozenset())
    while free:
        first = min(free)
        box.sort(key=lambda piece: random.uniform(0, 2) - piece.size)
        ways = (
            (piece, laid_at(orientation, first))
            for piece in box
            for orientation in ORIENTATIONS[piece.shape]
            if orientation[0].column == first.points_up
        )
        legal = (way for way in ways if way[1] <= free and not way[1] & barred[way[0].colour])
        if not (found := next(legal, None)):
            return None
        piece, cells = found
        box.remove(piece)
        free -= cells
        barred[piece.colour] |= cells_beside(cells)
        laid.append(Placement(piece.colour, cells))
    return laid


def _draw(board: Cells, pieces: Sequence[Placement], palette: Palette) -> str:
    """With nothing to read on it."""
    edge = drawing.outline_path(board)
    parts = [
        drawing.draw_lines("rim", edge, palette, palette.ink, 36),
        drawing.draw_lines("rim", edge, palette, palette.board, 28),
        *drawing.draw_surface(board, palette),
    ]
    inked = {"stroke_linejoin": "round", **palette.stroke(palette.ink, 3)}
    parts += [
        element("path", d=drawing.outline_path(cells), fill=palette.fills[colour], **inked)
        for colour, cells in pieces
    ]
    left, top, width, height = drawing.box_around(board)
    return picture((left - 12, top - 12, width + 24, height + 24), palette, *parts)
