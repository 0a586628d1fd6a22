"""Kuan's drawings, framed for the site's templates."""

import re

from markupsafe import Markup

from puzzles.kuan.drawing import CELL, SIDE, draw_position, draw_stone
from puzzles.kuan.notation import parse_move, parse_position
from puzzles.kuan.rules import CELLS, SIZE, Colour, Position, cell_name, play
from puzzles.language import phrase
from puzzles.svg import COLOUR, element
from webapp.languages.current import current_palette

STONE_RADIUS = 39


def board(position: Position) -> Markup:
    """The picture's box is the cells alone, so that buttons can lie exactly over them."""
    picture = draw_position(position, stocks=False)
    frame = f'viewBox="0 0 {SIDE} {SIDE}" aria-hidden="true"'
    return Markup(re.sub(r'viewBox="[^"]*"', frame, picture, count=1))


def stone(colour: str) -> Markup:
    drawn = draw_stone(Colour(colour), 0, 0, STONE_RADIUS, COLOUR)
    box = f"{-CELL // 2} {-CELL // 2} {CELL} {CELL}"
    return Markup(element("svg", drawn, viewBox=box, aria_hidden="true"))


def rows(position: Position) -> list[list[tuple[str, Colour | None]]]:
    """Each cell's name and stone, in reading order."""
    cells = [(cell_name(cell), position.colour_at(cell)) for cell in CELLS]
    return [cells[SIZE * row : SIZE * (row + 1)] for row in reversed(range(SIZE))]


def diagram(notation: str, move: str, played: bool) -> Markup:
    """A position with a move marked, before or after it is played, from the mover's side."""
    position = parse_position(notation)
    turn = play(position, parse_move(move))
    if played:
        after = turn.after
        position = Position(after.red, after.blue, after.opponent, after.mover)
        name = phrase("The board after {move}: {position}", move=move, position=position)
    else:
        name = phrase("The board before {move}: {position}", move=move, position=position)
    palette = current_palette()
    picture = draw_position(position, palette, marked=[turn.move.cell])
    return Markup(element("div", picture, role="img", aria_label=palette.words(name)))
