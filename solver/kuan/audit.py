"""Auditing a winning strategy with CP-SAT alone, by looking for a defence that it does not answer.

Each round asks: from one of this round's positions, after the strategy's move, is there a defence
that wins, or that leads where the solver has neither a win at once nor a move in the next round?
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cache

from ortools.sat.python.cp_model import CpModel, IntVar, LiteralT

from puzzles.kuan.rules import STONES_PER_COLOUR, Colour, Move, Position
from solver.cpsat import solve
from solver.deadline import NO_DEADLINE, Deadline
from solver.kuan.model import (
    PositionVars,
    TurnVars,
    add_game_going_on,
    add_position,
    add_turn,
    all_of,
    fix_position,
)
from solver.kuan.no_win import forbid_winning_at_once
from solver.two_player.strategy import Strategy


class _Literals:
    """A position as a list of literals, which makes it one constraint to demand or forbid."""

    def __init__(self, model: CpModel, position: PositionVars) -> None:
        self._position = position
        self._equals: dict[int, Sequence[LiteralT]] = {}
        for colour in Colour:
            for stone in position.stones[colour]:
                self._equals[stone.index] = (~stone, stone)
            for stock in (position.mover[colour], position.opponent[colour]):
                counts = [model.new_bool_var("") for _ in range(STONES_PER_COLOUR + 1)]
                model.add_map_domain(stock, counts)
                self._equals[stock.index] = counts

    def true_in(self, position: Position) -> list[LiteralT]:
        facts = self._position.facts(position)
        return [self._equals[variable.index][value] for variable, value in facts]


@dataclass(frozen=True)
class _Round:
    model: CpModel
    move: TurnVars
    defence: TurnVars
    before: _Literals
    after: _Literals
    goes_on: IntVar


def find_gap(
    position: Position, win_in: int, strategy: Strategy, deadline: Deadline = NO_DEADLINE
) -> str | None:
    """Why the strategy does not win within so many moves, or None when it is proved to."""
    if not strategy or position not in strategy[0]:
        return "it has no first move"
    for moves in strategy:
        for before, move in moves.items():
            if before.colour_at(move.cell) or not before.mover.of(move.colour):
                return f"{move} is illegal in {before}"
    if win_in == 1:
        return _gap_in_winning_move(position, strategy[0][position], deadline)
    rounds = strategy[: win_in - 1]
    for moves, answered in zip(rounds, [*rounds[1:], {}], strict=True):
        if moves and (gap := _gap_in_round(moves, answered, deadline)):
            return gap
    return None


def _gap_in_winning_move(position: Position, move: Move, deadline: Deadline) -> str | None:
    model = CpModel()
    turn = add_game_going_on(model, add_position(model))
    fix_position(model, turn.before, position)
    model.add_bool_and(turn.is_move(move))
    return (
        f"{move} does not win at once" if solve(model, deadline, cp_model_presolve=False) else None
    )


def _gap_in_round(
    moves: Mapping[Position, Move], answered: Mapping[Position, Move], deadline: Deadline
) -> str | None:
    template = _any_round()
    model = template.model.clone()
    chosen = [model.new_bool_var("") for _ in moves]
    model.add_exactly_one(chosen)
    for choice, (position, move) in zip(chosen, moves.items(), strict=True):
        facts = template.before.true_in(position) + template.move.is_move(move)
        model.add_bool_and(facts).only_enforce_if(choice)
    for position in answered:
        model.add_bool_or([~template.goes_on]).only_enforce_if(template.after.true_in(position))
    solution = solve(model, deadline, cp_model_presolve=False)
    if solution is None:
        return None
    move, defence = template.move.read(solution), template.defence.read(solution)
    return f"it has no answer to {defence} after {move} in {template.move.before.read(solution)}"


@cache
def _any_round() -> _Round:
    model = CpModel()
    move = add_game_going_on(model, add_position(model))
    defence = add_turn(model, move.after)
    goes_on = all_of(model, [~win for win in defence.wins_by.values()])
    forbid_winning_at_once(model, defence.after, when=goes_on)
    before, after = _Literals(model, move.before), _Literals(model, defence.after)
    return _Round(model, move, defence, before, after, goes_on)
