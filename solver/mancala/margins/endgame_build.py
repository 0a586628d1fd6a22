"""Solving every position of up to so many seeds in play, from the fewest upwards."""

from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, nullcontext

import numpy as np
from numpy.typing import NDArray

from puzzles.mancala.board import Variant
from solver.mancala.margins.kernels.endgames import TILE, fill_strip
from solver.mancala.margins.kernels.layout import TOP_CODE
from solver.mancala.margins.lookups import blocks, new_workspace, position_count, rows_by_rank

Bytes = NDArray[np.uint8]
#: Given a description and a total, shows a bar and yields a setter of the count done.
Progress = Callable[[str, int], AbstractContextManager[Callable[[int], None]]]


def build(variant: Variant, seeds: int, progress: Progress | None = None) -> Bytes:
    total = position_count(seeds)
    shares = np.zeros(total + total % 2, np.uint8)
    description = f"Building the {variant} endgames of {seeds} seeds"
    with progress(description, total) if progress else nullcontext(lambda _: None) as show:
        done = 0
        for count in _fill(variant, seeds, shares):
            show(done := done + count)
    for block in blocks(seeds):
        codes = shares[block.start : block.stop]
        codes.clip(block.floor, block.floor + TOP_CODE, out=codes)
        codes -= block.floor
    packed = shares[1::2] << np.uint8(4)
    packed |= shares[::2]
    return packed


def _fill(variant: Variant, seeds: int, shares: Bytes) -> Iterator[int]:
    """Yields how many more are solved, often enough for Ctrl-C to be heard."""
    workspace = new_workspace(variant)
    addresses = workspace.ctypes.data, shares.ctypes.data
    for block in blocks(seeds):
        if block.mine < block.theirs:
            continue
        rows, others = rows_by_rank(block.mine), rows_by_rank(block.theirs)
        for start in range(0, len(rows), TILE):
            stop = min(start + TILE, len(rows))
            fill_strip(*addresses, rows.ctypes.data, start, stop, others.ctypes.data, len(others))
            yield stop**2 - start**2 if rows is others else 2 * (stop - start) * len(others)
