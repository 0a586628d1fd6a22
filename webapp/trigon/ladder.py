"""What the pages show of the ladder, and the job that prints its cards in a worker."""

from functools import cache
from itertools import groupby

from markupsafe import Markup

from generator.books.paper import Style
from generator.books.writing.table import make_ladder_cards
from generator.trigon.ladder.cards import ladder_cards
from puzzles.language import Phrase, phrase
from puzzles.trigon.board import BOARD, STARTS
from puzzles.trigon.drawing import draw_board
from puzzles.trigon.ladder import Challenge, challenge_named, challenges
from solver.deadline import Deadline
from webapp.trigon.play_areas import PlayAreaContent, play_area_for

_STAGES = (
    phrase("One colour"),
    phrase("Two colours"),
    phrase("Three colours"),
    phrase("Four colours"),
)


def stages() -> list[tuple[Phrase, list[Challenge]]]:
    """The rungs, by how many colours they have."""
    grouped = groupby(challenges(), lambda challenge: len(challenge.colours))
    return [(_STAGES[colours - 1], list(rungs)) for colours, rungs in grouped]


@cache
def play_area(name: str) -> PlayAreaContent:
    problem = challenge_named(name).problem
    return play_area_for(problem, frame=problem.board)


@cache
def locator(name: str) -> Markup:
    """The real board, with the challenge's hexagon marked on it."""
    problem = challenge_named(name).problem
    return Markup(draw_board(BOARD, problem.given, starts=STARTS, marked=problem.board))


def cards_pdf(names: tuple[str, ...], style: Style, site: str, deadline: Deadline) -> bytes:
    deadline.check()
    return make_ladder_cards(ladder_cards(names), style, site).pdf
