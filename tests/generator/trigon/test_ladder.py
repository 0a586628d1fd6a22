from itertools import pairwise
from statistics import median

import pytest

from benchmarks.trigon_ladder import search_steps
from generator.trigon.ladder.building import RUNGS, problem_of
from generator.trigon.ladder.habit import Habit, play_by_habit
from puzzles.trigon.checking.checker import check_transcript
from puzzles.trigon.judging import is_solution
from puzzles.trigon.ladder import challenges
from puzzles.trigon.transcript import Transcript
from solver.trigon.answers import solve_problem
from solver.trigon.engines import EngineName


def test_the_shipped_ladder_is_the_one_that_the_rungs_describe():
    assert [each.problem for each in challenges()] == list(map(problem_of, RUNGS))


@pytest.mark.parametrize("challenge", challenges(), ids=lambda each: each.id)
def test_the_second_engine_solves_it_too(challenge):
    (found,) = solve_problem(challenge.problem, engine=EngineName.CPSAT).solutions
    assert is_solution(challenge.problem, found)


def test_the_search_works_harder_with_each_colour():
    firsts = challenges()[::3]
    steps = [median(search_steps(each.problem, seed) for seed in range(5)) for each in firsts]
    assert all(2 * lower < higher for lower, higher in pairwise(steps))


@pytest.mark.parametrize("habit", Habit)
def test_a_habit_plays_a_legal_game(habit):
    problem = challenges()[3].problem
    moves = play_by_habit(problem, habit, 0)
    assert len(moves) > len(problem.hand) / 2
    assert not check_transcript(Transcript.of_moves([*problem.given, *moves])).fault
