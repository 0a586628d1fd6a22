"""The rules of winning, turned round: constraints that no move at all wins at once.

A model can say "some move wins" with one turn, but "none does" has to go through every move.
Taking more stones never spoils a win, so a lower bound on what each move takes is enough.
"""

from ortools.sat.python.cp_model import CpModel, IntVar, LinearExpr, LiteralT

from puzzles.kuan.rules import CELLS, LINES, Colour, Move
from solver.kuan.model import PINCERS, PositionVars, all_of


def forbid_winning_at_once(model: CpModel, position: PositionVars, when: LiteralT = True) -> None:
    """With `when`, only in solutions where that literal is true."""
    opponent_total = LinearExpr.sum(list(position.opponent.values()))
    for colour in Colour:
        in_stock = model.new_bool_var("")
        model.add(position.mover[colour] == 0).only_enforce_if(~in_stock)
        # The most that the opponent can refill, and still have a stone to play.
        spare = model.new_int_var(-1, len(CELLS), "")
        model.add(spare <= position.opponent[colour])
        model.add(spare <= opponent_total - 1)
        for cell in CELLS:
            empty = [~position.stones[each][cell] for each in Colour]
            legal = all_of(model, [when, in_stock, *empty])
            taken = _would_take(model, position, Move(colour, cell))
            model.add(LinearExpr.sum(list(taken.values())) <= spare).only_enforce_if(legal)
            _forbid_five(model, position, Move(colour, cell), taken, legal)


def _would_take(model: CpModel, position: PositionVars, move: Move) -> dict[int, IntVar]:
    own, other = position.stones[move.colour], position.stones[move.colour.other]
    pincers = [pincer for pincer in PINCERS if pincer.start == move.cell]
    taken = {pincer.run[-1]: model.new_bool_var("") for pincer in pincers}
    for pincer in pincers:
        closes = [own[pincer.end], *(other[cell] for cell in pincer.run)]
        model.add_bool_and([taken[cell] for cell in pincer.run]).only_enforce_if(closes)
    return taken


def _forbid_five(
    model: CpModel, position: PositionVars, move: Move, taken: dict[int, IntVar], legal: IntVar
) -> None:
    filled = dict(enumerate(position.stones[move.colour]))
    for cell, refilled in taken.items():
        stood, filled[cell] = filled[cell], model.new_bool_var("")
        model.add_bool_and([~stood, ~refilled]).only_enforce_if(~filled[cell])
    for line in LINES:
        if move.cell in line or not line.isdisjoint(taken):
            gaps = [~filled[cell] for cell in sorted(line) if cell != move.cell]
            model.add_bool_or(gaps).only_enforce_if(legal)
