"""Boards without counts: one for a cover, and one to play on with real seeds."""

from functools import partial
from random import Random

from generator.books.drawings import Drawing, Room
from generator.mancala.book_descriptions import describe_position
from puzzles.language import phrase_in
from puzzles.mancala.board import HOLES, ROW, STORE, THEIR_STORE, Seeds, Variant
from puzzles.mancala.drawing import wood_of
from puzzles.mancala.piles import IN_A_PIT, IN_A_STORE, draw_pile
from puzzles.mancala.position import Position, start
from puzzles.mancala.rules import each_turn
from puzzles.svg import Box, Palette, element, label, number, picture
from puzzles.text_widths import ems

_EMBLEM_TURNS = 4
_PITCH, _RIM = 100, 26
#: On a board to play on, in points: the band for the pits' numbers, the gap round a hole, and type.
_BAND, _GAP, _TYPE = 24, 3, 13
#: Its breadth, as a share of its length.
_WIDEST = 0.58


def emblem(volume: int) -> Drawing:
    """A few turns into a game played at random. It names no rules: one has been a trademark."""
    random, position = Random(volume), start(Variant.KALAH)
    for _ in range(_EMBLEM_TURNS):
        position = random.choice([turn.after for turn in each_turn(position) if not turn.finish])
    drawing = Drawing.of(partial(_draw_emblem, position.seeds))
    return drawing.described(partial(describe_position, Position(Variant.KALAH, position.seeds)))


def playing_board(room: Room) -> Drawing:
    """On its side, so that its holes are as large as the page allows."""
    size = Room(min(room.width, _WIDEST * room.height), room.height)
    return Drawing(*size, partial(_draw_playing_board, size))


def _hole(hole: int, pitch: float, depth: float, gap: float) -> Box:
    """On a field of eight columns and two rows, each `depth` deep."""
    if hole in (STORE, THEIR_STORE):
        column, row, rows = ROW + 1 if hole == STORE else 0, 0, 2
    else:
        column, row, rows = (hole + 1, 1, 1) if hole < STORE else (THEIR_STORE - hole, 0, 1)
    return column * pitch + gap, row * depth + gap, pitch - 2 * gap, rows * depth - 2 * gap


def _rounded(box: Box, radius: float, **attributes: str | float) -> str:
    x, y, width, height = box
    return element("rect", x=x, y=y, width=width, height=height, rx=radius, **attributes)


def _draw_emblem(seeds: Seeds, palette: Palette) -> str:
    depth, wood = 1.4 * _PITCH, wood_of(palette)
    width, height = (ROW + 2) * _PITCH + 2 * _RIM, 2 * depth + 2 * _RIM
    parts = [
        _rounded((-_RIM, -_RIM, width, height), 70, fill=wood.face, **palette.stroke(wood.edge, 6))
    ]
    for hole in HOLES:
        left, top, across, down = box = _hole(hole, _PITCH, depth, 5)
        place = f"translate({number(left + across / 2)} {number(top + down / 2)})"
        is_store = hole in (STORE, THEIR_STORE)
        place += "" if is_store else f"rotate({67 * hole})scale(1.06)"
        parts += [
            _rounded(box, across / 2, fill=wood.hollow, **palette.stroke(wood.ink, 3)),
            draw_pile(IN_A_STORE if is_store else IN_A_PIT, seeds[hole], palette, place),
        ]
    board = element("g", *parts, stroke_linecap="round")
    return picture((-_RIM - 4, -_RIM - 4, width + 8, height + 8), palette, board)


def _draw_playing_board(room: Room, palette: Palette) -> str:
    length, breadth = room.height - 4 * _GAP, room.width - 2 * _BAND
    pitch, line = length / (ROW + 2), palette.stroke(palette.ink, 1)
    slab = (1 - 2 * _GAP, 1 - _BAND, room.height - 2, room.width - 2)
    parts = [_rounded(slab, _BAND, fill=wood_of(palette).face, **line)]
    parts += [
        _rounded(_hole(hole, pitch, breadth / 2, _GAP), 0.4 * pitch, fill="#ffffff", **line)
        for hole in HOLES
    ]
    # The opponent's half is the mover's, seen from across the table.
    names = [*map(str, range(1, ROW + 1)), palette.words(phrase_in("on a board", "Store"))]
    # A name that is wider than the store stands along it, inside.
    within = names.pop() if _TYPE * ems(names[-1], 0.55) > pitch else ""
    labels = "".join(
        label(name, (column + 0.5) * pitch, breadth + _BAND / 2 - 2, _TYPE, fill=palette.ink)
        for column, name in enumerate(names, 1)
    )
    if within:
        turned = f"translate({number((ROW + 1.5) * pitch)} {number(breadth / 2)})rotate(90)"
        labels += label(within, 0, 0, _TYPE, fill=palette.ink, transform=turned)
    across = f"rotate(180 {number(length / 2)} {number(breadth / 2)})"
    parts += [labels, element("g", labels, transform=across)]
    sideways = f"translate({_BAND} {number(room.height - 2 * _GAP)})rotate(-90)"
    return picture((0, 0, *room), palette, element("g", *parts, transform=sideways))
