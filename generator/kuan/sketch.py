"""Composing with CP-SAT: a position and a short winning line that shows a theme.

In a sketch nobody has a win at once before the last move. The model follows one defence, so the
search still has to say whether the key beats the others.
"""

from collections.abc import Callable, Sequence
from functools import cache, partial
from random import Random

from ortools.sat.python.cp_model import CpModel, LinearExpr

from generator.kuan.naturalness import FEWEST_OF_A_COLOUR, WIDEST_LEAD
from generator.kuan.themes import FLANKS, LONGEST_RUN
from puzzles.kuan.rules import CELLS, Colour, Position, Win
from solver.cpsat import solve
from solver.kuan.model import (
    TurnVars,
    add_game_going_on,
    add_position,
    add_turn,
    add_winning_turn,
    all_of,
    five_in_a_line,
)
from solver.kuan.no_win import forbid_winning_at_once

Line = Sequence[TurnVars]

_EFFORT = 0.15


def sketch(win_in: int, theme: str, stones: int, random: Random) -> Position | None:
    """A position near a random one. Raises `UndecidedError` if none is found quickly."""
    template, line = _line_showing(theme, win_in)
    model, start = template.clone(), line[0].before
    model.add(sum(LinearExpr.sum(start.stones[colour]) for colour in Colour) == stones)
    scattered = {cell: random.choice(list(Colour)) for cell in random.sample(CELLS, stones)}
    for colour in Colour:
        for cell in CELLS:
            model.add_hint(start.stones[colour][cell], scattered.get(cell) is colour)
    solution = solve(model, effort=_EFFORT, seed=random.getrandbits(30), cp_model_presolve=False)
    return None if solution is None else start.read(solution)


@cache
def _line_showing(theme: str, win_in: int) -> tuple[CpModel, Line]:
    model = CpModel()
    position = add_position(model)
    model.add(five_in_a_line(model, position) == 0)
    for colour in Colour:
        model.add(LinearExpr.sum(position.stones[colour]) >= FEWEST_OF_A_COLOUR)
        if win_in > 1:
            model.add(position.mover[colour] > 0)
    lead = sum(position.mover[colour] - position.opponent[colour] for colour in Colour)
    model.add_linear_constraint(lead, -WIDEST_LEAD, WIDEST_LEAD)
    line = []
    for _ in range(2 * win_in - 2):
        forbid_winning_at_once(model, position)
        line.append(add_game_going_on(model, position))
        position = line[-1].after
    line.append(add_winning_turn(model, position))
    _MOTIFS[theme](model, line)
    return model, line


def _long_pincer(model: CpModel, line: Line) -> None:
    model.add_bool_or(
        closed
        for turn in line[::2]
        for pincer, closed in turn.closed.items()
        if len(pincer.run) == LONGEST_RUN
    )


def _multi_pincer(model: CpModel, line: Line) -> None:
    chosen = [model.new_bool_var("") for _ in line[::2]]
    model.add_bool_or(chosen)
    for choice, turn in zip(chosen, line[::2], strict=True):
        model.add(LinearExpr.sum(list(turn.closed.values())) >= 2).only_enforce_if(choice)


def _wedge(model: CpModel, line: Line) -> None:
    key = line[0]
    model.add_bool_or(
        all_of(model, [key.colour[colour.other], key.placed[cell], stones[one], stones[other]])
        for colour, stones in key.before.stones.items()
        for cell in CELLS
        for one, other in FLANKS[cell]
    )


def _recapture(model: CpModel, line: Line) -> None:
    defence, finish = line[-2:]
    model.add_bool_or(all_of(model, [defence.taken[cell], finish.taken[cell]]) for cell in CELLS)


def _sacrifice(model: CpModel, line: Line) -> None:
    key, defence = line[:2]
    model.add_bool_or(all_of(model, [key.placed[cell], defence.taken[cell]]) for cell in CELLS)


def _parry(model: CpModel, line: Line) -> None:
    add_winning_turn(model, line[0].before.passed())


def _last_stone(model: CpModel, line: Line) -> None:
    for stock in line[-1].after.opponent.values():
        model.add(stock == 0)


def _no_threat(model: CpModel, line: Line) -> None:
    forbid_winning_at_once(model, line[0].after.passed())


def _starvation(model: CpModel, line: Line) -> None:
    finish = line[-1]
    for colour in Colour:
        model.add(line[0].before.opponent[colour] > 0).only_enforce_if(finish.colour[colour])
        model.add(finish.before.opponent[colour] == 0).only_enforce_if(finish.colour[colour])
        model.add(finish.before.opponent[colour.other] > 0).only_enforce_if(finish.colour[colour])


def _double_threat(model: CpModel, line: Line) -> None:
    one, other = (add_winning_turn(model, line[-3].after.passed()) for _ in range(2))
    for cell in CELLS:
        model.add_at_most_one(one.placed[cell], other.placed[cell])


def _restraint(model: CpModel, line: Line) -> None:
    _take_nothing(model, line[0])
    model.add_bool_or(add_turn(model, line[0].before).taken)


def _quiet_key(model: CpModel, line: Line) -> None:
    _take_nothing(model, line[0])
    _no_threat(model, line)


def _forced_five(model: CpModel, line: Line) -> None:
    _win_by(Win.FIVE, model, line)
    model.add_bool_or(line[-1].taken)


def _win_by(win: Win, model: CpModel, line: Line) -> None:
    model.add_bool_and(line[-1].wins_by[win])


def _take_nothing(model: CpModel, turn: TurnVars) -> None:
    model.add_bool_and(~taken for taken in turn.taken)


#: As much of each theme as one line can state. The predicates have the last word.
_MOTIFS: dict[str, Callable[[CpModel, Line], None]] = {
    "long-pincer": _long_pincer,
    "multi-pincer": _multi_pincer,
    "wedge": _wedge,
    "recapture": _recapture,
    "sacrifice": _sacrifice,
    "parry": _parry,
    "last-stone": _last_stone,
    "zugzwang": _no_threat,
    "starvation": _starvation,
    "double-threat": _double_threat,
    "restraint": _restraint,
    "quiet-key": _quiet_key,
    "forced-five": _forced_five,
    **{win.value: partial(_win_by, win) for win in Win},
}
