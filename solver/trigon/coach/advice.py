"""What the coach says of a position. The web process imports this, so it loads no engine."""

from enum import StrEnum
from typing import NamedTuple

from puzzles.language import Phrase, joined, phrase, plural, spelled
from puzzles.trigon.record import Solution

#: A player waits this long at most.
SECONDS = 3.0
#: With the engines loaded. The rest is for reading the game, checking the advice and sending it.
SEARCH_SECONDS = 2.6


class Finishable(StrEnum):
    YES = "yes"
    NO = "no"
    UNKNOWN = "unknown"


class Opening(NamedTuple):
    """The first moves of a game, and a whole game that begins with them."""

    moves: int
    solution: Solution


class Advice(NamedTuple):
    #: Of the position as it stands. `NO` is proved.
    finishable: Finishable
    #: In a legal order of play, with the pieces that stay first.
    solution: Solution
    #: The laid pieces that the solution does not keep, in the order of laying.
    lift: Solution = ()
    #: Why the position cannot be finished.
    reason: Phrase | None = None
    #: The longest opening found to have a finish, if the moves have an order and some are lifted.
    last_finishable: Opening | None = None
    #: Whether no piece is left to lay.
    is_finished: bool = False

    @property
    def message(self) -> Phrase:
        if self.is_finished:
            return phrase("It is finished already.")
        if self.finishable is Finishable.YES:
            return phrase("This can be finished.")
        way = plural(
            "Lifting {count} piece gives a way to finish.",
            "Lifting {count} pieces gives a way to finish.",
            spelled(len(self.lift)),
        )
        if self.finishable is Finishable.NO:
            return joined(phrase("This cannot be finished as it stands."), self.reason, way)
        return joined(phrase("We found no way to finish this, though there may be one."), way)
