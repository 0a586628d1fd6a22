"""Kalah positions composed by CP-SAT: a game's board, with the mover's row set for a chain."""

from collections.abc import Sequence
from contextlib import suppress
from random import Random

from ortools.sat.python.cp_model import CpModel, CpSolverSolutionCallback, IntVar, LinearExpr

from generator.mancala.bank.plans import Plan
from generator.mancala.bank.themes import LAP
from puzzles.errors import UndecidedError
from puzzles.mancala.board import OWN_PITS, STORE, THEIR_PITS, THEIR_STORE, Seeds
from puzzles.mancala.position import Position
from solver.cpsat import solve
from solver.mancala.model import (
    BoardVars,
    CaptureVars,
    SowingVars,
    add_board,
    add_capture,
    add_chain,
    holds,
)

#: In CP-SAT's deterministic seconds.
_EFFORT = 0.03
_MOST_BOARDS = 60
#: In seeds: how far the mover's store may be from the game's.
_STORE_LEEWAY = 2


def composed_positions(played: Position, plan: Plan, random: Random) -> list[Position]:
    """Boards like the played one, each with a turn as planned. That turn need not be the best."""
    model = CpModel()
    board = add_board(model, sum(played.seeds))
    resemble_the_game(model, board, played.seeds, plan.leeway)
    chain = add_chain(model, board, plan.sowings)
    capture = add_capture(model, chain[-1])
    model.add(2 * capture.after.holes[STORE] <= sum(played.seeds))
    model.add(capture.after.holes[STORE] - chain[-1].before.holes[STORE] >= plan.haul)
    if plan.far_first:
        departures = [pass_over_a_nearer_pit(model, sowing) for sowing in chain[:-1]]
        model.add(LinearExpr.sum(departures) >= plan.far_first)
    if plan.stops_early:
        model.add_bool_or(_reaching_the_store(model, chain[-1].before))
    if plan.goes_round:
        pass_along_the_other_row(model, chain[-1])
    if plan.makes_room:
        capture_in_an_emptied_pit(model, chain, capture)
    if plan.has_lap:
        lift_enough_for_a_lap(model, chain)
    found = _Boards(board)
    # The boards that were found by the limit are as good as any.
    with suppress(UndecidedError):
        seed = random.getrandbits(31)
        solve(model, effort=_EFFORT, seed=seed, callback=found, enumerate_all_solutions=True)
    positions = [Position(played.variant, seeds) for seeds in sorted(found.boards)]
    random.shuffle(positions)
    return positions


def resemble_the_game(model: CpModel, board: BoardVars, played: Seeds, leeway: int) -> None:
    """The opponent's side stays as their last turn left it."""
    for hole in (*THEIR_PITS, THEIR_STORE):
        model.add(board.holes[hole] == played[hole])
    for hole in OWN_PITS:
        model.add_linear_constraint(board.holes[hole], played[hole] - leeway, played[hole] + leeway)
    least, most = max(1, played[STORE] - _STORE_LEEWAY), played[STORE] + _STORE_LEEWAY
    model.add_linear_constraint(board.holes[STORE], least, most)


def pass_over_a_nearer_pit(model: CpModel, sowing: SowingVars) -> IntVar:
    """Whether a pit nearer the store than the lifted one would end in it."""
    reaching, passes = _reaching_the_store(model, sowing.before), model.new_bool_var("")
    for pit in OWN_PITS:
        nearer, lifted = reaching[pit + 1 :], sowing.lifted[pit]
        model.add_bool_or(nearer).only_enforce_if(lifted, passes)
        model.add_bool_and([~each for each in nearer]).only_enforce_if(lifted, ~passes)
    return passes


def pass_along_the_other_row(model: CpModel, sowing: SowingVars) -> None:
    furthest = THEIR_PITS[-1]
    model.add(sowing.sown.holes[furthest] > sowing.before.holes[furthest])


def capture_in_an_emptied_pit(
    model: CpModel, chain: Sequence[SowingVars], capture: CaptureVars
) -> None:
    model.add_bool_or(capture.made_in)
    for pit in OWN_PITS:
        emptied = [sowing.lifted[pit] for sowing in chain[:-1]]
        model.add_bool_or(emptied).only_enforce_if(capture.made_in[pit])


def lift_enough_for_a_lap(model: CpModel, chain: Sequence[SowingVars]) -> None:
    largest = model.new_int_var(LAP, chain[0].before.most, "")
    model.add_max_equality(largest, [sowing.handful for sowing in chain])


def _reaching_the_store(model: CpModel, board: BoardVars) -> list[IntVar]:
    return [holds(model, board.holes[pit], STORE - pit) for pit in OWN_PITS]


class _Boards(CpSolverSolutionCallback):
    def __init__(self, board: BoardVars) -> None:
        super().__init__()
        self._board = board
        self.boards: set[Seeds] = set()

    def on_solution_callback(self) -> None:
        self.boards.add(tuple(map(self.value, self._board.holes)))
        if len(self.boards) >= _MOST_BOARDS:
            self.stop_search()
