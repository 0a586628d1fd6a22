import random

import pytest
from hypothesis import given, settings

from benchmarks.trigon_habits import play
from puzzles.errors import InputError
from puzzles.trigon.checking.checker import check_transcript
from puzzles.trigon.formats.grid import write_grid
from puzzles.trigon.formats.reading import read_transcript
from puzzles.trigon.judging import is_solution
from puzzles.trigon.ladder import challenges
from puzzles.trigon.pieces import Placement, places
from puzzles.trigon.rules import Position
from puzzles.trigon.transcript import Transcript
from puzzles.trigon.variants import FOUR_PLAYER, THREE_PLAYER
from solver.trigon.coach.difficulty import FEATURES, WEIGHTS_FILE, DifficultyGuess
from solver.trigon.coach.games import coach_game, coach_puzzle
from solver.trigon.coach.keeping import Keeping
from solver.trigon.local_search.snug_search import SnugSearch
from solver.trigon.solitaire import rest_of_game
from tests.puzzles.trigon.games import SOLITAIRE, moves_of
from tests.reference import DATA
from tests.solver.trigon.problems import brute_force, small_problems

WHOLE_GAME = rest_of_game(Position())


class Turns:
    """A deadline that passes after so many looks at it, however busy the machine is."""

    def __init__(self, turns):
        self._turns = turns

    @property
    def seconds_left(self):
        self._turns -= 1
        return 60.0 if self._turns >= 0 else 0.0

    def check(self):
        pass


def verdict(moves, variant=FOUR_PLAYER):
    return check_transcript(Transcript.of_moves(moves, variant)).verdict


def advised(laid, turns, variant=FOUR_PLAYER, game=None, **options):
    """The advice, once it is seen to keep every promise."""
    advice = coach_game(game or Transcript.of_moves(laid, variant), Turns(turns), **options)
    kept = set(laid) - set(advice.lift)
    assert set(advice.lift) <= set(laid)
    assert set(advice.solution[: len(kept)]) == kept
    assert verdict(advice.solution, variant) == "solved"
    assert (advice.finishable == "yes") == (not advice.lift)
    assert (advice.finishable == "no") == bool(advice.reason)
    assert bool(advice.last_finishable) == bool(advice.lift and not game)
    if advice.last_finishable:
        moves, solution = advice.last_finishable
        assert moves <= len(kept)
        assert solution[:moves] == tuple(laid[:moves])
        assert verdict(solution, variant) == "solved"
    return advice


@pytest.mark.parametrize("moves", [0, 1, 20, 60, 70, 80, 87, 88])
def test_the_opening_of_a_solution_can_be_finished(moves):
    advice = advised(SOLITAIRE[:moves], 2_000)
    assert advice.solution[:moves] == tuple(SOLITAIRE[:moves])
    assert advice.message == ("This can be finished.", "It is finished already.")[moves == 88]


def test_an_open_board_is_finished_with_the_best_score():
    report = check_transcript(Transcript.of_moves(advised(play("snug", 30, 0), 500).solution))
    assert sum(report.score.values()) == 80


@pytest.mark.parametrize(
    ("name", "most_lifted"), [("undecided-36", 5), ("undecided-44", 11), ("undecided-44-tidy", 2)]
)
def test_games_that_the_plain_solver_leaves_undecided_get_a_way_forward(name, most_lifted):
    game = read_transcript((DATA / "cases" / f"{name}.blksgf").read_bytes())
    assert len(advised([step.placement for step in game.steps], 300).lift) <= most_lifted


def test_a_hopeless_game_gets_a_reason_and_keeps_more_than_taking_back_does():
    laid = play("largest", 56, 0)
    advice = advised(laid, 200)
    assert advice.finishable == "no"
    assert advice.message.startswith(f"This cannot be finished as it stands. {advice.reason} Lift")
    assert len(laid) - len(advice.lift) >= advice.last_finishable.moves + 5


def test_there_is_a_way_forward_with_no_time_at_all():
    advice = advised(play("careless", 40, 0), 0)
    assert advice.message.startswith("We found no way to finish this")


def test_the_same_seed_and_work_give_the_same_advice():
    laid = play("careless", 38, 2)
    assert advised(laid, 30, seed=1) == advised(laid, 30, seed=1) != advised(laid, 30, seed=2)


def test_a_grid_and_a_game_of_three_are_coached():
    laid = moves_of("games/trigon_3_02.blksgf")
    assert advised(laid, 60, THREE_PLAYER).lift
    assert advised(laid, 60, THREE_PLAYER, read_transcript(write_grid(laid, THREE_PLAYER))).lift


