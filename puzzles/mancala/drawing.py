"""Mancala boards as SVG. The pits fill a field 600 units wide, whose top left is the origin.

The stores stand at its ends, or on a narrow screen above and below it:

    Opponent  6 5 4 3 2 1            (  store  ) Opponent
       ( )    o o o o o o   ( )          o o o o o o
       ( )    o o o o o o   ( )          o o o o o o
              1 2 3 4 5 6   You          You (  store  )
"""

from collections.abc import Collection
from typing import TYPE_CHECKING, NamedTuple

from puzzles.language import phrase_in
from puzzles.mancala.board import CELLS, OWN_PITS, ROW, STORE, THEIR_PITS, THEIR_STORE
from puzzles.mancala.piles import IN_A_PIT, IN_A_STORE, draw_pile
from puzzles.svg import COLOUR, Box, Palette, element, label, number, picture
from puzzles.text_widths import ems

if TYPE_CHECKING:
    from puzzles.mancala.position import Position

PITCH = 100
WIDTH, HEIGHT = ROW * PITCH, 420
_RIM, _PIT_WIDTH, _PIT_HEIGHT = 48, 90, 138
_OWNER_ROOM = 134

_OWNERS = {
    STORE: phrase_in("whose side, in a diagram", "You"),
    THEIR_STORE: phrase_in("whose side, in a diagram", "Opponent"),
}

Point = tuple[float, float]


class Frame(NamedTuple):
    """The wood round the pits, and where the mover's store is. The other's lies opposite."""

    name: str
    box: Box
    store: Box
    seeds: Point
    figure: Point
    owner: Point


WIDE = Frame(
    "wide", (-140, 0, 880, HEIGHT), (612, 48, 108, 324), (666, 182), (666, 334), (706, 395)
)
NARROW = Frame(
    "narrow", (-8, -106, 616, 632), (235, 420, 360, 92), (378, 466), (544, 466), (24, 466)
)


class Wood(NamedTuple):
    face: str
    edge: str
    hollow: str
    #: Of what is written on the face, and in a hollow.
    ink: str
    figures: str


def draw_position(
    position: "Position",
    palette: Palette = COLOUR,
    *,
    marked: Collection[int] = (),
    frames: tuple[Frame, ...] = (WIDE,),
) -> str:
    """The mover's row at the bottom, and the name of the rules.

    `marked` holes are outlined. The site asks for both frames, and shows whichever fits.
    """

    def hole(hole: int, frame: Frame = WIDE) -> str:
        return _draw_hole(hole, frame, position.seeds[hole], hole in marked, palette)

    name = palette.words(position.variant.label)
    parts = [
        *(
            element(
                "g",
                *_draw_frame(frame, palette),
                *(hole(store, frame) for store in _OWNERS),
                class_=frame.name,
            )
            for frame in frames
        ),
        *map(hole, (*OWN_PITS, *THEIR_PITS)),
        _draw_numbers(palette),
        label(name, WIDTH / 2, HEIGHT / 2, palette.type_size(27), class_="rules-name"),
    ]
    board = element("g", *parts, fill=wood_of(palette).ink, stroke_linecap="round")
    return picture(frames[0].box, palette, board, class_="mancala-board")


def wood_of(palette: Palette) -> Wood:
    if palette.monochrome:
        return Wood(palette.pale(palette.ink), palette.ink, palette.board, palette.ink, palette.ink)
    return Wood("#e2b97f", "#a9763c", "#7c4d26", "#4a2b10", "#ffffff")


def _opposite(x: float, y: float) -> Point:
    return WIDTH - x, HEIGHT - y


def _draw_frame(frame: Frame, palette: Palette) -> list[str]:
    wood, (left, top, width, height) = wood_of(palette), frame.box
    slab = _rounded((left + 3, top + 3, width - 6, height - 6), 36)
    return [
        element("rect", class_="wood", fill=wood.face, **slab, **palette.stroke(wood.edge, 4)),
        "" if palette.monochrome else _draw_grain(frame, palette),
        *(_draw_owner(store, frame, palette) for store in _OWNERS),
    ]


