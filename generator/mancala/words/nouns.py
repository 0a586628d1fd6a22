"""Names for moves, pits and seeds. Both rows have pits 1 to 6, so a name says whose it is."""

from collections.abc import Sequence

from generator.mancala.words.facts import across
from puzzles.language import Phrase, listed, phrase, plural, spelled
from puzzles.mancala.board import CELLS, OWN_PITS, STORE
from puzzles.mancala.rules import Turn
from solver.mancala.wording import their_move, your_move


def seeds(count: int) -> Phrase:
    return plural("{count} seed", "{count} seeds", spelled(count))


def reply(turn: Turn) -> Phrase:
    return their_move(turn.move)


def move(written: str, by_solver: bool = True) -> Phrase:
    return your_move(written) if by_solver else their_move(written)


def your_pit(hole: int) -> Phrase:
    return phrase("your pit {pit}", pit=hole + 1)


def their_pit(hole: int) -> Phrase:
    return phrase("their pit {pit}", pit=hole - STORE)


def pits(holes: Sequence[int], by_solver: bool = True) -> Phrase:
    """Of one row. The holes are numbered from the solver's side, or else from the opponent's."""
    holes = [hole if by_solver else across(hole) for hole in holes]
    if len(holes) == 1:
        return your_pit(holes[0]) if holes[0] in OWN_PITS else their_pit(holes[0])
    numbers = listed([hole % (STORE + 1) + 1 for hole in sorted(holes)])
    if holes[0] in OWN_PITS:
        return phrase("your pits {pits}", pits=numbers)
    return phrase("their pits {pits}", pits=numbers)


def cell(hole: int, by_solver: bool = True) -> str:
    return CELLS[hole if by_solver else across(hole)]
