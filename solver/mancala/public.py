"""Mancala's solvers in the Python API, where a position or a number may be text."""

from puzzles.arguments import as_flag, as_integer, as_positive, unusable
from puzzles.errors import InputError
from puzzles.mancala.board import Variant
from puzzles.mancala.position import Position
from puzzles.mancala.public import AnyPosition, as_position
from solver.deadline import NO_DEADLINE, AnyDeadline, Deadline, as_deadline
from solver.mancala.answers import pit_margins, prepare, why_no_value
from solver.mancala.banking import TurnSearch
from solver.mancala.margins.search import DEFAULT_ENDGAME_SEEDS, DEFAULT_TABLE_MB, MarginSearch
from solver.mancala.two_player import MancalaAnalyst, MancalaEngine
from solver.two_player.analyst import Analyst
from solver.two_player.answers import MOST_TURNS, written_keys, written_line


class MancalaSearch:
    """Exact answers, through tables that let each question gain from those before it.

    Kalah's value is the mover's final store less the opponent's. Avalanche's is the most that one
    turn stores. Oware has only wins within n turns. Every question raises `UndecidedError` at its
    deadline, which if given in seconds leaves out compiling and building the endgame database.
    """

    def __init__(
        self,
        table_mb: int | str = DEFAULT_TABLE_MB,
        threads: int | str = 1,
        use_book: bool = True,
        endgame_seeds: int | str = DEFAULT_ENDGAME_SEEDS,
    ) -> None:
        self._table_mb = as_positive(table_mb, "table_mb")
        self._margins = MarginSearch(
            self._table_mb,
            as_positive(threads, "threads"),
            as_flag(use_book, "use_book"),
            as_integer(endgame_seeds, "endgame_seeds"),
        )
        self._engine = MancalaEngine(MOST_TURNS, table_mb=self._table_mb)

    def value(self, position: AnyPosition, *, deadline: AnyDeadline = NO_DEADLINE) -> int:
        position, deadline = self._valued(position, deadline)
        if position.variant is Variant.AVALANCHE:
            return max(self._turns(position, deadline).gains().values())
        return self._margins.value(position, deadline)

    def pit_values(
        self, position: AnyPosition, *, deadline: AnyDeadline = NO_DEADLINE
    ) -> dict[int, int]:
        """The value once committed to each pit that can be sown, from 1 to 6."""
        position, deadline = self._valued(position, deadline, with_moves=True)
        if position.variant is Variant.AVALANCHE:
            return self._turns(position, deadline).gains()
        return pit_margins(self._margins, position, deadline)

    def line(self, position: AnyPosition, *, deadline: AnyDeadline = NO_DEADLINE) -> list[str]:
        """Whole turns that reach the value: both sides' to the end, or avalanche's one."""
        position, deadline = self._valued(position, deadline)
        if position.variant is Variant.AVALANCHE:
            return list(self._turns(position, deadline).best_turns(most_listed=1).moves)
        return self._margins.line(position, deadline)

    def fastest_win(
        self, position: AnyPosition, within: int | str, *, deadline: AnyDeadline = NO_DEADLINE
    ) -> int | None:
        """How many turns the mover needs to win, if that is no more than `within`."""
        return self._race(position, within, deadline)[2]

    def keys(
        self, position: AnyPosition, within: int | str, *, deadline: AnyDeadline = NO_DEADLINE
    ) -> list[str]:
        """Every first turn of the fastest win. There are none if it takes more than `within`."""
        analyst, position, win_in = self._race(position, within, deadline)
        return written_keys(analyst, position, win_in) if win_in else []

    def winning_line(
        self, position: AnyPosition, within: int | str, *, deadline: AnyDeadline = NO_DEADLINE
    ) -> list[str]:
        """The fastest win against the longest defence, as a race. Empty where `keys` is."""
        analyst, position, win_in = self._race(position, within, deadline)
        return written_line(analyst, position, win_in) if win_in else []

    def _valued(
        self, position: AnyPosition, deadline: AnyDeadline, with_moves: bool = False
    ) -> tuple[Position, Deadline]:
        position = as_position(position)
        if reason := why_no_value(position):
            raise InputError(reason)
        prepare(self._margins, position, with_moves)
        return position, as_deadline(deadline)

    def _turns(self, position: Position, deadline: Deadline) -> TurnSearch:
        return TurnSearch(position, deadline, table_mb=self._table_mb)

    def _race(
        self, position: AnyPosition, within: int | str, deadline: AnyDeadline
    ) -> tuple[MancalaAnalyst, Position, int | None]:
        position = as_position(position, race=True)
        if not 1 <= (most := as_integer(within, "within")) <= MOST_TURNS:
            raise unusable(within, "within", f"from 1 to {MOST_TURNS}")
        self._engine.load()
        analyst: MancalaAnalyst = Analyst(self._engine, as_deadline(deadline))
        return analyst, position, analyst.fastest_win(position, most)
