"""Mancala's drawing, framed for the site's templates."""

import re

from markupsafe import Markup

from puzzles.language import Phrase, in_a_row, joined, phrase, plural
from puzzles.mancala.board import CELLS, MOST_SEEDS, ROW, STORE, THEIR_STORE, own_row, their_row
from puzzles.mancala.drawing import HEIGHT, NARROW, WIDE, WIDTH, draw_position
from puzzles.mancala.piles import IN_A_PIT, IN_A_STORE, draw_pile
from puzzles.mancala.position import Position
from puzzles.mancala.reading import read_marks, read_move
from puzzles.mancala.record import MancalaPuzzle
from puzzles.mancala.rules import turn_of
from puzzles.mancala.sowing import sow
from puzzles.svg import Palette, element
from webapp.languages.current import current_palette

#: From left to right, the upper row and then the lower.
_ROWS = (range(THEIR_STORE, STORE, -1), range(STORE + 1))


def board(position: Position) -> Markup:
    """Its box is the pits alone, so that buttons can lie over them in either frame.

    It has the fullest heaps too, from which the scripts take the seeds that they draw.
    """
    palette = current_palette()
    heaps = (
        element("g", draw_pile(pile, MOST_SEEDS, palette), class_=name)
        for name, pile in (("pit-heap", IN_A_PIT), ("store-heap", IN_A_STORE))
    )
    extras = element("defs", *heaps) + element("g", class_="hand", stroke_linecap="round")
    picture = draw_position(position, palette, frames=(WIDE, NARROW))
    box = f'viewBox="0 0 {WIDTH} {HEIGHT}" aria-hidden="true"'
    picture = re.sub(r'viewBox="[^"]*"', box, picture, count=1)
    return Markup(f"{picture.removesuffix('</svg>')}{extras}</svg>")


def rows(position: Position) -> list[list[tuple[str, Phrase]]]:
    """Each hole's cell, and its name for a screen reader."""
    return [[(CELLS[hole], _named(hole, position.seeds[hole])) for hole in row] for row in _ROWS]


def thumbnail(puzzle: MancalaPuzzle, palette: Palette) -> str:
    return draw_position(puzzle.position, palette, frames=(NARROW,))


def diagram(notation: str, move: str, played: bool) -> Markup:
    """A position with a pit marked, or after its sowing with the last seed's hole marked."""
    position, marked = Position(notation), read_marks(move)
    if played:
        (pit,) = read_move(move)
        sowing = sow(position.variant, position.seeds, pit)
        turn = turn_of(position, (sowing,), to_the_end=True)
        position = turn.after.other_side() if turn else Position(position.variant, sowing.seeds)
        marked = [*(sowing.captured or sowing.spared or [sowing.last])]
    palette = current_palette()
    picture = draw_position(position, palette, marked=marked)
    return Markup(element("div", picture, role="img", aria_label=palette.words(_told(position))))


def _told(position: Position) -> Phrase:
    seeds = position.seeds
    yours, theirs = (in_a_row(*map(str, row(seeds))) for row in (own_row, their_row))
    return joined(
        phrase(
            "Your pits, from 1 to 6: {yours}. Your opponent’s: {theirs}.",
            yours=yours,
            theirs=theirs,
        ),
        phrase(
            "Your store holds {yours}, and your opponent’s {theirs}.",
            yours=seeds[STORE],
            theirs=seeds[THEIR_STORE],
        ),
    )


def _named(hole: int, count: int) -> Phrase:
    is_theirs, pit = divmod(hole, ROW + 1)
    if pit == STORE:
        name = phrase("Opponent’s store") if is_theirs else phrase("Your store")
    elif is_theirs:
        name = phrase("Opponent’s pit {pit}", pit=pit + 1)
    else:
        name = phrase("Your pit {pit}", pit=pit + 1)
    return in_a_row(name, plural("{count} seed", "{count} seeds", count))
