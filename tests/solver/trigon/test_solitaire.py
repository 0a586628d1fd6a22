import pytest

from puzzles.errors import InputError, UndecidedError
from puzzles.trigon.checking.checker import check
from puzzles.trigon.formats.blksgf import write_blksgf
from puzzles.trigon.formats.grid import write_grid
from puzzles.trigon.formats.json_pieces import parse_problem
from puzzles.trigon.formats.reading import read_transcript
from puzzles.trigon.judging import is_solution
from puzzles.trigon.pieces import Colour, Piece
from puzzles.trigon.record import TrigonProblem
from puzzles.trigon.rules import Position
from puzzles.trigon.transcript import Transcript
from puzzles.trigon.variants import FOUR_PLAYER, THREE_PLAYER
from solver.deadline import NO_DEADLINE, Deadline
from solver.trigon.answers import NO_WAY, solve_problem
from solver.trigon.completion import complete
from solver.trigon.engines import EngineName, searcher
from solver.trigon.obstacles import obstacle, reachable_places
from solver.trigon.packing_model import is_proved_too_tight
from solver.trigon.solitaire import checked_game, rest_of_game, solve_solitaire
from tests.puzzles.trigon.games import SOLITAIRE, laid, moves_of
from tests.puzzles.trigon.wording import english_left
from tests.reference import json_lines
from tests.solver.trigon.problems import problem as problem_of

COUNTS = [(parse_problem(line), line["solutions"]) for line in json_lines("trigon/counts.jsonl")]


def total_score(moves, variant=FOUR_PLAYER):
    report = check(write_blksgf(moves, variant))
    assert report.verdict == "solved"
    return sum(report.score.values())


def obstacle_of(problem):
    return obstacle(problem, reachable_places(problem))


def test_each_seed_has_its_own_game_in_turn_scoring_80():
    games = [solve_solitaire(seed) for seed in (0, 1, -1, 2**70)]
    for game in games:
        assert total_score(game) == 80
        assert [move.colour for move in game] == list(Colour) * 22
    assert len(set(games)) == len(games)
    assert solve_solitaire(1) == games[1] == complete(Transcript.of_moves(()), seed=1).solution


def test_windows_solve_the_whole_solitaire():
    assert total_score(solve_solitaire(2, engine=EngineName.CPSAT)) == 80


def test_windows_work_around_given_pieces():
    problem = rest_of_game(Position().with_only(SOLITAIRE[:80]))
    layout = searcher(EngineName.CPSAT, problem, 0, singles_last=True).advance(NO_DEADLINE)
    assert is_solution(problem, layout)


@pytest.mark.parametrize("engine", [EngineName.LOCAL, EngineName.CPSAT])
def test_a_search_out_of_time_is_undecided(engine):
    with pytest.raises(UndecidedError):
        solve_solitaire(0, Deadline.after(0), engine)


@pytest.mark.parametrize("moves", [SOLITAIRE[:-1], SOLITAIRE[::-1]], ids=["short", "illegal"])
def test_a_wrong_game_is_never_shown(moves):
    with pytest.raises(RuntimeError, match="fails the check"):
        checked_game(moves, FOUR_PLAYER)


@pytest.mark.parametrize(
    ("played", "engine"),
    [
        (9, None),
        (50, None),
        (80, None),
        (88, None),
        (80, EngineName.LOCAL),
        (78, EngineName.CPSAT),
    ],
)
def test_a_game_is_completed_after_its_own_moves_with_the_best_score(played, engine):
    game = complete(Transcript.of_moves(SOLITAIRE[:played]), engine=engine).solution
    assert list(game[:played]) == SOLITAIRE[:played]
    assert total_score(game) == 80


def test_the_second_opinion_completes_a_game_too():
    game = complete(Transcript.of_moves(SOLITAIRE[:84]), engine=EngineName.CONSTRAINT).solution
    assert total_score(game) == 80


def test_a_single_already_played_costs_only_its_own_bonus():
    assert total_score(complete(Transcript.of_moves([laid("blue", "r15")])).solution) == 75


