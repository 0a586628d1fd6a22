"""The tutorial's exercises and the rules page's diagrams."""

from functools import cache
from itertools import cycle
from typing import NamedTuple

from markupsafe import Markup

from puzzles.language import Phrase, phrase, phrase_in
from puzzles.svg import COLOUR, picture
from puzzles.trigon.board import BOARD, STARTS, hexagon, parse_cells
from puzzles.trigon.drawing import SIDE, box_around, draw_board, draw_placement
from puzzles.trigon.faults import Fault
from puzzles.trigon.judging import faults
from puzzles.trigon.nicknames import NICKNAMES
from puzzles.trigon.pieces import SHAPES, Colour, Piece, Placement
from puzzles.trigon.record import TrigonProblem

SMALL_BOARD = hexagon(2)


def _laid(colour: Colour, cells: str) -> Placement:
    return Placement(colour, parse_cells(cells))


#: By the names that static/lessons.js gives them.
LESSONS = {
    "laying": TrigonProblem(
        board=SMALL_BOARD, cover=parse_cells("q10,q9,r9,r8"), hand=(Piece(Colour.BLUE, "I4"),)
    ),
    "touching": TrigonProblem(
        board=SMALL_BOARD,
        given=(_laid(Colour.RED, "o9,p9,o10,p10"),),
        hand=(Piece(Colour.RED, "I3"),),
    ),
    "joining": TrigonProblem(
        board=SMALL_BOARD,
        given=(
            _laid(Colour.BLUE, "o9,o10"),
            _laid(Colour.BLUE, "u9"),
            _laid(Colour.YELLOW, "q8,r8,s8,r9"),
        ),
        hand=(Piece(Colour.BLUE, "I3"),),
    ),
}


class Diagram(NamedTuple):
    """Two pieces. Whether they may lie so is asked of the rules, not stated here."""

    title: Phrase
    caption: Phrase
    #: For those who cannot see the drawing.
    description: Phrase
    first: Placement
    second: Placement

    @property
    def faults(self) -> list[Fault]:
        hand = tuple(filter(None, [self.second.piece]))
        problem = TrigonProblem(board=SMALL_BOARD, given=(self.first,), hand=hand)
        return faults(problem, [self.second])

    @property
    def drawing(self) -> Markup:
        marked = frozenset().union(*(fault.cells for fault in self.faults))
        return Markup(draw_board(SMALL_BOARD, [self.first, self.second], marked=marked))


_BELOW = _laid(Colour.BLUE, "o9,p9,q9,r9,s9")

DIAGRAMS = (
    Diagram(
        phrase_in("how two pieces lie", "Corner to corner"),
        phrase("Two pieces of one colour meet at a point."),
        phrase("A blue and a blue piece: corner to corner"),
        _laid(Colour.BLUE, "o9,p9,q9"),
        _laid(Colour.BLUE, "s10,t10,s11,t11"),
    ),
    Diagram(
        phrase_in("how two pieces lie", "Corner against side"),
        phrase("A corner on the middle of a side is a point too."),
        phrase("A blue and a blue piece: corner against side"),
        _BELOW,
        _laid(Colour.BLUE, "r10,q11,r11,s11"),
    ),
    Diagram(
        phrase_in("how two pieces lie", "Different colours"),
        phrase("These may touch in any way, or not at all."),
        phrase("A blue and a yellow piece: different colours"),
        _BELOW,
        _laid(Colour.YELLOW, "p10,q10,r10,s10"),
    ),
    Diagram(
        phrase_in("how two pieces lie", "Side to side"),
        phrase("Pieces of one colour never share a side."),
        phrase("A blue and a blue piece: side to side"),
        _BELOW,
        _laid(Colour.BLUE, "s10,t10,s11,t11"),
    ),
    Diagram(
        phrase_in("how two pieces lie", "Apart"),
        phrase("Each colour must hold together as one group."),
        phrase("A blue and a blue piece: apart"),
        _laid(Colour.BLUE, "o9,p9,p8,q8"),
        _laid(Colour.BLUE, "t10,s11,t11"),
    ),
)


@cache
def empty_board_drawing() -> Markup:
    return Markup(draw_board(BOARD, starts=STARTS))


@cache
def shape_drawings() -> dict[Phrase, Markup]:
    """Each shape in a picture of the same scale, by nickname."""
    drawings = {}
    for (name, cells), colour in zip(SHAPES.items(), cycle(Colour), strict=False):
        left, top, width, height = box_around(cells)
        box = (left + width / 2 - 2 * SIDE, top + height / 2 - 1.5 * SIDE, 4 * SIDE, 3 * SIDE)
        piece = draw_placement(Placement(colour, cells), COLOUR, divided=True)
        drawings[NICKNAMES[name]] = Markup(picture(box, COLOUR, piece, class_="trigon-board"))
    return drawings
