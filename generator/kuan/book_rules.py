"""Kuan's rules as a book tells them."""

from collections.abc import Callable
from dataclasses import replace
from functools import cache, partial

from generator.books.drawings import MM, Drawing
from generator.books.games import Paragraph, Passage
from generator.kuan.descriptions import describe_position
from puzzles.kuan.drawing import CELL, draw_position
from puzzles.kuan.notation import parse_move, parse_position
from puzzles.kuan.rules import START, Position, Win, other_side, play
from puzzles.language import phrase
from puzzles.svg import Palette

SHORT_RULES = phrase(
    "Take turns to place a red or a blue stone from your stock on an empty cell. A straight run "
    "of the other colour caught between it and a stone of its own colour goes to your stock, and "
    "your opponent must refill those cells with the colour that you played. You win if they "
    "cannot, if five of one colour stand in a line, or if they have no stone left to play. "
    "Rc3 means a red stone on c3."
)

#: A position, a move that wins it in that way, and a caption.
WAYS_TO_WIN = {
    Win.REFILL: (
        "..r../.r.../rbb../...r./r.r.. 3r3b 1r5b",
        "Rd3",
        phrase("Rd3 takes two stones, and your opponent has only one red to refill with."),
    ),
    Win.FIVE: (
        "...../.b.../rr.rr/..b../...b. 3r4b 3r3b",
        "Rc3",
        phrase("Rc3 makes five red stones in a row."),
    ),
    Win.STOCK: (
        "b.b.b/.r.r./rb..b/.r.br/b.r.. 3r3b 1r0b",
        "Rc3",
        phrase("Rc3 takes b3, and the refill uses your opponent’s last stone."),
    ),
}

_SETTING = [
    Paragraph(
        phrase(
            "Two players share a board of 25 cells. Each starts with a stock of five red and five "
            "blue stones. Nobody owns a colour."
        )
    ),
    Paragraph(
        phrase(
            "On your turn, place one stone of either colour from your stock on any empty cell. "
            "You may not pass."
        )
    ),
    Paragraph(
        phrase(
            "A move is written as its colour and its cell, so Rc3 is a red stone in the centre, "
            "and Ba1 is a blue one in the bottom left corner. Each diagram shows both stocks."
        )
    ),
]
_PINCERS = [
    Paragraph(
        phrase(
            "Look from the new stone along its row, its column and both diagonals. Every unbroken "
            "run of the other colour that ends at a stone of the new one’s colour is taken, and "
            "joins your stock. Your opponent must then refill each emptied cell from their own "
            "stock, with the colour that you played."
        )
    ),
    Paragraph(
        phrase(
            "Refilled stones take nothing themselves, and a stone placed between two of the other "
            "colour is safe."
        )
    ),
]
_WINNING = Paragraph(
    phrase(
        "You win if your opponent cannot finish a refill; or if your turn leaves five stones of "
        "one colour in a row, a column or a long diagonal; or if your opponent has no stone left "
        "to play."
    )
)
_PUZZLES = Paragraph(
    phrase(
        "It is always your move. “Win in 3” asks for a win by your third move at the latest, "
        "whatever your opponent does in between. Exactly one first move, the key, does it. A try "
        "is a move that looks promising and fails. Solutions show the final position, with the "
        "last move framed."
    )
)


def small_board(draw: Callable[[Palette], str]) -> Drawing:
    return replace(_small_start(), draw=draw)


@cache
def _small_start() -> Drawing:
    """Every position is drawn at one size, so one is measured."""
    return Drawing.of(partial(draw_position, START), 6.2 * MM / CELL, 10.5 * MM / CELL)


def rules() -> list[Passage]:
    wins = [
        _diagram(parse_position(position), caption, parse_move(move).cell)
        for position, move, caption in WAYS_TO_WIN.values()
    ]
    return [
        Passage(_SETTING, [_diagram(START, "")]),
        Passage(_PINCERS, _pincer(), phrase("Pincers")),
        Passage([_WINNING], wins, phrase("Three ways to win")),
        Passage([_PUZZLES], heading=phrase("The puzzles")),
    ]


def _pincer() -> list[Drawing]:
    before = parse_position("...../...../rbb../...../..... 5r4b 4r4b")
    turn = play(before, parse_move("Rd3"))
    after = other_side(turn.after)
    emptied = replace(after, red=after.red - turn.taken, opponent=before.opponent)
    return [
        _diagram(before, phrase("You play Rd3, trapping two blue stones."), turn.move.cell),
        _diagram(emptied, phrase("Both go to your stock."), *turn.taken),
        _diagram(after, phrase("Your opponent refills with two red stones."), *turn.taken),
    ]


def _diagram(position: Position, caption: str, *marked: int) -> Drawing:
    board = small_board(partial(draw_position, position, marked=sorted(marked)))
    return board.captioned(caption).described(partial(describe_position, position))
