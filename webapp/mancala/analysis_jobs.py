"""What Mancala's analysis page asks of the workers. Each job is short, and the page asks again."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from functools import cache, lru_cache, partial
from typing import NamedTuple

from puzzles.errors import UndecidedError
from puzzles.mancala.board import Variant
from puzzles.mancala.position import Position
from puzzles.mancala.rules import play, turn_of
from puzzles.mancala.sowing import legal_pits, sow
from puzzles.two_player.rules import Result
from solver.deadline import Deadline
from solver.mancala.banking import TurnSearch
from solver.mancala.guess import guess_pit
from solver.mancala.margins.search import MarginSearch
from solver.mancala.two_player import SOLVER, MancalaAnalyst, MancalaEngine
from solver.two_player.values import Value
from webapp.job_clock import shortened, untimed

#: Kalah's and the others'. They keep a worker below the size at which it is replaced.
TABLE_MB, SMALL_TABLE_MB = 16, 4
#: Every pit has this long before any has longer, so that a hard one does not hide the easy ones.
GLANCE_SECONDS = 0.1
#: Of a job's time, the share that is left for a suggestion if no best turn is proved.
GUESSING_SHARE = 0.3


class Choice(NamedTuple):
    #: A whole turn, such as `3-6`.
    move: str
    is_proved: bool


def value_pits(
    position: Position, pits: Sequence[int], endgame_seeds: int, deadline: Deadline
) -> dict[int, int | Value]:
    """As many as come at a glance, or failing that one."""
    if position.variant is Variant.AVALANCHE:
        gains = TurnSearch(position, deadline, table_mb=SMALL_TABLE_MB).gains()
        return {pit: gains[pit] for pit in pits}
    value_of = (
        _search(position.variant, endgame_seeds).pit_value
        if position.variant.is_kalah
        else _oware_value
    )
    values: dict[int, int | Value] = {}
    for pit in pits:
        with suppress(UndecidedError):
            values[pit] = value_of(position, pit, shortened(deadline, GLANCE_SECONDS))
    return values or {pits[0]: value_of(position, pits[0], deadline)}


def choose(position: Position, may_guess: bool, endgame_seeds: int, deadline: Deadline) -> Choice:
    """Raises `UndecidedError` if no best turn is proved, unless it may guess."""
    proving = shortened(deadline, deadline.seconds_left * (1 - GUESSING_SHARE * may_guess))
    if position.variant is Variant.OWARE:
        return _choose_oware(position, may_guess, proving, deadline)
    try:
        if position.variant is Variant.AVALANCHE:
            best = TurnSearch(position, proving, table_mb=SMALL_TABLE_MB).best_turns(1)
            return Choice(best.moves[0], is_proved=True)
        search = _search(position.variant, endgame_seeds)
        move = _whole_turn(position, partial(search.best_pit, deadline=proving))
        return Choice(move, is_proved=True)
    except UndecidedError:
        if not may_guess:
            raise
    guess = partial(_guess, endgame_seeds=endgame_seeds, deadline=deadline)
    return Choice(_whole_turn(position, guess), is_proved=False)


def _guess(position: Position, endgame_seeds: int, deadline: Deadline) -> int:
    """It leaves half of the time for the next sowing, which this one may earn."""
    share = shortened(deadline, deadline.seconds_left / 2)
    if position.variant.is_kalah:
        return _search(position.variant, endgame_seeds).guess(position, share)
    return guess_pit(position, share)


def _choose_oware(
    position: Position, may_guess: bool, proving: Deadline, deadline: Deadline
) -> Choice:
    """Where the game is open, a guess keeps to the pits that are not proved to lose."""
    pits = legal_pits(position.variant, position.seeds)
    if len(pits) == 1:
        return Choice(str(pits[0]), is_proved=True)
    with suppress(UndecidedError):
        values = {pit: _oware_value(position, pit, proving) for pit in pits}
        best = max(pits, key=lambda pit: values[pit].merit)
        pits = [pit for pit in pits if values[pit].result is not Result.LOSS]
        if values[best].result or len(pits) == 1:
            return Choice(str(best), is_proved=True)
    if not may_guess:
        raise UndecidedError
    guessing = shortened(deadline, deadline.seconds_left * GUESSING_SHARE)
    return Choice(str(guess_pit(position, guessing, pits)), is_proved=False)


def _oware_value(position: Position, pit: int, deadline: Deadline) -> Value:
    return MancalaAnalyst(_engine(), deadline).turn_value(play(position, [pit]))


def _whole_turn(position: Position, pit_in: Callable[[Position], int]) -> str:
    pits = []
    while True:
        pits.append(pit_in(position))
        sowing = sow(position.variant, position.seeds, pits[-1])
        if turn_of(position, (sowing,), to_the_end=True):
            return "-".join(map(str, pits))
        position = Position(position.variant, sowing.seeds)


@cache
def _engine() -> MancalaEngine:
    return MancalaEngine(SOLVER.horizon, table_mb=SMALL_TABLE_MB)


@lru_cache(maxsize=1)
def _search(_variant: Variant, endgame_seeds: int) -> MarginSearch:
    """Its table keeps one job's unfinished work for the next. There is room for only one rule's."""
    return MarginSearch(
        TABLE_MB, endgame_seeds=endgame_seeds, progress=building_untimed, map_endgames=True
    )


@contextmanager
def building_untimed(_what: str, _total: int) -> Iterator[Callable[[int], None]]:
    with untimed():
        yield lambda _done: None
