"""The ladder's challenges as cards. Any legal answer counts, so no card shows one."""

from collections.abc import Sequence
from dataclasses import replace

from generator.books.drawings import Drawing
from generator.books.games import LadderCard
from generator.trigon.book_diagrams import hand_drawing
from puzzles.language import Phrase, joined, listed, phrase, plural
from puzzles.svg import Palette, picture
from puzzles.trigon import drawing
from puzzles.trigon.board import BOARD, STARTS
from puzzles.trigon.drawing import SIDE, Hand
from puzzles.trigon.ladder import Challenge, challenge_named, challenges
from puzzles.trigon.nicknames import COLOUR_NAMES
from puzzles.trigon.pieces import SHAPES
from puzzles.trigon.record import TrigonProblem

_HAND_WIDTH = 18 * SIDE
_RULES = (
    phrase(
        "Lay the pieces within the heavy line, turned and flipped as you like. A colour’s first "
        "piece covers a dot. Each later one touches its own colour at a point, and never along a "
        "side. Different colours may touch in any way."
    ),
    phrase(
        "Given pieces stay where they are. B, Y, R and G stand for blue, yellow, red and green. "
        "Some triangles will stay empty."
    ),
    phrase(
        "The challenge is proved possible, and any legal answer counts. It helps to lay the "
        "largest pieces first, each where it fits snugly."
    ),
)


def ladder_cards(names: Sequence[str]) -> list[LadderCard]:
    chosen = {challenge.id for challenge in map(challenge_named, names)}
    return [_card(each) for each in challenges() if each.id in chosen or not chosen]


def _card(challenge: Challenge) -> LadderCard:
    problem = challenge.problem
    has_whole_colours = len(problem.given + problem.hand) == len(challenge.colours) * len(SHAPES)
    return LadderCard(
        number=challenge.number,
        title=challenge.title,
        board=Drawing.of(lambda palette: _draw_on_the_real_board(problem, palette)),
        hand=None if has_whole_colours else hand_drawing(Hand(problem.hand, _HAND_WIDTH)),
        where=challenge.whereabouts,
        task=_task(challenge, has_whole_colours),
        heading=phrase(
            "Rung {number} of {count}", number=challenge.number, count=len(challenges())
        ),
        rules=_RULES,
        path=f"/solitaire?challenge={challenge.id}",
        command=f"trikuan check PHOTO --puzzle {challenge.id}",
    )


def _task(challenge: Challenge, has_whole_colours: bool) -> Phrase:
    given, count = len(challenge.problem.given), len(challenge.problem.hand)
    colours = listed(COLOUR_NAMES[colour] for colour in challenge.colours)
    if not has_whole_colours:
        laying = plural("Then lay this piece.", "Then lay these {count} pieces.", count)
    elif given:
        laying = plural(
            "Then lay the other {count} piece of {colours}.",
            "Then lay the other {count} pieces of {colours}.",
            count,
            colours=colours,
        )
    else:
        return plural(
            "Lay the {count} piece of {colours}.",
            "Lay all {count} pieces of {colours}.",
            count,
            colours=colours,
        )
    setting_up = plural(
        "Set up the piece on the board.", "Set up the {count} pieces on the board.", given
    )
    return joined(setting_up, laying)


def _draw_on_the_real_board(problem: TrigonProblem, palette: Palette) -> str:
    """What is out of play keeps its triangles and dots, to count from."""
    shaded = replace(palette, board="#dcdcdc", grid="#ffffff")
    dotted = replace(palette, grid=palette.ink)
    outside = BOARD - problem.board
    return picture(
        drawing.box_around(BOARD),
        palette,
        *(drawing.draw_surface(outside, shaded) if outside else ()),
        *drawing.draw_surface(problem.board, palette),
        drawing.draw_lines("edge", drawing.outline_path(BOARD), palette, palette.ink, 2),
        *(drawing.draw_start(cell, dotted) for cell in sorted(STARTS)),
        *(drawing.draw_placement(placement, palette) for placement in problem.given),
        drawing.draw_lines("in-play", drawing.outline_path(problem.board), palette, palette.ink, 7),
    )
