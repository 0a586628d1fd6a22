"""A winning strategy written out in full, so that something other than the engine can check it."""

from functools import cache
from typing import Any

from puzzles.errors import UndecidedError
from puzzles.language import phrase
from puzzles.two_player.rules import GameTurn, Move, Position, Result, Rules
from solver.deadline import NO_DEADLINE, Deadline
from solver.two_player.analyst import Analyst
from solver.two_player.values import Value

#: For each of the solver's turns but the last, the move in every position that can come up.
#: Positions that are won in one are left out, except the first.
Strategy = list[dict[Any, Move]]

#: In positions. The audit of a larger one would take minutes and gigabytes.
LARGEST_STRATEGY = 60_000


def winning_strategy(
    analyst: Analyst[Position, GameTurn],
    position: Position,
    key: GameTurn,
    win_in: int,
    largest: int = LARGEST_STRATEGY,
) -> Strategy:
    """The engine's fastest answer to every defence, after a key that wins within so many turns."""
    strategy: Strategy = [{position: key.move}]
    unfinished, size = {position: key}, 1
    for _ in range(win_in - 2):
        reached: dict[Position, None] = {}
        for before, chosen in unfinished.items():
            for turn in analyst.rules.turns(before, chosen.move):
                reached |= dict.fromkeys(each.after for each in _defences(analyst, turn))
            if size + len(reached) > largest:
                raise UndecidedError(
                    phrase("the winning strategy has more than {limit} positions", limit=largest)
                )
        answers = {before: _fastest_win(analyst, before) for before in reached}
        strategy.append({before: turn.move for before, turn in answers.items()})
        size += len(answers)
        unfinished = {
            before: turn
            for before, turn in answers.items()
            if not analyst.turn_wins_within(turn, 2)
        }
    return strategy


def gap_by_rules(
    rules: Rules[Position, GameTurn],
    position: Position,
    win_in: int,
    strategy: Strategy,
    deadline: Deadline = NO_DEADLINE,
) -> str | None:
    """Why the strategy does not win within so many turns, or None if it always does."""

    @cache
    def gap_at(before: Position, made: int) -> str | None:
        deadline.check()
        if made == win_in:
            return f"it has no turn left in {before}"
        if made >= len(strategy) or before not in strategy[made]:
            return None if rules.winning_moves(before) else f"it has no move in {before}"
        if (move := strategy[made][before]) not in rules.moves(before):
            return f"{move} is illegal in {before}"
        return next(
            filter(None, (gap_after(turn, made + 1) for turn in rules.turns(before, move))), None
        )

    def gap_after(turn: GameTurn, made: int) -> str | None:
        if turn.result:
            return None if turn.result is Result.WIN else f"{turn.text} ends in a {turn.result}"
        for move in rules.moves(turn.after):
            gaps = [gap_against(defence, made) for defence in rules.turns(turn.after, move)]
            if all(gaps):
                return gaps[0]
        return None

    def gap_against(defence: GameTurn, made: int) -> str | None:
        if defence.result:
            return None if defence.result is Result.LOSS else f"it has no answer to {defence.text}"
        return gap_at(defence.after, made)

    return gap_at(position, 0)


def _defences(analyst: Analyst[Position, GameTurn], turn: GameTurn) -> list[GameTurn]:
    """The replies that do not lose in one."""
    replies = [] if turn.result else analyst.turns(turn.after)
    return [reply for reply in replies if not reply.result and analyst.survives(reply, 1)]


def _fastest_win(analyst: Analyst[Position, GameTurn], position: Position) -> GameTurn:
    if analyst.wins_within(position, 2):
        turns = (analyst.turn(position, move) for move in analyst.rules.moves(position))
        return next(analyst.keeping(turns, Value(Result.WIN, 2)))
    # Fewer defences leave less to write out.
    fastest = analyst.keeping(analyst.greediest_first(position), analyst.value(position))
    return min(fastest, key=lambda turn: len(_defences(analyst, turn)))
