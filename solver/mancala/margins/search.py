"""Exact answers about Kalah positions, under either rule of capture.

A value is the mover's final store less the opponent's, with best play to the very end.
"""

import time
from collections.abc import Iterator
from functools import partial
from typing import TYPE_CHECKING

from puzzles.errors import IllegalMoveError, InputError
from puzzles.language import phrase
from puzzles.mancala.board import Variant, own_row, their_row
from puzzles.mancala.position import Position, why_over
from puzzles.mancala.sowing import legal_pits
from solver.deadline import NO_DEADLINE, Deadline
from solver.mancala.margins.crowded import crowded_value
from solver.mancala.margins.kernels.layout import MAX_ENDGAME_SEEDS, MOST_IN_PLAY
from solver.mancala.margins.opening_book import Entry, shipped_book
from solver.mancala.margins.steps import Step, margin_of, share_of, step, steps

if TYPE_CHECKING:
    from solver.mancala.margins.endgame_build import Progress
    from solver.mancala.margins.prover import Prover

__all__ = ["DEFAULT_ENDGAME_SEEDS", "DEFAULT_TABLE_MB", "MAX_ENDGAME_SEEDS", "MarginSearch"]

DEFAULT_TABLE_MB = 64
DEFAULT_ENDGAME_SEEDS = 18
#: How many sowings ahead a guess looks at most, and about how much dearer each makes it.
GUESS_DEPTH, GROWTH = 9, 5


class MarginSearch:
    """Answers questions through one table for each rule, so that each gains from those before it.

    Every question but `guess` raises `UndecidedError` at its deadline. Ask one at a time. A
    position may be one in mid-turn. `progress` shows the building of an endgame database. With
    `map_endgames`, processes share the database's file in place of a copy each, which is slower.
    """

    def __init__(
        self,
        table_mb: int = DEFAULT_TABLE_MB,
        threads: int = 1,
        use_book: bool = True,
        endgame_seeds: int = DEFAULT_ENDGAME_SEEDS,
        progress: "Progress | None" = None,
        map_endgames: bool = False,
    ) -> None:
        if not 0 <= endgame_seeds <= MAX_ENDGAME_SEEDS:
            raise InputError(
                f"the endgame database must have 0 to {MAX_ENDGAME_SEEDS} seeds, "
                f"not {endgame_seeds:,}"
            )
        if threads < 1:
            raise InputError(f"a search needs at least one thread, not {threads:,}")
        self._settings = table_mb, endgame_seeds, threads, progress, map_endgames
        self._use_book = use_book
        self._provers: dict[Variant, Prover] = {}

    @property
    def nodes(self) -> int:
        return sum(prover.nodes for prover in self._provers.values())

    def clear(self) -> None:
        """Empty the tables."""
        for prover in self._provers.values():
            prover.clear()

    def load(self, variant: Variant) -> "Prover":
        """Load or make the kernels and the database now, or else the first search does."""
        if variant not in self._provers:
            from solver.mancala.margins.prover import Prover

            _require_kalah(variant)
            self._provers[variant] = Prover(variant, *self._settings)
        return self._provers[variant]

    def is_in_book(self, position: Position, every_pit: bool = True) -> bool:
        """Whether the book has the value and line, and if asked every pit's value too."""
        return bool(self._book_entry(position)) and all(
            each.is_last or self._book_entry(each.after) for each in steps(position) if every_pit
        )

    def value(self, position: Position, deadline: Deadline = NO_DEADLINE) -> int:
        _require_open_game(position)
        if entry := self._book_entry(position):
            return entry.value
        if position.in_play > MOST_IN_PLAY:
            return crowded_value(position, deadline)
        return margin_of(position, self.load(position.variant).share(position.seeds, deadline))

    def pit_value(self, position: Position, pit: int, deadline: Deadline = NO_DEADLINE) -> int:
        """The value for the mover if this pit, from 1 to 6, is sown first."""
        _require_open_game(position)
        if pit not in legal_pits(position.variant, position.seeds):
            raise IllegalMoveError(phrase("there are no seeds to sow in pit {pit}", pit=pit))
        return step(position, pit).margin(partial(self.value, deadline=deadline))

    def best_pit(self, position: Position, deadline: Deadline = NO_DEADLINE) -> int:
        """Ties do not depend on the table or on threads."""
        return next(self.best_steps(position, deadline)).pit

    def line(self, position: Position, deadline: Deadline = NO_DEADLINE) -> list[str]:
        """Best play by both sides, in whole turns, to the end of the game."""
        marks = (f"{s.pit}{'-' if s.again else ' '}" for s in self.best_steps(position, deadline))
        return "".join(marks).split()

    def best_steps(self, position: Position, deadline: Deadline = NO_DEADLINE) -> Iterator[Step]:
        """The line, a sowing at a time."""
        value = self.value(position, deadline)
        while not (entry := self._book_entry(position)):
            best = next(
                each
                for each in self._promising_first(position)
                if self._keeps(each, value, deadline)
            )
            yield best
            if best.is_last:
                return
            position, value = best.after, value if best.again else -value
        for pit in entry.pits:
            yield (best := step(position, pit))
            position = best.after

    def guess(self, position: Position, deadline: Deadline = NO_DEADLINE) -> int:
        """A good pit by a search of limited depth, unproved. It answers even after the deadline."""
        _require_open_game(position)
        if entry := self._book_entry(position):
            return entry.pits[0]
        for depth in range(GUESS_DEPTH + 1):
            started = time.monotonic()
            best = self._promising_first(position, depth)[0]
            if depth and GROWTH * (time.monotonic() - started) > deadline.seconds_left:
                break
        return best.pit

    def _book_entry(self, position: Position) -> Entry | None:
        return shipped_book().get(position) if self._use_book else None

    def _promising_first(self, position: Position, depth: int = 2) -> list[Step]:
        def likely_value(after: Position) -> float:
            if after.in_play > MOST_IN_PLAY:
                return after.lead
            share = self.load(after.variant).likely_share(after.seeds, depth)
            return after.lead + 2 * share - after.in_play

        return sorted(steps(position), key=lambda each: (-each.margin(likely_value), -each.pit))

    def _keeps(self, move: Step, value: int, deadline: Deadline) -> bool:
        """Whether the move is worth the value of its position, which no move exceeds."""
        after = move.after
        if move.is_last or after.in_play > MOST_IN_PLAY or self._book_entry(after):
            return move.margin(partial(self.value, deadline=deadline)) == value
        need = share_of(after, value) if move.again else share_of(after, -value) + 1
        return self.load(after.variant).reaches(after.seeds, need, deadline) == move.again


def _require_kalah(variant: Variant) -> None:
    if not variant.is_kalah:
        raise InputError(phrase("only Kalah has exact margins"))


def _require_open_game(position: Position) -> None:
    _require_kalah(position.variant)
    seeds = position.seeds
    if not (any(own_row(seeds)) and any(their_row(seeds))):
        raise InputError(why_over(position.variant, seeds))
