"""What makes a position a sound "win in N", asked as cheaply as the engine allows."""

from collections.abc import Hashable, Iterator
from itertools import islice

from generator.two_player.study import Study
from puzzles.two_player.rules import GameTurn, Position, Result
from solver.two_player.analyst import Analyst
from solver.two_player.values import Value

FEWEST_TRIES = 2


def is_sound(analyst: Analyst[Position, GameTurn], position: Position, win_in: int) -> bool:
    if not analyst.wins_in_exactly(position, win_in):
        return False
    key = _sole_key(analyst, position, win_in)
    if key is None or win_in == 1:
        return key is not None
    if count_tries(analyst, position) < FEWEST_TRIES:
        return False
    return any(_lines_without_duals(analyst, key, win_in))


def study_of(
    analyst: Analyst[Position, GameTurn], position: Position, win_in: int
) -> Study[Position, GameTurn]:
    """The main line of a sound position."""
    key = next(analyst.keys(position, win_in))
    if win_in == 1:
        return Study(analyst, position, [key])
    line = next(_lines_without_duals(analyst, key, win_in))
    return Study(analyst, position, [*line, *_last_stand(analyst, line[-1].after)])


def distinct_keys(
    analyst: Analyst[Position, GameTurn], position: Position, win_in: int
) -> Iterator[GameTurn]:
    """One for each idea that wins within so many turns."""
    seen: set[Hashable] = set()
    for key in analyst.keys(position, win_in):
        if (idea := analyst.rules.idea(key)) not in seen:
            seen.add(idea)
            yield key


def count_tries(analyst: Analyst[Position, GameTurn], position: Position) -> int:
    """In a position that has one key."""
    return len(set(map(analyst.rules.idea, analyst.safe_turns(position)))) - 1


def _sole_key(
    analyst: Analyst[Position, GameTurn], position: Position, win_in: int
) -> GameTurn | None:
    keys = list(islice(distinct_keys(analyst, position, win_in), 2))
    return keys[0] if len(keys) == 1 else None


def _lines_without_duals(
    analyst: Analyst[Position, GameTurn], key: GameTurn, win_in: int
) -> Iterator[list[GameTurn]]:
    """Longest defences and their only fastest answers, up to the solver's last turn but one."""
    if win_in == 2:
        yield [key]
        return
    lost = Value(Result.LOSS, win_in - 1)
    for defence in analyst.keeping(analyst.greediest_first(key.after), lost):
        if answer := _sole_key(analyst, defence.after, win_in - 1):
            for rest in _lines_without_duals(analyst, answer, win_in - 1):
                yield [key, defence, *rest]


def _last_stand(
    analyst: Analyst[Position, GameTurn], position: Position
) -> tuple[GameTurn, GameTurn]:
    """Where every defence loses in one: the one that leaves fewest wins, and one of those."""
    defences = (turn for turn in analyst.greediest_first(position) if not turn.result)
    defence = min(defences, key=lambda turn: len(analyst.rules.winning_moves(turn.after)))
    return defence, max(analyst.wins_in_one(defence.after), key=lambda turn: turn.gain)
