"""Listing a position's moves in a frame, eight at a time, and taking them out best first."""

from solver.intrinsics import inlined, load, lowest_bit
from solver.jit import kernel
from solver.kuan.engine.bitboard import play
from solver.kuan.engine.frames import read, write
from solver.kuan.engine.lanes import Word, lanewise
from solver.kuan.engine.layout import (
    BLUE_HALF,
    BLUE_MOVE,
    BLUE_REPLIES,
    FEATURE_ROWS,
    HALF_BITS,
    LANES,
    MOVE,
    NETWORK_BYTES,
    NETWORKS,
    RANK,
    RED_HALF,
    RED_REPLIES,
    WON,
)
from solver.kuan.engine.order import features, network_for, rank_moves
from solver.kuan.engine.table import stone_count
from solver.kuan.engine.threats import Outlook


@lanewise
def _any_surely_safe(position: Word, frame: Word, first: Word, size: Word) -> Word:
    child = play(position, frame.read(MOVE, first))
    outlook = Outlook(child)
    unsafe = outlook.surely_wins(child.replier, child.mover) | outlook.may_win(child.replier)
    return (~unsafe & (first.onwards() < size.spread())).any_true()


@lanewise
def _fill_columns(
    position: Word, plies: Word, frame: Word, feature_rows: Word, first: Word, size: Word
) -> Word:
    """Play eight moves and describe what they leave. Says whether one of them wins at once."""
    in_use = first.onwards() < size.spread()
    child = play(position, frame.read(MOVE, first))
    won = (child.is_won() & in_use).any_true()
    for row, half in zip((RED_HALF, BLUE_HALF), child.halves(), strict=True):
        frame.write(row, first, half)
    outlook = Outlook(child)
    stocks = child.replier, child.mover
    replies = [outlook.pincers(c, child.replier) | outlook.quiet_moves(c, *stocks) for c in (0, 1)]
    for row, cells in zip((RED_REPLIES, BLUE_REPLIES), child.red_first(*replies), strict=True):
        frame.write(row, first, cells)
    frame.write(RANK, first, in_use & ~outlook.surely_wins(*stocks))
    for row, feature in enumerate(features(child, outlook, plies.spread())):
        feature_rows.write(row, first, feature)
    return won


@lanewise
def _greatest_rank(frame: Word, first: Word) -> Word:
    return frame.read(RANK, first).greatest()


@inlined
def _list_moves(frame: int, moves: int) -> int:
    size = 0
    while moves:
        write(frame, MOVE, size, lowest_bit(moves))
        moves &= moves - 1
        size += 1
    for spare in range(LANES - 1):
        write(frame, MOVE, size + spare, 0)
    return size


@inlined
def surely_survives(frame: int, position: int, moves: int) -> bool:
    """Is there a move after which the opponent plainly cannot win at once?"""
    size = _list_moves(frame, moves)
    first = 0
    while first < size and not _any_surely_safe(position, frame, first, size):
        first += LANES
    return first < size


@kernel("int64(int64, int64, int64, int64, int64)")
def expand(workspace: int, frame: int, position: int, moves: int, plies: int) -> int:
    """Fill the frame and count its moves, or give `WON`. Those that plainly lose get rank 0."""
    size = _list_moves(frame, moves)
    feature_rows = load(workspace, FEATURE_ROWS)
    network = load(workspace, NETWORKS) + network_for(stone_count(position), plies) * NETWORK_BYTES
    for first in range(0, size, LANES):
        if _fill_columns(position, plies, frame, feature_rows, first, size):
            return WON
    for first in range(0, size, LANES):
        if _greatest_rank(frame, first):
            rank_moves(frame, first, feature_rows, network)
    return size


@inlined
def best_rank(frame: int, size: int) -> int:
    best = 0
    for first in range(0, size, LANES):
        best = max(best, _greatest_rank(frame, first))
    return best


@inlined
def child_at(frame: int, column: int) -> int:
    return read(frame, RED_HALF, column) | read(frame, BLUE_HALF, column) << HALF_BITS


@inlined
def replies_at(frame: int, column: int) -> int:
    return read(frame, RED_REPLIES, column) | read(frame, BLUE_REPLIES, column) << BLUE_MOVE
