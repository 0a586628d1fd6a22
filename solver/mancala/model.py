"""Sowings of Kalah as CP-SAT constraints, one function to a rule.

The seeds before a sowing and the pit that is sown are both unknowns, so the model can be asked
for a board on which a chain of sowings works. It captures as `kalah` does.
"""

from collections.abc import Sequence
from dataclasses import dataclass

from ortools.sat.python.cp_model import CpModel, CpSolver, IntVar, LinearExpr

from puzzles.mancala.board import HOLES, OWN_PITS, STORE, THEIR_STORE, Seeds, facing

#: A lap passes over the opponent's store.
LAP = range(THEIR_STORE)


@dataclass(frozen=True)
class BoardVars:
    holes: Sequence[IntVar]
    #: The most that a hole can hold.
    most: int

    def read(self, solution: CpSolver) -> Seeds:
        return tuple(solution.value(hole) for hole in self.holes)


@dataclass(frozen=True)
class SowingVars:
    before: BoardVars
    #: One of the mover's six pits is true.
    lifted: Sequence[IntVar]
    handful: IntVar
    #: One hole of a lap is true: the one that the last seed falls in.
    last: Sequence[IntVar]
    #: Before any capture.
    sown: BoardVars

    def read(self, solution: CpSolver) -> int:
        """The pit, from 1 to 6."""
        return next(pit + 1 for pit in OWN_PITS if solution.value(self.lifted[pit]))


@dataclass(frozen=True)
class CaptureVars:
    #: For each of the mover's pits, whether the last seed captures there.
    made_in: Sequence[IntVar]
    after: BoardVars


def add_board(model: CpModel, seeds: int) -> BoardVars:
    """Any board with so many seeds in all."""
    board = _new_board(model, seeds)
    model.add(LinearExpr.sum(board.holes) == seeds)
    return board


def add_sowing(model: CpModel, before: BoardVars) -> SowingVars:
    """Any legal sowing, up to the fall of its last seed."""
    lifted, handful = lift_a_pit_with_seeds(model, before)
    last, laps = count_round_the_board(model, lifted, handful, before.most)
    sown = drop_a_seed_in_each_hole(model, before, lifted, last, laps)
    return SowingVars(before, lifted, handful, last, sown)


def add_chain(model: CpModel, before: BoardVars, length: int) -> list[SowingVars]:
    """A whole turn of so many sowings: each but the last ends in the store."""
    sowings = [add_sowing(model, before)]
    while len(sowings) < length:
        model.add(sowings[-1].last[STORE] == 1)
        sowings.append(add_sowing(model, sowings[-1].sown))
    model.add(sowings[-1].last[STORE] == 0)
    return sowings


def add_capture(model: CpModel, sowing: SowingVars) -> CaptureVars:
    made_in = [end_alone_opposite_seeds(model, sowing, pit) for pit in OWN_PITS]
    return CaptureVars(made_in, store_both_pits(model, sowing.sown, made_in))


def lift_a_pit_with_seeds(model: CpModel, before: BoardVars) -> tuple[list[IntVar], IntVar]:
    lifted = [model.new_bool_var("") for _ in OWN_PITS]
    model.add_exactly_one(lifted)
    handful = model.new_int_var(1, before.most, "")
    for pit in OWN_PITS:
        model.add(handful == before.holes[pit]).only_enforce_if(lifted[pit])
    return lifted, handful


def count_round_the_board(
    model: CpModel, lifted: Sequence[IntVar], handful: IntVar, most: int
) -> tuple[list[IntVar], IntVar]:
    """The last hole, and how often the sowing comes round to the mover's first pit."""
    last = [model.new_bool_var("") for _ in LAP]
    model.add_exactly_one(last)
    laps = model.new_int_var(0, (most + STORE) // len(LAP), "")
    model.add(_which(lifted) + handful == len(LAP) * laps + _which(last))
    return last, laps


def drop_a_seed_in_each_hole(
    model: CpModel,
    before: BoardVars,
    lifted: Sequence[IntVar],
    last: Sequence[IntVar],
    laps: IntVar,
) -> BoardVars:
    """As if it began at hole 0: whole laps, then up to the last hole, less up to the lifted one."""
    sown = _new_board(model, before.most)
    for hole in LAP:
        dropped = laps + LinearExpr.sum(last[hole:]) - LinearExpr.sum(lifted[hole:])
        grows = model.add(sown.holes[hole] == before.holes[hole] + dropped)
        if hole in OWN_PITS:
            grows.only_enforce_if(~lifted[hole])
            model.add(sown.holes[hole] == dropped).only_enforce_if(lifted[hole])
    model.add(sown.holes[THEIR_STORE] == before.holes[THEIR_STORE])
    return sown


def end_alone_opposite_seeds(model: CpModel, sowing: SowingVars, pit: int) -> IntVar:
    is_alone = holds(model, sowing.sown.holes[pit], 1)
    faces_none = holds(model, sowing.sown.holes[facing(pit)], 0)
    captures = model.new_bool_var("")
    model.add_min_equality(captures, [sowing.last[pit], is_alone, 1 - faces_none])
    return captures


def store_both_pits(model: CpModel, sown: BoardVars, made_in: Sequence[IntVar]) -> BoardVars:
    after = _new_board(model, sown.most)
    for pit in OWN_PITS:
        for hole in (pit, facing(pit)):
            model.add(after.holes[hole] == 0).only_enforce_if(made_in[pit])
            model.add(after.holes[hole] == sown.holes[hole]).only_enforce_if(~made_in[pit])
    model.add(after.holes[THEIR_STORE] == sown.holes[THEIR_STORE])
    model.add(LinearExpr.sum(after.holes) == LinearExpr.sum(sown.holes))
    return after


def holds(model: CpModel, hole: IntVar, count: int) -> IntVar:
    result = model.new_bool_var("")
    model.add(hole == count).only_enforce_if(result)
    model.add(hole != count).only_enforce_if(~result)
    return result


def _which(chosen: Sequence[IntVar]) -> LinearExpr:
    return LinearExpr.weighted_sum(chosen, range(len(chosen)))


def _new_board(model: CpModel, most: int) -> BoardVars:
    return BoardVars([model.new_int_var(0, most, "") for _ in HOLES], most)
