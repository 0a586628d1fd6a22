"""A ladder's cards: the challenge on the front, and the rules on the back."""

from collections.abc import Sequence

from generator.books.drawings import Figure, Room
from generator.books.games import LadderCard
from generator.books.layout.cards import INSIDE, Fields, Side, sheets_of
from generator.books.layout.qr_codes import code_fields
from generator.books.layout.typography import breakable, polished
from generator.books.paper import Style
from puzzles.language import phrase

#: The room on a front for what stands below the board.
_HAND_ROOM = Room(INSIDE.width, 48)
#: The size of a front's type, times the most lines that it has.
_LINES_IN_POINTS = 40


def ladder_sides(cards: Sequence[LadderCard], style: Style, site: str) -> list[Side]:
    faces = ((_front(card, style, site), _back(card, style, site)) for card in cards)
    return [side for sheet in sheets_of(faces) for side in sheet]


def _front(card: LadderCard, style: Style, site: str) -> Fields:
    # Lines that stand further apart take their room from the board.
    room = Room(INSIDE.width - _LINES_IN_POINTS * style.extra_leading, INSIDE.height)
    board = Figure(card.board, card.board.scale_to_fill(room))
    hand = card.hand and Figure(card.hand, min(board.scale, card.hand.scale_to_fill(_HAND_ROOM)))
    return {
        "rung": card.number,
        **{key: polished(getattr(card, key), style.language) for key in ("title", "where", "task")},
        "board": board.fields(style.palette),
        "hand": hand and hand.fields(style.palette),
        "code": code_fields(site and site + card.path),
    }


def _back(card: LadderCard, style: Style, site: str) -> Fields:
    if site:
        onward = phrase("For hints, or to check a photo, scan the code on the front or go to:")
    else:
        onward = phrase("To check a photo of your board, run:")
    return {
        "heading": polished(card.heading, style.language),
        "texts": [polished(text, style.language) for text in (*card.rules, onward)],
        "figures": [],
        "address": breakable(site) + card.path if site else card.command,
    }
