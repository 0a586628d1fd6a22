"""Running the compiled search: its memory, its threads and its limits."""

from functools import cache, partial
from pathlib import Path
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from puzzles.errors import UndecidedError
from puzzles.kuan.rules import SIZE, Colour, Move
from puzzles.kuan.symmetry import SYMMETRIES
from puzzles.language import phrase
from solver.deadline import Deadline
from solver.kuan.engine import layout
from solver.kuan.engine.layout import BLUE_MOVE, HALF_BITS, STOPPED
from solver.kuan.engine.moves import expand
from solver.kuan.engine.negamax import bound, plies_left
from solver.kuan.node import Node
from solver.search_memory import new_table
from solver.search_threads import run_until_first_ends

WEIGHTS_FILE = Path(__file__).with_name("order_weights.txt")
NETWORKS_SHAPE = (layout.NETWORK_COUNT, layout.FEATURES + 1, layout.UNITS)
#: Python cannot interrupt a kernel, so a search longer than this moves to threads of its own.
QUICK_NODES = 5_000
NO_NODE_LIMIT = 2**62


class Option(NamedTuple):
    move: Move
    after: Node
    features: NDArray[np.int32]


class _Workspace:
    """The memory that belongs to one thread."""

    def __init__(self, shared: dict[int, int]) -> None:
        self.features = np.zeros((layout.FEATURES, layout.COLUMNS), np.int32)
        # Twice the length keeps two threads' counters out of one cache line.
        self.words = np.zeros(2 * layout.BUCKET_WORDS, np.int64)
        self.words[list(shared)] = list(shared.values())
        self.words[layout.FEATURE_ROWS] = self.features.ctypes.data
        self.address = self.words.ctypes.data


class Prover:
    """Settles whether a score reaches a target, and remembers what it learns on the way."""

    def __init__(
        self, table_mb: int, threads: int = 1, weights: NDArray[np.float32] | None = None
    ) -> None:
        self._table = new_table(table_mb)
        self._busy = np.zeros(layout.BUSY_WORDS, np.int64)
        self._networks = _shipped_weights() if weights is None else weights.astype(np.float32)
        shared = {
            layout.TABLE: self._table.ctypes.data,
            layout.BUCKETS: len(self._table) // layout.BUCKET_WORDS,
            layout.BUSY: self._busy.ctypes.data if threads > 1 else 0,
            layout.NETWORKS: self._networks.ctypes.data,
            layout.IMAGES: _row_images().ctypes.data,
        }
        self._workspaces = [_Workspace(shared) for _ in range(threads)]
        self.nodes = 0

    def clear(self) -> None:
        self._table.fill(0)
        self.nodes = 0

    def bound(self, node: Node, target: int, max_nodes: int | None, deadline: Deadline) -> int:
        """A lower bound on the score that reaches the target, or an upper bound short of it."""
        deadline.check()
        limit = NO_NODE_LIMIT if max_nodes is None else max_nodes
        own = self._workspaces[0]
        own.words[layout.NODES] = 0
        own.words[layout.NODE_LIMIT] = min(QUICK_NODES, limit - self.nodes)
        score = bound(own.address, *node, target)
        self.nodes += own.words.item(layout.NODES)
        if score == STOPPED and self.nodes < limit:
            score = self._bound_in_threads(node, target, limit - self.nodes, deadline)
        if score == STOPPED:
            self._busy.fill(0)
            raise UndecidedError(phrase("the node limit was reached"))
        return score

    def options(self, node: Node, target: int) -> list[Option]:
        """The moves in the search's order, less those that plainly lose at once.

        There are none if a move wins at once.
        """
        own = self._workspaces[0]
        frame = np.zeros((layout.FRAME_ROWS, layout.COLUMNS), np.int32)
        plies = plies_left(node.stone_count, target)
        size = expand(own.address, frame.ctypes.data, *node, plies)
        columns = frame[:, : max(size, 0)].T.tolist()
        features = own.features.T.copy()
        return [
            Option(
                Move(Colour.BLUE if move >= BLUE_MOVE else Colour.RED, move % BLUE_MOVE),
                Node(red | blue << HALF_BITS, red_replies | blue_replies << BLUE_MOVE),
                features[rank % (1 << layout.COLUMN_BITS)],
            )
            for move, red, blue, red_replies, blue_replies, rank in sorted(
                columns, key=lambda column: -column[layout.RANK]
            )
            if rank
        ]

    def _bound_in_threads(self, node: Node, target: int, nodes: int, deadline: Deadline) -> int:
        """Every thread searches the whole tree, through one table, until the first has finished."""
        self._busy.fill(0)
        for workspace in self._workspaces:
            workspace.words[layout.NODES] = 0
            workspace.words[layout.NODE_LIMIT] = nodes // len(self._workspaces)
        searches = [partial(bound, each.address, *node, target) for each in self._workspaces]
        try:
            return min(run_until_first_ends(searches, self._stop, deadline))
        finally:
            self._busy.fill(0)
            self.nodes += sum(each.words.item(layout.NODES) for each in self._workspaces)

    def _stop(self) -> None:
        for workspace in self._workspaces:
            workspace.words[layout.NODE_LIMIT] = 0


@cache
def _shipped_weights() -> NDArray[np.float32]:
    return np.loadtxt(WEIGHTS_FILE, np.float32).reshape(NETWORKS_SHAPE)


@cache
def _row_images() -> NDArray[np.int32]:
    """For each row and each way to fill it, the cells that each symmetry of the square gives."""
    turnings = [symmetry for symmetry in SYMMETRIES if not symmetry.swap_colours]
    images = np.array(
        [[1 << turning.cell(cell) for turning in turnings] for cell in range(SIZE**2)]
    )
    fillings = np.arange(1 << SIZE)[:, None] >> np.arange(SIZE) & 1
    return np.ascontiguousarray(fillings @ images.reshape(SIZE, SIZE, -1), np.int32)
