"""The constraint model against the plain rules."""

from collections import Counter
from itertools import islice
from random import Random

import pytest
from ortools.sat.python.cp_model import CpModel, CpSolverSolutionCallback

from puzzles.kuan.notation import parse_move, parse_position
from puzzles.kuan.rules import CELLS, Win, legal_moves, play, winning_moves
from solver.cpsat import solve
from solver.kuan.model import add_position, add_turn, fix_position
from solver.kuan.no_win import forbid_winning_at_once
from tests.solver.kuan.positions import valid_positions


class Outcomes(CpSolverSolutionCallback):
    def __init__(self, turn):
        super().__init__()
        self.turn, self.found = turn, []

    def on_solution_callback(self):
        turn = self.turn
        wins = [win for win, flag in turn.wins_by.items() if self.value(flag)]
        taken = frozenset(cell for cell in CELLS if self.value(turn.taken[cell]))
        after = None if Win.REFILL in wins else turn.after.read(self)
        self.found.append((turn.read(self), taken, tuple(wins), after))


def modelled_outcomes(position):
    model = CpModel()
    turn = add_turn(model, add_position(model))
    fix_position(model, turn.before, position)
    outcomes = Outcomes(turn)
    solve(model, callback=outcomes, enumerate_all_solutions=True, cp_model_presolve=False)
    return outcomes.found


def outcome(turn):
    after = None if turn.win is Win.REFILL else turn.after
    return turn.move, turn.taken, (turn.win,) if turn.win else (), after


def test_the_solutions_are_exactly_the_legal_turns():
    endings = Counter()
    for position in islice(valid_positions(1, range(4, 20)), 60):
        turns = [play(position, move) for move in legal_moves(position)]
        assert Counter(modelled_outcomes(position)) == Counter(map(outcome, turns)), position
        endings.update(turn.win for turn in turns)
    assert endings.keys() == {None, *Win}


@pytest.mark.parametrize(
    ("text", "move", "taken"),
    [
        ("...../...../r.r../...../..... 4r5b 4r5b", "Bb3", set()),  # safe between two
        (".r.../.b.../.br../...../..... 4r4b 4r4b", "Ra3", {11}),  # the refill starts no pincer
        ("...../...../...../...../bbbb. 5r3b 5r3b", "Re1", set()),  # the edge closes nothing
        ("r.r../bb.../.bbbr/...../..... 3r3b 4r2b", "Ra3", {11, 12, 13, 15, 16}),
    ],
)
def test_pincers(text, move, taken):
    found = {each[0]: each[1] for each in modelled_outcomes(parse_position(text))}
    assert found[parse_move(move)] == taken


def test_forbidding_wins_excludes_exactly_the_positions_that_have_one():
    template = CpModel()
    variables = add_position(template)
    forbid_winning_at_once(template, variables)
    positions = list(islice(valid_positions(2, range(5, 18)), 3000))
    by_wins = {kinds: [] for kinds in [(), *((win,) for win in Win)]}
    for position in positions:
        kinds = tuple({play(position, move).win for move in winning_moves(position)})
        by_wins.get(kinds, []).append(position)
    for kinds, group in by_wins.items():
        for position in Random(0).sample(group, 25):
            model = template.clone()
            fix_position(model, variables, position)
            assert (solve(model, cp_model_presolve=False) is None) == bool(kinds), position
