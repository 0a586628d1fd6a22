from itertools import pairwise

import pytest

from benchmarks.kuan_puzzles import success_rates
from generator.kuan.composer import COMPOSER
from generator.two_player.grading import quietness
from generator.two_player.soundness import study_of
from tests.generator.kuan.generated import GENERATED
from tests.solver.kuan.examples import WIN_IN_1, WIN_IN_2, WIN_IN_3, WIN_IN_4, WIN_IN_5
from tests.solver.kuan.positions import new_analyst

GRADER = COMPOSER.grader


def study(problem):
    return study_of(new_analyst(), problem.position, problem.win_in)


@pytest.fixture(scope="module")
def studies():
    return list(map(study, GENERATED))


def test_simulated_players_solve_fewer_at_each_grade(studies):
    rates = success_rates(studies)
    # A player who sees three moves ahead solves every easy and medium puzzle.
    assert rates[3][:2] == [1, 1]
    for shares in (rates[1], rates[2], rates[3][1:]):
        assert all(easier > harder for easier, harder in pairwise(shares))


def test_grades_stay_within_those_offered_for_their_length(studies):
    for each in studies:
        assert GRADER.grade(each) in GRADER.possible_grades(each.win_in)
        assert all(
            0 <= part(each) <= 1 for part in (GRADER.plausibility, GRADER.lateness, quietness)
        )


def test_a_key_is_quieter_the_less_it_does():
    puzzles = (WIN_IN_1, WIN_IN_3, WIN_IN_4, WIN_IN_5)
    assert [quietness(study(puzzle)) for puzzle in puzzles] == [0, 0, 0.5, 1]


def test_tries_that_still_win_fail_later_than_tries_that_lose():
    assert GRADER.lateness(study(WIN_IN_2)) > GRADER.lateness(study(WIN_IN_3))
