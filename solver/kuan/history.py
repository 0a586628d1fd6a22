"""Finding a legal game from the empty board to a position."""

from contextlib import suppress
from functools import cache

from ortools.sat.python.cp_model import CpModel

from puzzles.errors import UndecidedError
from puzzles.kuan.rules import CELLS, START, Move, Position, winning_moves
from puzzles.kuan.two_player import RULES
from solver.cpsat import solve
from solver.deadline import NO_DEADLINE, Deadline
from solver.kuan.model import TurnVars, add_game_going_on, add_position, fix_position
from solver.kuan.no_win import forbid_winning_at_once

History = tuple[Move, ...]

#: What a game without oversights is worth, in CP-SAT's deterministic seconds.
_POLISHING_EFFORT = 0.2
#: Nobody can win with fewer stones than this on the board.
_FEWEST_STONES_FOR_A_WIN = 4


def find_history(
    position: Position, deadline: Deadline = NO_DEADLINE, effort: float | None = None
) -> History | None:
    """The moves of such a game, or None when it is proved that there is none.

    Where one is easily found, it is a game in which nobody overlooked a win at once.
    """
    if not position.stone_count:
        return () if position == START else None
    history = _solve_for(position, False, deadline, effort)
    if history and overlooks_a_win(history):
        with suppress(UndecidedError):
            history = _solve_for(position, True, deadline, _POLISHING_EFFORT) or history
        deadline.check()
    return history


def has_history(position: Position, deadline: Deadline = NO_DEADLINE) -> bool:
    if not position.stone_count:
        return position == START
    return _solve_for(position, False, deadline, None) is not None


def overlooks_a_win(history: History) -> bool:
    return any(winning_moves(turn.after) for turn in RULES.play_line(START, history[:-1]))


def _solve_for(
    position: Position, careful: bool, deadline: Deadline, effort: float | None
) -> History | None:
    template, turns = _any_game(position.stone_count, careful)
    model = template.clone()
    fix_position(model, turns[-1].after, position)
    # No cell is ever left empty again, so the moves were made on the occupied cells, once each.
    for cell in CELLS:
        placings = [turn.placed[cell] for turn in turns]
        if position.colour_at(cell):
            model.add_exactly_one(placings)
        else:
            model.add_bool_and([~placing for placing in placings])
    solution = solve(model, deadline, effort=effort, cp_model_presolve=False)
    return None if solution is None else tuple(turn.read(solution) for turn in turns)


@cache
def _any_game(length: int, careful: bool) -> tuple[CpModel, list[TurnVars]]:
    """Building a model costs more than solving it, so each is built once and then copied."""
    model = CpModel()
    position = add_position(model)
    fix_position(model, position, START)
    turns = []
    for stones in range(length):
        if careful and stones >= _FEWEST_STONES_FOR_A_WIN:
            forbid_winning_at_once(model, position)
        turns.append(add_game_going_on(model, position))
        position = turns[-1].after
    return model, turns
