"""The tables that the kernels look things up in, as part of each thread's workspace."""

from collections.abc import Iterator, Sequence
from functools import cache
from math import comb
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from puzzles.mancala.board import STORE, THEIR_STORE, Variant
from solver.mancala.margins.kernels import layout
from solver.mancala.margins.kernels.layout import MAX_ENDGAME_SEEDS, MOST_IN_PLAY, PITS, TOP_CODE
from solver.search_memory import aligned_words

Words = NDArray[np.int64]


class Block(NamedTuple):
    """The database's positions with so many seeds in each row."""

    mine: int
    theirs: int
    start: int

    @property
    def stop(self) -> int:
        return self.start + row_count(self.mine) * row_count(self.theirs)

    @property
    def floor(self) -> int:
        """The share that code 0 stands for. A fuller row tends to keep more."""
        seeds = self.mine + self.theirs
        spare = max(0, seeds - TOP_CODE)
        return min(spare, max(0, (seeds + 2 * self.mine) // 4 - TOP_CODE // 2))


def packed(row: Sequence[int]) -> int:
    return int.from_bytes(bytes(row), "little")


def row_count(seeds: int) -> int:
    return comb(seeds + PITS - 1, seeds)


def blocks(most_seeds: int) -> Iterator[Block]:
    start = 0
    for seeds in range(2, most_seeds + 1):
        for mine in range(1, seeds):
            yield (block := Block(mine, seeds - mine, start))
            start = block.stop


def position_count(most_seeds: int) -> int:
    return max((block.stop for block in blocks(most_seeds)), default=0)


@cache
def rows_by_rank(seeds: int, pits: int = PITS) -> Words:
    """Every row of so many seeds: by the total of all its pits but the last, and so on."""
    if pits == 1:
        return np.array([seeds], np.int64)
    last = 8 * (pits - 1)
    return np.concatenate(
        [rows_by_rank(rest, pits - 1) + (seeds - rest << last) for rest in range(seeds + 1)]
    )


def new_workspace(variant: Variant) -> Words:
    words = aligned_words(layout.WORKSPACE_WORDS)
    words[:] = _tables()
    words[layout.TAKES_ALONE] = variant is Variant.KALAH_EMPTY
    words[layout.UNITS_ADDRESS] = words[layout.UNITS :].ctypes.data
    return words


@cache
def _tables() -> Words:
    words = np.zeros(layout.WORKSPACE_WORDS, np.int64)

    sowings = words[layout.SOWINGS : layout.BINOMIALS].reshape(-1, 8, 2)
    sowings[:, :PITS] = [
        [_sowing(pit, seeds) for pit in range(PITS)] for seeds in range(MOST_IN_PLAY + 1)
    ]

    # A rank is the sum of these, over the running totals of the pits.
    binomials = words[layout.BINOMIALS : layout.BLOCKS].reshape(2 * PITS, -1)
    binomials[:, : MOST_IN_PLAY + 1] = [
        [comb(total + pit, pit + 1) for total in range(MOST_IN_PLAY + 1)] for pit in range(2 * PITS)
    ]

    places = words[layout.BLOCKS : layout.ROW_RANKS].reshape(32, 32, 2)
    for block in blocks(MAX_ENDGAME_SEEDS):
        places[block.mine, block.theirs] = block.start << 4 | block.floor, row_count(block.mine)

    # The same sums within a row, two pits at a time. The sixth total is the same for a whole block.
    ranks = words[layout.ROW_RANKS :].reshape(3, 32, 256)
    for pair in range(3):
        ranks[pair, :, :32] = binomials[2 * pair, :32] + binomials[2 * pair + 1, :32, None]
    return words


def _sowing(pit: int, seeds: int) -> tuple[int, int]:
    """What to add to each row.

    Above the mover's row come the seeds stored, and then 2 for another turn. The top byte of the
    other row is the shift that finds the last seed, or 56 if that is not in the mover's row.
    """
    laps, rest = divmod(seeds, THEIR_STORE)
    dropped = [laps + (1 <= (hole - pit) % THEIR_STORE <= rest) for hole in range(THEIR_STORE)]
    last = (pit + seeds) % THEIR_STORE
    return (
        packed([*dropped[: STORE + 1], 2 * (last == STORE)]) - (seeds << 8 * pit),
        packed([*dropped[STORE + 1 :], 0, 8 * last if last < STORE else 56]),
    )
