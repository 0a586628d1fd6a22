"""Trigon for the table: what is printed at the size of real pieces, or is cut out to be them."""

import math

from generator.books.drawings import MM, Drawing, Room, above
from generator.books.games import Extra, Mat, MatGuide
from generator.trigon.book_diagrams import LARGEST, View, hand_drawing
from generator.trigon.book_regions import idle_cells, region_in_play
from puzzles.language import phrase
from puzzles.svg import Palette, label, number, picture
from puzzles.trigon.board import BOARD, STARTS
from puzzles.trigon.drawing import PADDING, SIDE, Hand, draw_lines
from puzzles.trigon.pieces import ALL_PIECES, SHAPES
from puzzles.trigon.record import TrigonProblem

#: Points to a unit of the hand on a mat, which only says which pieces to take from the box.
_HAND_SCALES = 10 * MM / SIDE, 7 * MM / SIDE, 4.4 * MM / SIDE


def mat(problem: TrigonProblem, side: float) -> Mat:
    view = View(problem, region_in_play(problem), faded=idle_cells(problem))
    widths = (sides * SIDE for sides in range(40, 3, -1))
    hands = {hand.height: hand for hand in (Hand(problem.hand, width) for width in widths)}
    piles = [hand_drawing(hand).shrunk(scale) for scale in _HAND_SCALES for hand in hands.values()]
    return Mat(view.drawing(1, 1).shrunk(side / SIDE), piles)


def gauge(side: float) -> Drawing:
    """The long bar, with a line along the edge to measure, which is three sides long."""
    bar = SHAPES["I6"]
    piece = View(TrigonProblem(board=bar, hand=()), bar).drawing(1, 1).shrunk(side / SIDE)
    left, length = PADDING * side / SIDE, 3 * side

    def draw_measure(palette: Palette) -> str:
        words = palette.words(phrase("{length} mm", length=round(length / MM, 1)))
        path = f"M{number(left)} 12v10m0-5h{number(length)}m0-5v10"
        line = draw_lines("measure", path, palette, palette.ink, 0.75)
        return picture(
            (0, 0, piece.width, 22), palette, line, label(words, left + length / 2, 7, 10)
        )

    return above([Drawing(piece.width, 22, draw_measure), piece], 0)


MAT_GUIDE = MatGuide(
    phrase(
        "Take the long bar, the straight piece of six triangles. Measure one of its two long "
        "edges from corner to corner, in millimetres, and divide by three. That is the side of a "
        "triangle."
    ),
    gauge,
    mat,
)


def cut_outs(room: Room) -> list[Extra]:
    """The board and the four colours, all at one scale."""
    board = View(TrigonProblem(starts=STARTS, hand=()), BOARD).drawing(0, LARGEST)
    scale = board.scale_in(room)
    for sheets in range(1, len(ALL_PIECES)):
        share = math.ceil(len(ALL_PIECES) / sheets)
        starts = range(0, len(ALL_PIECES), share)
        hands = [Hand(ALL_PIECES[start : start + share], room.width / scale) for start in starts]
        if all(hand.height * scale <= room.height for hand in hands):
            break
    title = phrase("Trigon board and pieces")
    advice = phrase("Copy a puzzle’s outline onto this board, or try the whole 88-piece solitaire.")
    cutting = phrase(
        "Copy this page onto card, and cut along the heavy lines. The pieces fit the board."
    )
    return [
        Extra(title, advice, board),
        *(Extra(title, cutting, hand_drawing(hand, most=scale)) for hand in hands),
    ]
