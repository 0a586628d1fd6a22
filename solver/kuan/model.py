"""A turn of Kuan as CP-SAT constraints, one function to a rule.

The position before the turn and the move are both unknowns. So one model composes positions,
finds games that lead to them and audits strategies, according to what its user fixes.
"""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass

from ortools.sat.python.cp_model import CpModel, CpSolver, IntVar, LinearExpr, LiteralT

from puzzles.kuan.rules import (
    CELLS,
    LINES,
    RAYS,
    STONES_PER_COLOUR,
    Colour,
    Move,
    Position,
    Stock,
    Win,
)


@dataclass(frozen=True)
class Pincer:
    """A stone placed on `start` takes the `run` if a stone like it stands on `end`."""

    start: int
    run: tuple[int, ...]
    end: int


PINCERS = tuple(
    Pincer(cell, ray[:length], ray[length])
    for cell in CELLS
    for ray in RAYS[cell]
    for length in range(1, len(ray))
)


@dataclass(frozen=True)
class PositionVars:
    stones: Mapping[Colour, Sequence[IntVar]]
    mover: Mapping[Colour, IntVar]
    opponent: Mapping[Colour, IntVar]

    def facts(self, position: Position) -> list[tuple[IntVar, int]]:
        """What each variable is in the given position."""
        facts = []
        for colour in Colour:
            stones = position.stones(colour)
            facts += [(self.stones[colour][cell], int(cell in stones)) for cell in CELLS]
            facts.append((self.mover[colour], position.mover.of(colour)))
            facts.append((self.opponent[colour], position.opponent.of(colour)))
        return facts

    def read(self, solution: CpSolver) -> Position:
        red, blue = (
            frozenset(cell for cell in CELLS if solution.value(self.stones[colour][cell]))
            for colour in Colour
        )
        mover, opponent = (
            Stock(*(solution.value(stock[colour]) for colour in Colour))
            for stock in (self.mover, self.opponent)
        )
        return Position(red, blue, mover, opponent)

    def passed(self) -> "PositionVars":
        return PositionVars(self.stones, self.opponent, self.mover)


@dataclass(frozen=True)
class TurnVars:
    """`after` means something only if the opponent could refill."""

    before: PositionVars
    after: PositionVars
    colour: Mapping[Colour, LiteralT]
    placed: Sequence[IntVar]
    closed: Mapping[Pincer, IntVar]
    taken: Sequence[IntVar]
    wins_by: Mapping[Win, IntVar]

    def is_move(self, move: Move) -> list[LiteralT]:
        return [self.colour[move.colour], self.placed[move.cell]]

    def read(self, solution: CpSolver) -> Move:
        colour = next(colour for colour in Colour if solution.boolean_value(self.colour[colour]))
        return Move(colour, next(cell for cell in CELLS if solution.value(self.placed[cell])))


def add_position(model: CpModel) -> PositionVars:
    """Any position with ten stones of each colour over the board and the stocks."""
    position = _new_position(model)
    for colour in Colour:
        in_stock = position.mover[colour] + position.opponent[colour]
        model.add(LinearExpr.sum(position.stones[colour]) + in_stock == STONES_PER_COLOUR)
    return position


def fix_position(model: CpModel, variables: PositionVars, position: Position) -> None:
    for variable, value in variables.facts(position):
        model.add(variable == value)


def add_turn(model: CpModel, before: PositionVars) -> TurnVars:
    """Any legal move from a position in which the game goes on, and all that follows from it."""
    is_red = model.new_bool_var("")
    colour: dict[Colour, LiteralT] = {Colour.RED: is_red, Colour.BLUE: ~is_red}
    placed = place_on_an_empty_cell(model, before)
    take_from_own_stock(model, before, colour)
    closed = close_pincers(model, before, colour, placed)
    taken = [
        any_of(model, (closed[pincer] for pincer in PINCERS if cell in pincer.run))
        for cell in CELLS
    ]
    after = _new_position(model)
    refill_the_board(model, before, after, colour, placed, taken)
    short = move_the_stocks(model, before, after, colour, taken)
    five = five_in_a_line(model, after)
    wins_by = {
        Win.REFILL: short,
        Win.FIVE: all_of(model, [~short, five]),
        Win.STOCK: all_of(model, [~short, ~five, no_stone_to_play(model, after)]),
    }
    return TurnVars(before, after, colour, placed, closed, taken, wins_by)


def add_game_going_on(model: CpModel, before: PositionVars) -> TurnVars:
    """A turn that does not end the game."""
    turn = add_turn(model, before)
    model.add_bool_and(~win for win in turn.wins_by.values())
    return turn


def add_winning_turn(model: CpModel, before: PositionVars) -> TurnVars:
    turn = add_turn(model, before)
    model.add_bool_or(turn.wins_by.values())
    return turn


