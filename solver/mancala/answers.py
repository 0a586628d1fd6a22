"""What `trikuan solve mancala` says about a position when it is not asked for a win in N."""

from typing import Any

from puzzles.language import Phrase, phrase
from puzzles.mancala.board import Variant
from puzzles.mancala.position import Position
from puzzles.mancala.sowing import legal_pits
from solver.deadline import Deadline
from solver.mancala.banking import TurnSearch, load_kernel
from solver.mancala.margins.search import MarginSearch


def why_no_value(position: Position) -> Phrase | None:
    if position.variant is Variant.OWARE:
        return phrase("Oware has no exact margins here, so ask for a win within so many turns")
    return None


def prepare(search: MarginSearch, position: Position, with_moves: bool) -> None:
    """Compile and build what the position needs, so that no time limit counts it."""
    if position.variant is Variant.AVALANCHE:
        load_kernel()
    elif not search.is_in_book(position, every_pit=with_moves):
        search.load(position.variant)


def answer(
    search: MarginSearch,
    position: Position,
    with_moves: bool,
    table_mb: int,
    seconds: float | None = None,
) -> dict[str, Any]:
    """The fields of a JSON result: Kalah's margin, or the most that an avalanche turn stores."""
    prepare(search, position, with_moves)
    deadline = Deadline.after(seconds)
    if position.variant is Variant.AVALANCHE:
        turns = TurnSearch(position, deadline, table_mb=table_mb)
        best = turns.best_turns(most_listed=1)
        value, line, by_pit = best.gain, list(best.moves), turns.gains()
    else:
        value, line = search.value(position, deadline), search.line(position, deadline)
        by_pit = pit_margins(search, position, deadline) if with_moves else {}
    fields: dict[str, Any] = {"value": value, "line": line}
    if with_moves:
        fields["moves"] = {str(pit): each for pit, each in by_pit.items()}
    return fields


def pit_margins(search: MarginSearch, position: Position, deadline: Deadline) -> dict[int, int]:
    pits = legal_pits(position.variant, position.seeds)
    return {pit: search.pit_value(position, pit, deadline) for pit in pits}
