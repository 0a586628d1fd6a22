"""Trigon's rules as a book tells them."""

from generator.books.drawings import MM, Drawing
from generator.books.games import Cut, Paragraph, Passage
from generator.trigon.book_diagrams import SHADEABLE, View, hand_drawing
from puzzles.language import Language, phrase
from puzzles.trigon.board import hexagon, parse_cells
from puzzles.trigon.drawing import SIDE, Hand
from puzzles.trigon.pieces import SHAPES, Colour, Piece, Placement
from puzzles.trigon.record import Kind, TrigonProblem

SHORT_RULES = phrase(
    "Shade in every piece shown beside the board. Pieces may be turned and flipped, but may not "
    "overlap or cover a striped hole. Pieces of one colour must never share a side, yet they must "
    "all hang together by touching at points. Different colours may touch in any way. B, Y, R and "
    "G stand for blue, yellow, red and green."
)

TABLE_RULES = phrase(
    "Put the given pieces in place, and take the pieces shown beside the board. Lay them all, "
    "turned and flipped as you like, within the outline and off any striped hole. Pieces of one "
    "colour must never share a side, yet they must all hang together by touching at points. "
    "Different colours may touch in any way. B, Y, R and G stand for blue, yellow, red and green."
)

KINDS = {
    Kind.FIT: phrase("The board is small and awkward, and some triangles will stay empty."),
    Kind.STARS: phrase("Any colour may cover a star, and triangles without one may stay empty."),
    Kind.BRIDGE: phrase(
        "Two pieces of one colour stand apart, and that colour must end as one group."
    ),
    Kind.TILING: phrase(
        "No triangle stays empty. The shapes fit in several ways, but the colours in one."
    ),
    Kind.FINISH: phrase(
        "The solitaire asks for all 88 pieces on the full board, and most are in place. "
        "Some triangles will stay empty, and a dotted one, where a colour could start, is like any "
        "other. Your pieces go in the gaps with heavy outlines. What is faded or cut off plays "
        "no part."
    ),
}

EXAMPLE_HEADINGS = {
    Kind.FIT: phrase("Worked example: fit"),
    Kind.STARS: phrase("Worked example: stars"),
    Kind.BRIDGE: phrase("Worked example: bridge"),
    Kind.TILING: phrase("Worked example: tiling"),
    Kind.FINISH: phrase("Worked example: finish"),
}

FIRST_PIECE = Placement(Colour.RED, parse_cells("o9,p9,q9,r9,s9"))
#: A second piece beside the first, whether the rules allow it, and why.
CONTACTS = (
    (Placement(Colour.RED, parse_cells("t10,u10,t11")), True, phrase("Right: corner to corner.")),
    (
        Placement(Colour.RED, parse_cells("r10,r11,q11")),
        True,
        phrase("Right: a corner against a side."),
    ),
    (
        Placement(Colour.RED, parse_cells("q10,r10,s10")),
        False,
        phrase("Wrong: the reds share a side."),
    ),
    (
        Placement(Colour.BLUE, parse_cells("q10,r10,s10")),
        True,
        phrase("Right: these colours differ."),
    ),
)

_PIECES = Paragraph(
    phrase(
        "There are four colours, marked B, Y, R and G for blue, yellow, red and green. Each has "
        "these 22 pieces, made of one to six triangles. A puzzle gives you a board and a few of "
        "the pieces, your hand, and you must lay them all."
    )
)
_LAYING = [
    Paragraph(
        phrase(
            "Turn and flip them as you like. They lie on empty triangles, never on each other, on "
            "a striped hole or over the edge."
        ),
        phrase("Pieces follow the grid."),
    ),
    Paragraph(
        phrase("Different colours may touch in any way."),
        phrase("Pieces of one colour never share a side."),
    ),
    Paragraph(
        phrase(
            "In the end its pieces, those given on the board included, must all be linked by "
            "touching at points."
        ),
        phrase("Each colour forms one group."),
    ),
    Paragraph(phrase("Only the finished picture counts, so you may lay the pieces in any order.")),
]
_ANSWERS = [
    Paragraph(
        phrase("Rows are numbered from the bottom, and a hint counts along one from the left.")
    ),
    Paragraph(
        phrase(
            "A solution numbers the pieces in the order in which they can be deduced, and tells "
            "the turning points. A ring shows the cell that a step looks at. In a wrong turn, a "
            "question mark shows the piece that is only supposed."
        )
    ),
]


def rules(language: Language) -> list[Passage]:
    contacts = [_contact(second).captioned(caption) for second, _, caption in CONTACTS]
    return [
        Passage([_PIECES], [chart(20, language)]),
        Passage(_LAYING, contacts, phrase("Three rules")),
        Passage(_ANSWERS, heading=phrase("Hints and solutions"), cuts={1: Cut.WORDS}),
    ]


def chart(sides: float, language: Language) -> Drawing:
    """Every shape with its name, in rows of that width."""
    pieces = Hand(
        (Piece(Colour.YELLOW, shape) for shape in SHAPES), sides * SIDE, named_in=language
    )
    return hand_drawing(pieces, SHADEABLE, 7 * MM / SIDE)


def _contact(second: Placement) -> Drawing:
    board = hexagon(3)
    view = View(TrigonProblem(board=board, hand=()), board, (FIRST_PIECE, second))
    return view.drawing(3.5 * MM / SIDE, 5.5 * MM / SIDE)
