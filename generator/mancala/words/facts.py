"""Facts about turns that more than one kind of sentence draws on.

Holes are numbered as in `puzzles.mancala.board`, from the side of whoever makes the turn.
"""

from collections.abc import Iterable

from puzzles.mancala.board import (
    HOLES,
    STORE,
    THEIR_PITS,
    THEIR_STORE,
    Seeds,
    Variant,
    seeds_to_win,
    turned,
)
from puzzles.mancala.position import Position
from puzzles.mancala.rules import Turn
from puzzles.mancala.sowing import legal_pits, sow


def needed(seeds: Seeds, store: int = STORE) -> int:
    return seeds_to_win(seeds) - seeds[store]


def board_after(turn: Turn) -> Seeds:
    """Before any final sweep."""
    return turn.sowings[-1].seeds


def across(hole: int) -> int:
    """The same hole, as the other player numbers it."""
    return (hole + STORE + 1) % len(HOLES)


def is_oware(turn: Turn) -> bool:
    return turn.after.variant is Variant.OWARE


def lifted(turn: Turn) -> list[int]:
    return [sowing.pit - 1 for sowing in turn.sowings]


def sown_into(turn: Turn) -> list[int]:
    """A hole for each seed that was dropped."""
    return [hole for sowing in turn.sowings for hole in sowing.handfuls[0].path]


def handed_over(turn: Turn) -> int:
    """How many seeds were dropped in the other player's row."""
    return sum(hole in THEIR_PITS for hole in sown_into(turn))


def victims(turn: Turn) -> list[int]:
    """The other player's pits that were captured."""
    return sorted(hole for hole in turn.sowings[-1].captured if hole in THEIR_PITS)


def promise(turn: Turn) -> int:
    """What a turn seems to store, to a player who forgets that a grand slam takes nothing."""
    last = turn.sowings[-1]
    return turn.gain + sum(last.seeds[hole] for hole in last.spared)


def has_lap(turn: Turn) -> bool:
    """Whether its last sowing came back to the pit that it began from, or in Oware passed it."""
    return len(turn.sowings[-1].handfuls[0].path) >= THEIR_STORE - is_oware(turn)


def wins_by_sweep(win: Turn) -> bool:
    """Whether a turn that wins in one needs the seeds of its own row to pass half."""
    return needed(board_after(win)) > 0


def seeds_before(position: Position, turn: Turn, sowing: int) -> Seeds:
    """The board from which one sowing of a turn was made."""
    return (position.seeds, *(each.seeds for each in turn.sowings[:-1]))[sowing]


def pits_reaching_store(position: Position) -> list[int]:
    """From 1 to 6."""
    variant, seeds = position.variant, position.seeds
    return [pit for pit in legal_pits(variant, seeds) if sow(variant, seeds, pit).last == STORE]


def plainest(turns: Iterable[Turn]) -> Turn:
    """The one that is easiest to see."""
    return min(turns, key=lambda turn: (len(turn.sowings), not turn.result, -turn.gain))


def board_for_solver(reply: Turn) -> Seeds:
    """After the opponent's turn, and before any final sweep."""
    return turned(board_after(reply))
