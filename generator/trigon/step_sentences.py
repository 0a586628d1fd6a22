"""The sentences of a step that come in several forms."""

from collections.abc import Callable
from typing import NamedTuple

from puzzles.language import Phrase, phrase, plural, spelled, template
from solver.trigon.deduction.steps import WIDEST_FOCUS


def in_words(count: int) -> int:
    return spelled(count, up_to=WIDEST_FOCUS)


class CellSentences(NamedTuple):
    """For a step that looks at a cell which must be covered."""

    look: Phrase
    only_way: Phrase
    ways: Callable[[int], Phrase]
    nudge: Callable[..., Phrase]
    conclusion: Callable[..., Phrase]


OF_A_CELL = CellSentences(
    look=phrase("Look at the marked cell. What could cover it?"),
    only_way=phrase("Only one piece can cover the marked cell, and in only one way."),
    ways=lambda count: plural(
        "There is {count} way to cover the marked cell.",
        "There are {count} ways to cover the marked cell.",
        in_words(count),
    ),
    nudge=template("{subject_piece} ({size}) covers the marked cell."),
    conclusion=template("So {subject_piece} covers the marked cell."),
)
OF_A_STAR = CellSentences(
    look=phrase("Look at the marked star. What could cover it?"),
    only_way=phrase("Only one piece can cover the marked star, and in only one way."),
    ways=lambda count: plural(
        "There is {count} way to cover the marked star.",
        "There are {count} ways to cover the marked star.",
        in_words(count),
    ),
    nudge=template("{subject_piece} ({size}) covers the marked star."),
    conclusion=template("So {subject_piece} covers the marked star."),
)


class Duties(NamedTuple):
    """What a piece must do because it is the last, or its colour's last."""

    covers_stars: bool = False
    joins_colour: bool = False
    covers_start: bool = False


ONLY_PLACE = {
    Duties(): template("{subject_piece} has only one place."),
    Duties(covers_start=True): template(
        "{subject_piece} has only one place where it covers a start."
    ),
    Duties(joins_colour=True): template(
        "{subject_piece} has only one place where it makes {colour} one group."
    ),
    Duties(joins_colour=True, covers_start=True): template(
        "{subject_piece} has only one place where it makes {colour} one group and covers a start."
    ),
    Duties(covers_stars=True): template(
        "{subject_piece} has only one place where it leaves no star bare."
    ),
    Duties(covers_stars=True, covers_start=True): template(
        "{subject_piece} has only one place where it leaves no star bare and covers a start."
    ),
    Duties(covers_stars=True, joins_colour=True): template(
        "{subject_piece} has only one place where it leaves no star bare "
        "and makes {colour} one group."
    ),
    Duties(covers_stars=True, joins_colour=True, covers_start=True): template(
        "{subject_piece} has only one place where it leaves no star bare, "
        "makes {colour} one group and covers a start."
    ),
}
