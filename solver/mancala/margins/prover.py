"""Running the compiled search under one rule of capture: its memory, threads and limits."""

from functools import partial

import numpy as np

from puzzles.mancala.board import Seeds, Variant, own_row, their_row
from solver.deadline import NO_DEADLINE, Deadline
from solver.mancala.margins.endgame_build import Progress
from solver.mancala.margins.endgame_file import endgames
from solver.mancala.margins.kernels import layout
from solver.mancala.margins.kernels.negamax import share_between
from solver.mancala.margins.kernels.outlook import likely_share
from solver.mancala.margins.lookups import new_workspace, packed
from solver.mancala.margins.network import Network, laid_out, shipped_network
from solver.search_memory import new_table
from solver.search_threads import run_until_first_ends

#: Python cannot interrupt a kernel, so a search longer than this moves to threads of its own.
QUICK_NODES = 50_000
NO_NODE_LIMIT = 2**62


class Prover:
    """Finds shares of the seeds in play, and remembers what it learns on the way.

    Its positions have seeds in both rows, and `layout.MOST_IN_PLAY` at most.
    """

    def __init__(
        self,
        variant: Variant,
        table_mb: int,
        endgame_seeds: int,
        threads: int = 1,
        progress: Progress | None = None,
        map_endgames: bool = False,
        network: Network | None = None,
    ) -> None:
        self._table = new_table(table_mb)
        # The system gives memory only once it is written, and a search should not wait for that.
        # It comes first, or it would push all that follows out of the processor's caches.
        self._table.fill(0)
        self._endgames = endgames(variant, endgame_seeds, progress, map_endgames)
        self._busy = np.zeros(1 << layout.BUSY_BITS, np.int64)
        self._network = laid_out(network or shipped_network(variant))
        shared = {
            layout.TABLE: self._table.ctypes.data,
            layout.BUCKETS: len(self._table) // layout.BUCKET_WORDS,
            layout.BUSY: self._busy.ctypes.data if threads > 1 else 0,
            layout.NETWORK: self._network.ctypes.data,
            layout.ENDGAMES: self._endgames.ctypes.data,
            layout.ENDGAME_SEEDS: endgame_seeds,
        }
        self.workspaces = [new_workspace(variant) for _ in range(threads)]
        for workspace in self.workspaces:
            workspace[list(shared)] = list(shared.values())
        self._addresses = [workspace.ctypes.data for workspace in self.workspaces]

    @property
    def nodes(self) -> int:
        return sum(workspace.item(layout.NODES) for workspace in self.workspaces)

    def clear(self) -> None:
        self._table.fill(0)
        for workspace in self.workspaces:
            workspace[layout.RECENT : layout.SOWINGS] = 0

    def share(self, seeds: Seeds, deadline: Deadline = NO_DEADLINE) -> int:
        mine, theirs, in_play = _rows(seeds)
        return self._search((mine, theirs, in_play, 0, in_play), deadline)

    def reaches(self, seeds: Seeds, need: int, deadline: Deadline = NO_DEADLINE) -> bool:
        mine, theirs, in_play = _rows(seeds)
        if not 0 < need <= in_play:
            return need <= 0
        return self._search((mine, theirs, in_play, need - 1, need), deadline) == need

    def likely_share(self, seeds: Seeds, depth: int) -> float:
        """Unproved, from so many sowings ahead. It does not depend on the table."""
        return (likely_share(self._addresses[0], *_rows(seeds), depth) + 0.5) / layout.UNIT - 0.5

    def share_within(self, seeds: Seeds, nodes: int) -> int | None:
        """The share, if one thread finds it in so many nodes."""
        mine, theirs, in_play = _rows(seeds)
        share = self._search_here((mine, theirs, in_play, 0, in_play), nodes)
        return None if share == layout.STOPPED else share

    def _search_here(self, question: tuple[int, ...], nodes: int) -> int:
        own = self.workspaces[0]
        own[layout.NODE_LIMIT] = own.item(layout.NODES) + nodes
        return share_between(self._addresses[0], *question)

    def _search(self, question: tuple[int, ...], deadline: Deadline) -> int:
        """Every thread searches the whole tree, through one table, until the first has finished."""
        deadline.check()
        if (share := self._search_here(question, QUICK_NODES)) != layout.STOPPED:
            return share
        self._limit_nodes(NO_NODE_LIMIT)
        self._busy.fill(0)
        searches = [partial(share_between, address, *question) for address in self._addresses]
        return min(run_until_first_ends(searches, partial(self._limit_nodes, 0), deadline))

    def _limit_nodes(self, limit: int) -> None:
        for workspace in self.workspaces:
            workspace[layout.NODE_LIMIT] = limit


def _rows(seeds: Seeds) -> tuple[int, int, int]:
    mine, theirs = own_row(seeds), their_row(seeds)
    return packed(mine), packed(theirs), sum(mine + theirs)
