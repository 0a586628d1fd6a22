"""Running the compiled search under one rule of capture: its memory, threads and limits."""

from functools import partial

import numpy as np

from puzzles.mancala.board import Seeds, Variant, own_row, their_row
from solver.deadline import Deadline
from solver.mancala.margins.endgame_build import Progress
from solver.mancala.margins.endgame_file import endgames
from solver.mancala.margins.kernels import layout
from solver.mancala.margins.kernels.negamax import bound
from solver.mancala.margins.lookups import new_workspace, packed
from solver.search_memory import new_table
from solver.search_threads import run_until_first_ends

#: Python cannot interrupt a kernel, so a search longer than this moves to threads of its own.
QUICK_NODES = 50_000
NO_NODE_LIMIT = 2**62


class Prover:
    """Settles whether a share reaches a need, and remembers what it learns on the way."""

    def __init__(
        self,
        variant: Variant,
        table_mb: int,
        endgame_seeds: int,
        threads: int = 1,
        progress: Progress | None = None,
    ) -> None:
        self._table = new_table(table_mb)
        self._endgames = endgames(variant, endgame_seeds, progress)
        self._busy = np.zeros(1 << layout.BUSY_BITS, np.int64)
        shared = {
            layout.TABLE: self._table.ctypes.data,
            layout.BUCKETS: len(self._table) // layout.BUCKET_WORDS,
            layout.BUSY: self._busy.ctypes.data if threads > 1 else 0,
            layout.ENDGAMES: self._endgames.ctypes.data,
            layout.ENDGAME_SEEDS: endgame_seeds,
        }
        self.workspaces = [new_workspace(variant) for _ in range(threads)]
        for workspace in self.workspaces:
            workspace[list(shared)] = list(shared.values())

    @property
    def nodes(self) -> int:
        return sum(workspace.item(layout.NODES) for workspace in self.workspaces)

    def clear(self) -> None:
        self._table.fill(0)

    def share(self, seeds: Seeds, deadline: Deadline) -> int:
        lower, upper = 0, sum(own_row(seeds) + their_row(seeds))
        found = upper // 2
        while lower < upper:
            need = max(found, lower + 1)
            found = self.bound(seeds, need, deadline)
            lower, upper = (found, upper) if found >= need else (lower, found)
        return lower

    def bound(self, seeds: Seeds, need: int, deadline: Deadline) -> int:
        """A lower bound on the share that reaches the need, or an upper bound short of it."""
        deadline.check()
        mine, theirs = own_row(seeds), their_row(seeds)
        question = packed(mine), packed(theirs), sum(mine + theirs), need
        if not 0 < need <= question[2]:
            return 0 if need <= 0 else question[2]
        own = self.workspaces[0]
        own[layout.NODE_LIMIT] = own[layout.NODES] + QUICK_NODES
        share = bound(own.ctypes.data, *question)
        if share != layout.STOPPED:
            return share
        self._limit_nodes(NO_NODE_LIMIT)
        self._busy.fill(0)
        searches = [partial(bound, each.ctypes.data, *question) for each in self.workspaces]
        return min(run_until_first_ends(searches, partial(self._limit_nodes, 0), deadline))

    def _limit_nodes(self, limit: int) -> None:
        for workspace in self.workspaces:
            workspace[layout.NODE_LIMIT] = limit
