"""The loops that NumPy is slow at. They call the search's kernels, so they are never cached."""

import numba
import numpy as np
from numpy.typing import NDArray

from solver.mancala.margins.kernels.forecast import forecast
from solver.mancala.margins.kernels.layout import UNIT
from solver.mancala.margins.kernels.sowing import seeds_in

Floats = NDArray[np.float32]


@numba.njit  # type: ignore[untyped-decorator]
def expected_nodes(workspace: int, log: NDArray[np.int64]) -> Floats:
    nodes = np.empty(len(log), np.float32)
    for line in range(len(log)):
        mine, theirs, need = log[line, 0], log[line, 1], log[line, 2]
        odds, yes, no = forecast(workspace, mine, theirs, seeds_in(mine + theirs), need)
        chance = 1 / (1 + np.exp(-odds / UNIT))
        nodes[line] = chance * np.exp(yes / UNIT) + (1 - chance) * np.exp(no / UNIT)
    return nodes


@numba.njit  # type: ignore[untyped-decorator]
def add_from_rows(sums: Floats, table: Floats, chosen: NDArray[np.int16]) -> None:
    for sample in range(len(chosen)):
        for row in chosen[sample]:
            for unit in range(table.shape[1]):
                sums[sample, unit] += table[row, unit]


@numba.njit  # type: ignore[untyped-decorator]
def add_to_rows(table: Floats, amounts: Floats, chosen: NDArray[np.int16]) -> None:
    for sample in range(len(chosen)):
        for row in chosen[sample]:
            for unit in range(table.shape[1]):
                table[row, unit] += amounts[sample, unit]
