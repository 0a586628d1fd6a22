from random import Random

from ortools.sat.python.cp_model import CpModel

from puzzles.mancala.board import STORE, Variant
from puzzles.mancala.position import Position
from puzzles.mancala.rules import each_turn
from puzzles.mancala.sowing import sow
from solver.cpsat import solve
from solver.mancala.model import add_board, add_capture, add_chain, add_sowing


def fixed(seeds):
    model = CpModel()
    board = add_board(model, sum(seeds))
    for hole, count in zip(board.holes, seeds, strict=True):
        model.add(hole == count)
    return model, board


def test_a_sowing_has_just_the_result_that_the_rules_give():
    random, captures, laps = Random(1), 0, 0
    for _ in range(90):
        seeds = tuple(random.choice((0, 0, 0, 1, 2, 3, 5, 8, 10, 13, 29)) for _ in range(14))
        pit = random.randint(1, 6)
        model, board = fixed(seeds)
        sowing = add_sowing(model, board)
        after = add_capture(model, sowing).after
        model.add(sowing.lifted[pit - 1] == 1)
        solution = solve(model)
        if not seeds[pit - 1]:
            assert solution is None
            continue
        expected = sow(Variant.KALAH, seeds, pit)
        assert after.read(solution) == expected.seeds
        assert solution.value(sowing.last[expected.last])
        model.add_forbidden_assignments(after.holes, [expected.seeds])
        assert solve(model) is None
        captures, laps = captures + bool(expected.captured), laps + (seeds[pit - 1] >= 13)
    assert captures > 5
    assert laps > 5


def test_the_chains_of_a_board_are_its_turns():
    position = Position("kalah 6,4,0,3,8,14/3 0,7,0,1,8,1/7")
    for length in (1, 2, 3):
        model, board = fixed(position.seeds)
        chain, found = add_chain(model, board, length), {}
        after = add_capture(model, chain[-1]).after
        while solution := solve(model):
            pits = [sowing.read(solution) for sowing in chain]
            found["-".join(map(str, pits))] = after.read(solution)[STORE] - position.seeds[STORE]
            model.add_bool_or([~s.lifted[pit - 1] for s, pit in zip(chain, pits, strict=True)])
        turns = each_turn(position, to_the_end=True)
        assert found == {turn.move: turn.gain for turn in turns if len(turn.sowings) == length}
        assert found