def test_the_pieces_of_a_grid_may_stand_apart():
    scattered = SOLITAIRE[4:84:3]
    grid = write_grid(scattered)
    assert check(grid).verdict == "illegal"
    game = complete(read_transcript(grid)).solution
    assert set(scattered) < set(game)
    assert total_score(game) == 80


def test_three_players_complete_their_own_board():
    game = complete(Transcript.of_moves((), THREE_PLAYER)).solution
    assert (len(game), total_score(game, THREE_PLAYER)) == (66, 60)


def test_an_illegal_game_is_not_completed():
    result = complete(Transcript.of_moves(moves_of("illegal/no_contact_2.blksgf")))
    assert result.solution is None
    assert "already illegal. Move 6" in result.reason
    assert english_left(result.reason) == []


@pytest.mark.parametrize(("played", "reason"), [(None, "fits nowhere"), (56, "need 35 cells")])
def test_counting_shows_that_a_real_game_cannot_be_completed(played, reason):
    result = complete(Transcript.of_moves(moves_of("games/trigon_02.blksgf")[:played]))
    assert result.solution is None
    assert reason in result.reason
    assert english_left(result.reason) == []


def test_a_crowded_game_that_counting_misses_is_proved_impossible():
    moves = moves_of("games/trigon_08.blksgf")[:58]
    assert obstacle_of(rest_of_game(Position().with_only(moves))) is None
    solution, reason, _ = complete(Transcript.of_moves(moves))
    assert solution is None
    assert reason.startswith("Blue's remaining pieces cannot all fit")


def test_counting_sees_a_colour_that_cannot_be_joined_or_started():
    apart = (laid("blue", "r15"), laid("blue", "r4,s4"))
    split = TrigonProblem(given=apart, hand=())
    assert "join its groups" in obstacle_of(split)
    adrift = TrigonProblem(starts="j7", given=apart[:1], hand=(Piece(Colour.RED, "1"),))
    assert "cannot reach a start" in obstacle_of(adrift)
    assert english_left(obstacle_of(split), obstacle_of(adrift), NO_WAY) == []


@pytest.mark.parametrize(
    ("hand", "strays", "reason"),
    [
        ("red O, red C5", "", "Red's remaining pieces need 11 cells, but can reach 6."),
        ("red O, blue O", "", "The remaining pieces need 12 cells, but can reach 6."),
        ("red O, red 2, red 1", ",r4,r15,j7", "Red's remaining pieces of 2 triangles or more"),
        ("red O, blue 2, green 1", ",r4,r15,j7", "The remaining pieces of 2 triangles or more"),
    ],
)
def test_a_lack_of_room_is_counted_in_any_language(hand, strays, reason):
    found = obstacle_of(problem_of(hand, board="q9,r9,s9,q10,r10,s10" + strays))
    assert found.startswith(reason)
    assert english_left(found) == []


def test_no_shortcut_rules_out_a_solution():
    soluble = [problem for problem, solutions in COUNTS if solutions]
    soluble += [rest_of_game(Position().with_only(SOLITAIRE[:played])) for played in range(60, 89)]
    assert not any(map(obstacle_of, soluble))
    for problem in soluble[:-16:4] + soluble[-16:]:
        assert not is_proved_too_tight(reachable_places(problem), NO_DEADLINE, effort=0.05)


def test_reference_counts_hold_through_the_choice_of_engine():
    for problem, solutions in [case for case in COUNTS if case[1] <= 2]:
        assert len(solve_problem(problem, 3).solutions) == solutions


def test_local_search_finds_only_solutions():
    for problem, solutions in [case for case in COUNTS if not case[0].cover]:
        layout = searcher(EngineName.LOCAL, problem, 0, singles_last=False).advance(NO_DEADLINE)
        assert layout is None or is_solution(problem, layout)
        assert layout or solutions < 10


def test_a_large_problem_is_counted_by_finding_different_solutions():
    solutions = solve_problem(rest_of_game(Position().with_only(SOLITAIRE[:40])), 3).solutions
    assert len(set(map(frozenset, solutions))) == 3


def test_local_search_refuses_cells_to_cover():
    with pytest.raises(InputError, match="cannot cover"):
        solve_problem(TrigonProblem(cover="r15", hand=()), engine=EngineName.LOCAL)
