"""Exact answers about Kuan positions.

A value is +n if the mover wins with n moves and no fewer, and −n if the opponent does.
"""

from concurrent.futures import ThreadPoolExecutor, wait

import numpy as np

from puzzles.errors import UndecidedError
from puzzles.kuan.rules import Move, Position, legal_moves, play
from solver.deadline import NO_DEADLINE, Deadline
from solver.kuan.engine.negamax import bound
from solver.kuan.workspace import NODE_LIMIT, NODES, STOPPED

DEFAULT_TABLE_MB = 128


class Search:
    def __init__(
        self,
        table_mb: int = DEFAULT_TABLE_MB,
        threads: int = 1,
        use_book: bool = True,
        max_nodes: int | None = None,
    ) -> None:
        self.max_nodes = max_nodes
        self._table = np.zeros(table_mb << 17, np.int64)
        self._workspace = np.array([self._table.ctypes.data, table_mb << 14, 0, 0], np.int64)
        self._address = self._workspace.ctypes.data

    @property
    def nodes(self) -> int:
        return int(self._workspace[NODES])

    def clear(self) -> None:
        self._table.fill(0)
        self._workspace[NODES] = 0

    def wins(self, position: Position, *, deadline: Deadline = NO_DEADLINE) -> bool:
        return self._reaches(position, 1, deadline)

    def wins_within(self, position: Position, n: int, *, deadline: Deadline = NO_DEADLINE) -> bool:
        target = max(1, (23 - position.stone_count) // 2 - n)
        return self._reaches(position, target, deadline)

    def loses_within(self, position: Position, n: int, *, deadline: Deadline = NO_DEADLINE) -> bool:
        target = 1 - max(1, (22 - position.stone_count) // 2 - n)
        return not self._reaches(position, target, deadline)

    def value(self, position: Position, *, deadline: Deadline = NO_DEADLINE) -> int:
        n = 1
        while not self.wins_within(position, n, deadline=deadline):
            if self.loses_within(position, n, deadline=deadline):
                return -n
            n += 1
        return n

    def move_value(
        self, position: Position, move: Move, *, deadline: Deadline = NO_DEADLINE
    ) -> int:
        turn = play(position, move)
        reply = 0 if turn.win else self.value(turn.after, deadline=deadline)
        return 1 - reply if reply <= 0 else -reply

    def move_values(
        self, position: Position, *, deadline: Deadline = NO_DEADLINE
    ) -> dict[Move, int]:
        moves = legal_moves(position)
        return {move: self.move_value(position, move, deadline=deadline) for move in moves}

    def best_move(self, position: Position, *, deadline: Deadline = NO_DEADLINE) -> Move:
        value = self.value(position, deadline=deadline)

        def keeps_value(move: Move) -> bool:
            turn = play(position, move)
            if turn.win:
                return True
            if value > 0:
                return self.loses_within(turn.after, value - 1, deadline=deadline)
            return not self.wins_within(turn.after, -value - 1, deadline=deadline)

        return next(filter(keeps_value, legal_moves(position)))

    def line(self, position: Position, *, deadline: Deadline = NO_DEADLINE) -> list[Move]:
        turn = play(position, self.best_move(position, deadline=deadline))
        return [turn.move, *([] if turn.win else self.line(turn.after, deadline=deadline))]

    def _reaches(self, position: Position, target: int, deadline: Deadline) -> bool:
        deadline.check()
        packed = sum(1 << cell for cell in position.red)
        packed |= sum(1 << cell for cell in position.blue) << 25
        packed |= position.mover.red << 50 | position.mover.blue << 54
        limit = 2**62 if self.max_nodes is None else self.max_nodes
        self._workspace[NODE_LIMIT] = min(limit, self.nodes + 50_000)
        score = bound(self._address, packed, target)
        if score == STOPPED:
            self._workspace[NODE_LIMIT] = limit
            with ThreadPoolExecutor(1) as pool:
                try:
                    future = pool.submit(bound, self._address, packed, target)
                    while not wait([future], 0.05).done:
                        deadline.check()
                finally:
                    self._workspace[NODE_LIMIT] = 0
            score = future.result()
        if score == STOPPED:
            raise UndecidedError("the node limit was reached")
        return score >= target