def _draw_grain(frame: Frame, palette: Palette) -> str:
    left, top, width, height = map(int, frame.box)
    wave = 2 * width // 5
    lines = (
        f"M{left + 20 + 37 * line % 90} {y}q{wave // 2} {9 - 6 * (line % 4)} {wave} 0t{wave} 0"
        for line, y in enumerate(range(top + 22, top + height - 12, 27))
    )
    return element("path", d="".join(lines), fill="none", **palette.stroke("#dbb074", 3))


def _draw_owner(store: int, frame: Frame, palette: Palette) -> str:
    name, size = palette.words(_OWNERS[store]), palette.type_size(26)
    place = frame.owner if store == STORE else _opposite(*frame.owner)
    # In small print, a long name would run into the first pit's number.
    if frame is WIDE and size * ems(name, 0.6) > _OWNER_ROOM:
        return ""
    return label(
        name,
        *place,
        size,
        class_=f"owner {'you' if store == STORE else 'opponent'}",
        text_anchor="end" if place[0] > WIDTH / 2 else "start",
        font_weight="bold",
    )


def _place(hole: int, frame: Frame) -> tuple[Box, Point, Point]:
    """A hole's hollow, and the middles of its seeds and of its count."""
    if hole > STORE:
        (left, top, width, height), seeds, count = _place(hole - STORE - 1, frame)
        corner = _opposite(left + width, top + height)
        return (*corner, width, height), _opposite(*seeds), _opposite(*count)
    if hole == STORE:
        return frame.store, frame.seeds, frame.figure
    x, top = (hole + 0.5) * PITCH, HEIGHT - _RIM - _PIT_HEIGHT
    hollow = (x - _PIT_WIDTH / 2, top, _PIT_WIDTH, _PIT_HEIGHT)
    return hollow, (x, HEIGHT - _RIM - _PIT_WIDTH / 2 - 2), (x, top + 30)


def _rounded(box: Box, radius: float) -> dict[str, float]:
    return dict(zip(("x", "y", "width", "height"), box, strict=True), rx=radius)


def _draw_hole(hole: int, frame: Frame, count: int, is_marked: bool, palette: Palette) -> str:
    wood, (box, middle, figure) = wood_of(palette), _place(hole, frame)
    is_store = hole in _OWNERS
    radius = 46 if is_store else 40
    shape = _rounded(box, radius)
    if palette.monochrome:
        rim = palette.stroke(wood.edge, 3)
        parts = [element("rect", class_="hollow", fill=palette.board, **shape, **rim)]
    else:
        # The floor lies lower than the rim, whose shadow shows above it.
        floor = _rounded((box[0] + 3, box[1] + 9, box[2] - 6, box[3] - 11), radius - 2)
        parts = [
            element(
                "rect", class_="hollow", fill="#563112", **shape, **palette.stroke("#f0d3a2", 3)
            ),
            element("rect", class_="floor", fill=wood.hollow, **floor),
        ]
    if is_marked:
        line = palette.stroke(palette.highlight, 3 * palette.line(3))
        parts.append(element("rect", class_="mark", fill="none", **shape, **line))
    angle = (90 if frame is NARROW else 0) if is_store else 67 * hole % 360
    place = f"translate({number(middle[0])} {number(middle[1])})rotate({angle})"
    size = palette.type_size(min(50 if is_store else 42, 124 / len(str(count))))
    parts += [
        draw_pile(IN_A_STORE if is_store else IN_A_PIT, count, palette, place),
        label(str(count), *figure, size, class_="count", fill=wood.figures, font_weight="bold"),
    ]
    return element("g", *parts, class_="hole", data_cell=CELLS[hole])


def _draw_numbers(palette: Palette) -> str:
    """Each side's pit numbers, with arrowheads between them that point the way of sowing."""
    size, y, numbers, arrows = palette.type_size(25), HEIGHT - _RIM / 2 - 1, [], ""
    for pit in range(1, ROW + 1):
        place = ((pit - 0.5) * PITCH, y)
        numbers += [label(str(pit), *at, size) for at in (place, _opposite(*place))]
        if pit < ROW:
            x, top = _opposite(pit * PITCH - 5, y - 7)
            arrows += f"M{pit * PITCH - 5} {y - 7:g}l13 7-13 7zM{x:g} {top:g}l-13-7 13-7z"
    heads = element("path", d=arrows, fill=wood_of(palette).edge)
    return element("g", *numbers, heads, class_="coordinates")
