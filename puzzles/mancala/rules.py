"""Whole turns, and how games end. The fast engines and the constraint model are held to these.

A turn is played either `to_the_end`, as in a real game of Kalah, or as a race that stops when a
store holds more than half of the seeds. "Win in N" is a race, and Oware always is.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from enum import StrEnum

from puzzles.errors import IllegalMoveError
from puzzles.language import Phrase, phrase
from puzzles.mancala.board import (
    STORE,
    Seeds,
    Variant,
    has_majority,
    own_row,
    swept,
    their_row,
    turned,
)
from puzzles.mancala.position import Position
from puzzles.mancala.sowing import Sowing, legal_pits, sow
from puzzles.svg import for_notebook
from puzzles.two_player.rules import Result


class Finish(StrEnum):
    """How a game ends. After all but the first, each player stores their own row."""

    MAJORITY = "majority"
    BARE_ROW = "bare-row"
    NO_FEEDING = "no-feeding"
    REPETITION = "repetition"


@dataclass(frozen=True, slots=True)
class Turn:
    """What a move did. In `after` the players have changed places, and any sweep is made."""

    #: The pits that were sown, such as `3-6`.
    move: str
    sowings: tuple[Sowing, ...]
    after: Position
    #: What the sowings and their captures added to the store. A final sweep does not count.
    gain: int
    finish: Finish | None

    @property
    def result(self) -> Result | None:
        if not self.finish:
            return None
        lead = self.after.lead
        return Result.LOSS if lead > 0 else Result.WIN if lead else Result.DRAW

    @property
    def text(self) -> str:
        return self.move

    def _gist(self) -> str:
        return f"{self.move}, stores {self.gain}{f', {self.result}' if self.finish else ''}"

    def __repr__(self) -> str:
        return f"<Turn {self._gist()}: {self.after}>"

    def _repr_svg_(self) -> str:
        """From the side of the player who made it."""
        return for_notebook(self.after.other_side().draw(marked=self.move), self._gist())


def each_turn(position: Position, to_the_end: bool = False) -> Iterator[Turn]:
    """Every whole turn, in the order of their notation. There can be very many."""
    unfinished: list[tuple[Sowing, ...]] = [()]
    while unfinished:
        sowings = unfinished.pop()
        if sowings and (turn := turn_of(position, sowings, to_the_end)):
            yield turn
            continue
        seeds = sowings[-1].seeds if sowings else position.seeds
        for pit in reversed(legal_pits(position.variant, seeds)):
            unfinished.append((*sowings, sow(position.variant, seeds, pit)))  # noqa: PERF401


def play(position: Position, pits: Sequence[int], to_the_end: bool = False) -> Turn:
    """Raises `IllegalMoveError` unless the pits make exactly one whole turn."""
    move, seeds, turn = "-".join(map(str, pits[:20])), position.seeds, None
    sowings: tuple[Sowing, ...] = ()
    for pit in pits:
        if turn or pit not in legal_pits(position.variant, seeds):
            raise IllegalMoveError(_why_illegal(move, seeds, pit, turn))
        sowings = (*sowings, sow(position.variant, seeds, pit))
        seeds, turn = sowings[-1].seeds, turn_of(position, sowings, to_the_end)
    if not turn:
        raise IllegalMoveError(
            phrase("{move} is not a whole turn: it ends in the store, so sow again", move=move)
        )
    return turn


def turn_of(position: Position, sowings: tuple[Sowing, ...], to_the_end: bool) -> Turn | None:
    """The turn that these sowings make, or None if the player must sow again."""
    variant, last = position.variant, sowings[-1]
    gain = last.seeds[STORE] - position.seeds[STORE]
    has_past = variant is Variant.OWARE and not gain
    after = Position(
        variant, turned(last.seeds), (*position.earlier, position.seeds) if has_past else ()
    )
    finish = _finish(last.seeds, after, to_the_end)
    if not finish and last.last == STORE and any(own_row(last.seeds)):
        return None
    if finish and finish is not Finish.MAJORITY:
        after = Position(variant, swept(after.seeds))
    return Turn("-".join([str(each.pit) for each in sowings]), sowings, after, gain, finish)


def _finish(seeds: Seeds, after: Position, to_the_end: bool) -> Finish | None:
    if after.variant is Variant.AVALANCHE:
        return None
    if after.variant.is_kalah:
        if not any(own_row(seeds)) or not any(their_row(seeds)):
            return Finish.BARE_ROW
        return Finish.MAJORITY if not to_the_end and has_majority(seeds, STORE) else None
    if has_majority(seeds, STORE):
        return Finish.MAJORITY
    if not legal_pits(after.variant, after.seeds):
        return Finish.NO_FEEDING
    return Finish.REPETITION if after.is_repeated else None


def _why_illegal(move: str, seeds: Seeds, pit: int, ended: Turn | None) -> Phrase:
    if ended and ended.finish:
        return phrase("{move} is illegal: the game ended with {last}", move=move, last=ended.move)
    if ended:
        return phrase("{move} is illegal: the turn ended with {last}", move=move, last=ended.move)
    if not seeds[pit - 1]:
        return phrase("{move} is illegal: pit {pit} is empty", move=move, pit=pit)
    return phrase("{move} is illegal: the opponent's row is bare, and must be fed", move=move)
