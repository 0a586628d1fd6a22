"""A winning strategy written out in full, so that something other than the search can check it."""

from puzzles.errors import UndecidedError
from puzzles.kuan.rules import Move, Position, Turn, legal_moves, play
from solver.kuan.analysis import Analyst, pincers_first

#: For each of the solver's turns but the last, the move in every position that can come up.
#: Positions in which some move wins at once are left out, except the first.
Strategy = list[dict[Position, Move]]

#: In positions. The audit of a larger one would take minutes and gigabytes.
LARGEST_STRATEGY = 60_000


def winning_strategy(
    analyst: Analyst, position: Position, key: Turn, win_in: int, largest: int = LARGEST_STRATEGY
) -> Strategy:
    """The search's fastest answer to every defence, after a key that wins within so many moves."""
    strategy: Strategy = [{position: key.move}]
    to_defend, size = [key.after], 1
    for _ in range(win_in - 2):
        reached: dict[Position, None] = {}
        for defended in to_defend:
            reached |= dict.fromkeys(turn.after for turn in analyst.safe_turns(defended))
            if size + len(reached) > largest:
                raise UndecidedError(f"the winning strategy has more than {largest} positions")
        answers = {before: _fastest_win(analyst, before) for before in reached}
        strategy.append({before: turn.move for before, turn in answers.items()})
        size += len(answers)
        to_defend = [
            turn.after for turn in answers.values() if not analyst.turn_wins_within(turn, 2)
        ]
    return strategy


def _fastest_win(analyst: Analyst, position: Position) -> Turn:
    if analyst.wins_within(position, 2):
        turns = (play(position, move) for move in legal_moves(position))
        return next(analyst.keeping_value(turns, 2))
    # Fewer defences leave less to write out.
    fastest = analyst.keeping_value(pincers_first(position), analyst.value(position))
    return min(fastest, key=lambda turn: len(analyst.safe_turns(turn.after)))
