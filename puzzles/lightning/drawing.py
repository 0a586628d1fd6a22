"""Lightning as SVG: the part of the board in play, and under it the ranks that are hidden."""

import math
from collections.abc import Iterable

from puzzles.language import phrase_in
from puzzles.lightning.army import ARMY, BOMB, FLAG, MARKS, MOVABLE, Rank, is_hidden
from puzzles.lightning.board import LAKES, SIZE, Square, place, square_at
from puzzles.lightning.hidden import possible_ranks
from puzzles.lightning.pieces import OPPONENT, SIGN, YOU, draw_piece
from puzzles.lightning.position import Position
from puzzles.lightning.turns import Turn
from puzzles.svg import COLOUR, Palette, element, label
from puzzles.two_player.boards import SPACING, SQUARE, Strip, polygon, square_board

#: Every piece that is not built from others.
CODES = (
    *(f"{side}:{rank}" for side in (YOU, OPPONENT, SIGN) for rank in ARMY),
    *(f"{OPPONENT}:{mark}" for mark in MARKS),
)
#: In squares, each way.
LEAST_SHOWN = 5

_ORDER = (*MOVABLE, BOMB, FLAG)
_HIDDEN = phrase_in("the ranks of the hidden pieces, in a diagram", "Hidden")
_WORD_ROOM, _TOKEN = 170, 0.62
_WAVES = "".join(f"M{x} {y}q10 -11 20 0t20 0" for x, y in ((-32, -16), (-8, 18)))


def _draw_lake(square: Square, palette: Palette) -> str:
    if square not in LAKES:
        return ""
    blue = palette.fills["blue"]
    shore = palette.stroke(palette.grid, 2.5)
    water = element("path", class_="lake", d=polygon(SQUARE), fill=palette.pale(blue), **shore)
    return water + element("path", class_="waves", d=_WAVES, fill="none", **palette.stroke(blue, 3))


BOARD = square_board("lightning", SIZE, SIZE, draw_piece, _draw_lake)


def draw_position(
    position: Position,
    palette: Palette = COLOUR,
    *,
    marked: Iterable[Square] = (),
    turn: Turn | None = None,
    start: Position | None = None,
) -> str:
    """`turn` led to the position. Given their `start`, the pictures of one line share a frame."""
    marked, played = list(marked), turn.move[:2] if turn else ()
    first = start or (turn.before if turn else position)
    needed = [*in_play(first), *position.own, *position.theirs, *marked, *played]
    shown = BOARD.around(needed, margin=0)
    return BOARD.draw(
        palette,
        pieces_of(position),
        shown=shown,
        marked=marked,
        played=played,
        over=BOARD.arrow(turn.move.start, turn.move.end, palette) if turn else "",
        below=_draw_hidden(position.hidden, BOARD.box(shown)[2], palette),
    )


def in_play(position: Position) -> list[Square]:
    """The pieces and a square's width round them. It ignores the solution, so gives none away."""
    columns, rows = zip(*map(place, [*position.own, *position.theirs]), strict=True)
    squares = (square_at(column, row) for column in _span(columns) for row in _span(rows))
    return [square for square in squares if square]


def pieces_of(position: Position) -> dict[Square, str]:
    pieces = {square: f"{YOU}:{rank}" for square, rank in position.own.items()}
    for square, piece in position.theirs.items():
        pieces[square] = f"{OPPONENT}:{piece}"
        if is_hidden(piece):
            pieces[square] += ":" + " ".join(in_order(possible_ranks(position, square)))
    return pieces


def in_order(ranks: Iterable[Rank]) -> list[Rank]:
    """From the weakest, and then those that never move."""
    return sorted(ranks, key=_ORDER.index)


def _span(lines: tuple[int, ...]) -> range:
    """Columns or rows. One that is too narrow grows each way in turn."""
    first, last = max(min(lines) - 1, 0), min(max(lines) + 1, SIZE - 1)
    lacking = max(LEAST_SHOWN - (last - first + 1), 0)
    first = max(min(first - lacking // 2, SIZE - LEAST_SHOWN), 0)
    return range(first, max(last + 1, first + LEAST_SHOWN))


def _draw_hidden(ranks: tuple[Rank, ...], width: float, palette: Palette) -> Strip | None:
    if not ranks:
        return None
    pitch, small = SPACING * _TOKEN, palette.printed_at(_TOKEN * palette.scale)
    abreast = min(len(ranks), int((width - _WORD_ROOM) // pitch))
    size, word = palette.type_size(32), palette.words(_HIDDEN)
    style = {"class_": "caption", "text_anchor": "end", "fill": palette.ink}
    parts = [label(word, _WORD_ROOM - 14, pitch / 2, size, **style)]
    for index, rank in enumerate(in_order(ranks)):
        row, column = divmod(index, abreast)
        x, y = _WORD_ROOM / _TOKEN + SPACING * (column + 0.5), SPACING * (row + 0.5)
        token = BOARD.piece(f"{OPPONENT}:{rank}", x, y, small)
        parts.append(element("g", token, transform=f"scale({_TOKEN})"))
    return Strip(
        "".join(parts), _WORD_ROOM + pitch * abreast, pitch * math.ceil(len(ranks) / abreast)
    )
