"""Sowing and capturing, on a board that stays in registers."""

import numpy as np
from numpy.typing import NDArray

from solver.intrinsics import inlined
from solver.mancala.kernels.layout import (
    KALAH_EMPTY,
    LANE,
    LANE_BITS,
    PITS,
    STORE,
    THEIR_FIRST,
    THEIR_STORE,
    Board,
)

_TWO_LANES = (1 << 2 * LANE_BITS) - 1
_EVERY_LANE = 0x0001_0001_0001_0001
_KALAH_LAP, _OWARE_LAP = 13, 11
#: In a row of the tables, after the four words to add.
_LAST = 4


def _drops(with_store: bool) -> NDArray[np.int64]:
    """For each lane and each handful up to a lap: what it adds, and the lane that it ends in."""
    ring = [*range(PITS + with_store), *range(THEIR_FIRST, THEIR_STORE)]
    table = np.zeros((THEIR_STORE, len(ring) + 1, _LAST + 1), np.int64)
    for index, lifted in enumerate(ring):
        for seeds, lane in enumerate(ring[index + 1 :] + ring[: index + 1], 1):
            table[lifted, seeds] = table[lifted, seeds - 1]
            table[lifted, seeds, lane // 4] += 1 << lane % 4 * LANE_BITS
            table[lifted, seeds, _LAST] = lane
    return table


_KALAH_DROPS, _OWARE_DROPS = _drops(with_store=True), _drops(with_store=False)


@inlined
def seeds_in(board: Board, lane: int) -> int:
    near = board[1] if lane & 4 else board[0]
    far = board[3] if lane & 4 else board[2]
    return (far if lane & 8 else near) >> (lane & 3) * LANE_BITS & LANE


@inlined
def _added(board: Board, lane: int, seeds: int) -> Board:
    word, change = lane >> 2, seeds << (lane & 3) * LANE_BITS
    return (
        board[0] + change * (word == 0),
        board[1] + change * (word == 1),
        board[2] + change * (word == 2),
        board[3] + change * (word == 3),
    )


@inlined
def _taken(board: Board, lane: int) -> Board:
    seeds = seeds_in(board, lane)
    return _added(_added(board, lane, -seeds), STORE, seeds)


@inlined
def turned(board: Board) -> Board:
    return board[2], board[3], board[0], board[1]


@inlined
def is_bare(board: Board) -> bool:
    """The mover's row."""
    return (board[0] | board[1] & _TWO_LANES) == 0


@inlined
def holdings(board: Board) -> int:
    """The mover's row and store."""
    return (board[0] + board[1]) * _EVERY_LANE >> 3 * LANE_BITS & LANE


@inlined
def _sown(board: Board, lane: int, drops: NDArray[np.int64], lap: int) -> tuple[Board, int]:
    seeds = seeds_in(board, lane)
    laps = (seeds - 1) // lap if seeds > lap else 0
    rest = seeds - laps * lap
    left = _added(board, lane, -seeds)
    return (
        left[0] + drops[lane, rest, 0] + laps * drops[lane, lap, 0],
        left[1] + drops[lane, rest, 1] + laps * drops[lane, lap, 1],
        left[2] + drops[lane, rest, 2] + laps * drops[lane, lap, 2],
        left[3] + drops[lane, rest, 3] + laps * drops[lane, lap, 3],
    ), drops[lane, rest, _LAST]


@inlined
def sow_kalah(board: Board, pit: int, rules: int) -> tuple[Board, bool]:
    """The board after any capture, and whether the last seed fell in the store."""
    board, last = _sown(board, pit, _KALAH_DROPS, _KALAH_LAP)
    if last < PITS and seeds_in(board, last) == 1:
        facing = THEIR_STORE - 1 - last
        if rules == KALAH_EMPTY or seeds_in(board, facing):
            board = _taken(_taken(board, last), facing)
    return board, last == STORE


@inlined
def sow_avalanche(board: Board, lane: int) -> tuple[Board, bool]:
    while True:
        board, lane = _sown(board, lane, _KALAH_DROPS, _KALAH_LAP)
        if lane == STORE or seeds_in(board, lane) == 1:
            return board, lane == STORE


@inlined
def sow_oware(board: Board, pit: int) -> Board:
    board, last = _sown(board, pit, _OWARE_DROPS, _OWARE_LAP)
    reaped = board
    while last >= THEIR_FIRST and seeds_in(reaped, last) | 1 == 3:
        reaped = _taken(reaped, last)
        last -= 1
    return board if is_bare(turned(reaped)) else reaped


@inlined
def may_sow(board: Board, pit: int) -> bool:
    """A bare row must be fed. In Kalah it has ended the game already."""
    return seeds_in(board, pit) >= (PITS - pit if is_bare(turned(board)) else 1)


@inlined
def is_stuck(board: Board) -> bool:
    if not is_bare(turned(board)):
        return is_bare(board)
    pit = 0
    while pit < PITS and not may_sow(board, pit):
        pit += 1
    return pit == PITS