def test_a_plan_that_holds_is_kept():
    assert set(advised(SOLITAIRE[:40], 0, plan=SOLITAIRE).solution) == set(SOLITAIRE)


def test_a_plan_is_mended_after_a_move_that_leaves_it():
    laid = play("snug", 45, 0)
    plan = advised(laid[:44], 500).solution
    assert laid[44] not in plan
    assert advised(laid, 500, plan=plan).finishable == "yes"


def test_a_last_move_that_spoils_the_plan_is_the_one_to_lift():
    position = Position().with_only(SOLITAIRE[:80])
    moves = (move for colour in FOUR_PLAYER.colours for move in position.legal_placements(colour))
    advices = (advised([*SOLITAIRE[:80], move], 500, plan=SOLITAIRE) for move in moves)
    advice = next(advice for advice in advices if advice.lift)
    assert (advice.finishable, len(advice.lift), advice.last_finishable.moves) == ("no", 1, 80)


def test_a_plan_of_nonsense_does_no_harm():
    colour, cells = SOLITAIRE[0]
    far = frozenset(cell.shifted(60, 200) for cell in cells)
    plan = [Placement(colour, far), Placement(colour, frozenset()), *[SOLITAIRE[50]] * 86]
    assert advised(play("snug", 20, 0), 500, plan=plan).finishable == "yes"


def test_an_illegal_game_is_refused_with_its_fault():
    with pytest.raises(InputError, match=r"not legal.*Move 2"):
        coach_game(Transcript.of_moves([SOLITAIRE[0]] * 2), Turns(0))


def test_what_may_be_kept_is_what_the_checker_calls_legal():
    laid, chance = play("careless", 40, 3), random.Random(0)
    keeping, seen = Keeping(WHOLE_GAME, laid), set()
    for _ in range(60):
        kept = keeping.everything & ~sum(1 << at for at in chance.sample(range(40), 2))
        grid = read_transcript(write_grid(keeping.pieces(kept), FOUR_PLAYER))
        seen.add(is_legal := check_transcript(grid).verdict == "legal")
        assert (keeping.legal_part(kept) == kept) == is_legal
    assert seen == {True, False}


def test_the_weights_are_those_of_the_features_and_tell_tight_play_from_careless():
    names = [line.split(maxsplit=1)[1] for line in WEIGHTS_FILE.read_text().splitlines()]
    tight, careless = (
        DifficultyGuess(WHOLE_GAME, play(habit, 44, 0)) for habit in ("snug", "careless")
    )
    assert names == list(FEATURES)
    assert len(tight.features(0)) == len(FEATURES)
    assert tight.of(2**44 - 1) + 1 < careless.of(2**44 - 1)


@settings(deadline=None, max_examples=150)
@given(small_problems())
def test_the_snug_search_agrees_with_brute_force(problem):
    problem = problem.model_copy(update={"cover": frozenset()})
    layout = SnugSearch(problem, 0).run(5_000)
    assert layout is None or is_solution(problem, layout)
    assert layout is not None or not brute_force(problem)


def careless_attempt(problem, count, chance):
    """Pieces anywhere that they fit, even apart from their colour."""
    position = Position().with_only(problem.given)
    for colour, shape in chance.sample(problem.hand, count):
        if options := list(places(shape, position.open_cells(colour) & problem.board)):
            position = position.with_piece(Placement(colour, chance.choice(options)))
    return position.placements[len(problem.given) :]


@pytest.mark.parametrize("challenge", challenges(), ids=lambda challenge: challenge.id)
def test_each_challenge_is_coached_without_lifting_a_given_piece(challenge):
    problem, known = challenge.problem, challenge.solution
    for count in (0, len(problem.hand) // 2, len(problem.hand)):
        laid = careless_attempt(problem, count, random.Random(count))
        attempt = Transcript.of_moves([*problem.given, *laid])
        advice = coach_puzzle(problem, attempt, Turns(8), known=known)
        kept = set(laid) - set(advice.lift)
        assert set(advice.lift) <= set(laid)
        assert set(advice.solution[: len(kept)]) == kept
        assert is_solution(problem, advice.solution)
        if advice.lift:
            moves, solution = advice.last_finishable
            assert set(laid[: moves - len(problem.given)]) <= set(solution)
            assert verdict([*problem.given, *advice.solution]) != "illegal"