def place_on_an_empty_cell(model: CpModel, before: PositionVars) -> list[IntVar]:
    placed = [model.new_bool_var("") for _ in CELLS]
    model.add_exactly_one(placed)
    for cell in CELLS:
        model.add_at_most_one(placed[cell], *(before.stones[colour][cell] for colour in Colour))
    return placed


def take_from_own_stock(
    model: CpModel, before: PositionVars, played: Mapping[Colour, LiteralT]
) -> None:
    for colour in Colour:
        model.add(before.mover[colour] >= 1).only_enforce_if(played[colour])


def close_pincers(
    model: CpModel,
    before: PositionVars,
    played: Mapping[Colour, LiteralT],
    placed: Sequence[IntVar],
) -> dict[Pincer, IntVar]:
    """Only the placed stone closes a pincer: so refills start none, and it is safe itself."""
    own, other = ([model.new_bool_var("") for _ in CELLS] for _ in range(2))
    for colour in Colour:
        for cell in CELLS:
            _equal_if(model, played[colour], own[cell], before.stones[colour][cell])
            _equal_if(model, played[colour], other[cell], before.stones[colour.other][cell])
    return {
        pincer: all_of(
            model, [placed[pincer.start], own[pincer.end], *(other[cell] for cell in pincer.run)]
        )
        for pincer in PINCERS
    }


def refill_the_board(
    model: CpModel,
    before: PositionVars,
    after: PositionVars,
    played: Mapping[Colour, LiteralT],
    placed: Sequence[IntVar],
    taken: Sequence[IntVar],
) -> None:
    for cell in CELLS:
        changed = any_of(model, [placed[cell], taken[cell]])
        for colour in Colour:
            stone = after.stones[colour][cell]
            _equal_if(model, changed, stone, played[colour])
            _equal_if(model, ~changed, stone, before.stones[colour][cell])


def move_the_stocks(
    model: CpModel,
    before: PositionVars,
    after: PositionVars,
    played: Mapping[Colour, LiteralT],
    taken: Sequence[IntVar],
) -> IntVar:
    """The mover gains what is taken, and the opponent refills. True if the opponent falls short."""
    count = model.new_int_var(0, STONES_PER_COLOUR, "")
    model.add(count == LinearExpr.sum(taken))
    short = model.new_bool_var("")
    for colour in Colour:
        other, chosen = colour.other, played[colour]
        model.add(after.opponent[colour] == before.mover[colour] - 1).only_enforce_if(chosen)
        model.add(after.opponent[other] == before.mover[other] + count).only_enforce_if(chosen)
        model.add(after.mover[other] == before.opponent[other]).only_enforce_if(chosen)
        left = before.opponent[colour] - count
        model.add(after.mover[colour] == left).only_enforce_if(chosen, ~short)
        model.add(left < 0).only_enforce_if(chosen, short)
        model.add(after.mover[colour] == 0).only_enforce_if(chosen, short)
    return short


def five_in_a_line(model: CpModel, position: PositionVars) -> IntVar:
    fives = (
        all_of(model, [position.stones[colour][cell] for cell in sorted(line)])
        for colour in Colour
        for line in LINES
    )
    return any_of(model, fives)


def no_stone_to_play(model: CpModel, position: PositionVars) -> IntVar:
    empty = model.new_bool_var("")
    stock = LinearExpr.sum(list(position.mover.values()))
    model.add(stock == 0).only_enforce_if(empty)
    model.add(stock > 0).only_enforce_if(~empty)
    return empty


def all_of(model: CpModel, literals: Sequence[LiteralT]) -> IntVar:
    result = model.new_bool_var("")
    model.add_bool_and(literals).only_enforce_if(result)
    model.add_bool_or([result]).only_enforce_if(literals)
    return result


def any_of(model: CpModel, literals: Iterable[IntVar]) -> IntVar:
    result, choices = model.new_bool_var(""), list(literals)
    model.add_bool_or(choices).only_enforce_if(result)
    model.add_bool_and([~choice for choice in choices]).only_enforce_if(~result)
    return result


def _equal_if(model: CpModel, condition: LiteralT, left: LiteralT, right: LiteralT) -> None:
    model.add_bool_or([left]).only_enforce_if(condition, right)
    model.add_bool_or([right]).only_enforce_if(condition, left)


def _new_position(model: CpModel) -> PositionVars:
    stones = {colour: [model.new_bool_var("") for _ in CELLS] for colour in Colour}
    for cell in CELLS:
        model.add_at_most_one(stones[colour][cell] for colour in Colour)
    mover, opponent = (
        {colour: model.new_int_var(0, STONES_PER_COLOUR, "") for colour in Colour} for _ in range(2)
    )
    return PositionVars(stones, mover, opponent)
