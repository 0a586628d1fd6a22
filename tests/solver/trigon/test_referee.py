import subprocess
import sys

from puzzles.trigon.record import TrigonAttempt
from solver.games import Verdict
from solver.trigon.referee import REFEREE
from tests.samples import sample

PUZZLE = sample("trigon", kind="tiling")


def judged(*pieces):
    return REFEREE.judge_by_rules(PUZZLE, TrigonAttempt(pieces=pieces))


def test_the_solution_in_any_order_is_solved():
    assert judged(*reversed(PUZZLE.solution)).verdict is Verdict.SOLVED


def test_part_of_a_layout_continues():
    assert judged().verdict is Verdict.CONTINUE
    assert judged(*PUZZLE.solution[1:]).verdict is Verdict.CONTINUE


def test_a_broken_rule_is_wrong_with_a_reason_and_cells():
    piece = PUZZLE.solution[0]
    judgement = judged(piece, piece)
    assert judgement.verdict is Verdict.WRONG
    assert "laid twice" in judgement.reason
    assert set(judgement.cells) == set(map(str, piece.cells))


def test_judging_and_hinting_load_no_engine():
    script = (
        "import sys, solver.trigon.referee, generator.trigon.composer;"
        "sys.exit(bool({'ortools', 'numba', 'constraint'} & set(sys.modules)))"
    )
    assert subprocess.run([sys.executable, "-c", script]).returncode == 0
