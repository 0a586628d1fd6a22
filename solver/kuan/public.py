"""Kuan's solver in the Python API, where a position, a move or a number may be text."""

from puzzles.arguments import as_count, as_flag, as_integer, as_positive
from puzzles.kuan.public import AnyPosition, parse_move, parse_position
from puzzles.kuan.rules import Move
from solver.deadline import NO_DEADLINE, AnyDeadline, as_deadline
from solver.kuan import search


class Search(search.Search):
    """Exact answers through one table, so that each question gains from those before it.

    A value is +n if the mover can win with n moves and no fewer, and −n if the opponent can.
    Every question raises `UndecidedError` at its deadline, or once `nodes` reaches `max_nodes`.
    """

    def __init__(
        self,
        table_mb: int | str = search.DEFAULT_TABLE_MB,
        threads: int | str = 1,
        use_book: bool = True,
        max_nodes: int | str | None = None,
    ) -> None:
        super().__init__(
            as_integer(table_mb, "table_mb"),
            as_positive(threads, "threads"),
            as_flag(use_book, "use_book"),
            None if max_nodes is None else as_count(max_nodes, "max_nodes"),
        )

    def wins(self, position: AnyPosition, *, deadline: AnyDeadline = NO_DEADLINE) -> bool:
        return super().wins(parse_position(position), deadline=as_deadline(deadline))

    def wins_within(
        self, position: AnyPosition, n: int | str, *, deadline: AnyDeadline = NO_DEADLINE
    ) -> bool:
        position, n = parse_position(position), as_integer(n, "n")
        return super().wins_within(position, n, deadline=as_deadline(deadline))

    def loses_within(
        self, position: AnyPosition, n: int | str, *, deadline: AnyDeadline = NO_DEADLINE
    ) -> bool:
        position, n = parse_position(position), as_integer(n, "n")
        return super().loses_within(position, n, deadline=as_deadline(deadline))

    def value(self, position: AnyPosition, *, deadline: AnyDeadline = NO_DEADLINE) -> int:
        return super().value(parse_position(position), deadline=as_deadline(deadline))

    def move_value(
        self, position: AnyPosition, move: Move | str, *, deadline: AnyDeadline = NO_DEADLINE
    ) -> int:
        position, move = parse_position(position), parse_move(move)
        return super().move_value(position, move, deadline=as_deadline(deadline))

    def move_values(
        self, position: AnyPosition, *, deadline: AnyDeadline = NO_DEADLINE
    ) -> dict[Move, int]:
        return super().move_values(parse_position(position), deadline=as_deadline(deadline))

    def best_move(self, position: AnyPosition, *, deadline: AnyDeadline = NO_DEADLINE) -> Move:
        return super().best_move(parse_position(position), deadline=as_deadline(deadline))

    def line(self, position: AnyPosition, *, deadline: AnyDeadline = NO_DEADLINE) -> list[Move]:
        return super().line(parse_position(position), deadline=as_deadline(deadline))
