from collections import Counter
from random import Random

import pytest

from generator.games import Request
from generator.runs import check_request
from generator.trigon import coaching, proving, small_boards
from generator.trigon.composer import COMPOSER
from generator.trigon.outlines import random_outline
from generator.trigon.search import Search
from generator.trigon.sketch import Laid, Sketch, colours_matter
from puzzles.errors import InputError
from puzzles.record import Difficulty
from puzzles.trigon.board import BOARD, STARTS, cells_beside, hexagon, parse_cells, regions
from puzzles.trigon.contact import groups
from puzzles.trigon.judging import is_solution, laying_faults, layout_faults
from puzzles.trigon.pieces import Placement, places
from puzzles.trigon.record import Kind, TrigonAttempt, TrigonProblem, TrigonPuzzle
from solver.deadline import NO_DEADLINE
from solver.trigon import constraint_model
from solver.trigon.area_problem import AreaProblem
from solver.trigon.deduction.areas import area_of, cells_of
from solver.trigon.deduction.counting import COUNTING
from solver.trigon.deduction.placement_index import PlacementIndex
from tests.generator.trigon.made import EVERY_SORT, made
from tests.reference import json_lines
from tests.solver.trigon.problems import placement, problem

HAND_SIZES = {Kind.FINISH: range(4, 13), Kind.TILING: range(5, 10)}


@EVERY_SORT
def test_every_kind_reaches_every_grade(kind, difficulty):
    puzzle = made(kind, difficulty)
    assert (puzzle.kind, puzzle.difficulty) == (kind, difficulty)
    assert TrigonPuzzle.model_validate_json(puzzle.to_json()).published() == puzzle
    assert list(map(set, constraint_model.solutions(puzzle, 2))) == [set(puzzle.solution)]
    assert_of_its_kind(puzzle)
    assert_looks_made(puzzle)
    assert_is_explained(puzzle)


def assert_of_its_kind(puzzle):
    assert puzzle.apparent_kind() is puzzle.kind
    assert len(puzzle.hand) in HAND_SIZES.get(puzzle.kind, range(3, 7))
    if puzzle.kind is Kind.FINISH:
        assert (puzzle.board, puzzle.starts) == (BOARD, STARTS)
        assert len(puzzle.given) + len(puzzle.hand) == 88
        assert not layout_faults(puzzle, ())
    elif puzzle.kind is Kind.TILING:
        assert len({piece.colour for piece in puzzle.hand}) >= 2
    else:
        assert len(regions(BOARD - puzzle.board)) > 1, "the board has no hole"
    if puzzle.kind is Kind.STARS:
        starless = puzzle.model_copy(update={"cover": frozenset()})
        assert len(constraint_model.solutions(starless, 2)) == 2
    if puzzle.kind is Kind.BRIDGE:
        assert len(groups(puzzle.given)) == len(puzzle.given) == 2


def assert_looks_made(puzzle):
    assert len(regions(puzzle.board)) == 1
    assert colours_matter(AreaProblem.of(puzzle))
    for colour, shape in puzzle.hand if puzzle.difficulty is not Difficulty.EASY else ():
        options = (Placement(colour, cells) for cells in places(shape, puzzle.free))
        assert sum(not laying_faults(puzzle, [option]) for option in options) > 1


def assert_is_explained(puzzle):
    notes = COMPOSER.explain(puzzle, NO_DEADLINE)
    laid = [placement(move) for note in notes for move in note.moves]
    assert Counter(laid) == Counter(puzzle.solution)
    topics = {note.topic for note in notes}
    assert "trial" not in topics
    assert notes[0].topic == "idea"
    assert notes[0].text.count(".") == 1
    _, steps = coaching.remaining_steps(puzzle, (), NO_DEADLINE)
    used = {technique for step in steps for technique in step.techniques}
    assert bool(used & {"what_if", *COUNTING}) == (puzzle.difficulty.rank >= Difficulty.HARD.rank)
    assert (used <= {"only_cover", "only_place"}) == (puzzle.difficulty is Difficulty.EASY)
    if puzzle.difficulty is Difficulty.EXPERT:
        assert not any("all but one" in note.text.lower() for note in notes)
    hints = COMPOSER.hints(puzzle, TrigonAttempt(pieces=laid[-1:]), NO_DEADLINE)
    for note in notes + hints:
        assert note.text[0].isupper()
        assert note.text[-1] in ".?"
        assert note.cells or "marked" not in note.text


def test_a_candidate_depends_on_its_arguments_alone():
    request = Request("trigon", Difficulty.HARD, "stars")
    first, other, again = (COMPOSER.candidate(request, Random(seed)) for seed in (1, 2, 1))
    assert first == again
    assert first.id != other.id


def test_an_unknown_kind_is_refused():
    check_request(Request("trigon", Difficulty.EXPERT, "fit"))
    with pytest.raises(InputError, match="no kind 'maze'"):
        check_request(Request("trigon", tag="maze"))


def test_outlines_are_whole_and_of_about_the_size_asked():
    random = Random(1)
    for size in range(20, 70, 5):
        cells = cells_of(random_outline(random, size))
        assert abs(len(cells) - size) <= 3
        assert len(regions(cells)) == len(regions(BOARD - cells)) == 1
        assert len(cells_beside(cells)) ** 2 <= 11 * len(cells)


@pytest.mark.parametrize(
    ("given", "is_symmetric"), [("r9", True), ("r9,r10", True), ("o9,p9", False)]
)
def test_symmetry_is_noticed(given, is_symmetric):
    laid = placement(f"red:{given}")
    sketch = Sketch(area_of(hexagon(2)), (Laid(laid.piece, area_of(laid.cells)),), ())
    assert sketch.is_symmetric() == is_symmetric


def test_swapping_twin_pieces_does_not_make_colours_matter():
    cells = parse_cells("j9,k9,l9,m9,n9,o9")
    assert not colours_matter(AreaProblem.of(problem("blue I3, red I3", board=cells, cover=cells)))
    assert colours_matter(AreaProblem.of(problem("blue 2, red I4", board=cells, cover=cells)))


def test_the_quick_search_agrees_with_the_reference():
    for line in json_lines("trigon/counts.jsonl"):
        placements = PlacementIndex(AreaProblem.of(TrigonProblem.parse(line["puzzle"])))
        assert len(Search(placements, placements.start()).every_solution(100)) == line["solutions"]


def test_complete_gives_back_a_composed_puzzle():
    puzzle = made(Kind.BRIDGE, Difficulty.HARD)
    assert COMPOSER.complete(TrigonProblem.parse(puzzle.fields()), NO_DEADLINE) == puzzle


def test_complete_takes_the_sound_reference_problems_only():
    for line in json_lines("trigon/counts.jsonl"):
        bare = TrigonProblem.parse(line["puzzle"])
        if line["solutions"] == 1:
            assert not COMPOSER.verify(COMPOSER.complete(bare, NO_DEADLINE), NO_DEADLINE).faults
        else:
            cause = "more than one solution" if line["solutions"] else "no solution"
            with pytest.raises(InputError, match=cause):
                COMPOSER.complete(bare, NO_DEADLINE)


def test_a_puzzle_beyond_the_deductions_is_expert_and_still_explained():
    cells = (
        "q7,p8,q8,r8,o9,p9,q9,r9,s9,n10,o10,p10,q10,r10,"
        "s10,t10,n11,o11,p11,q11,r11,s11,t11,u11,q12,r12,s12,t12,u12"
    )
    hand = "blue I5, blue X, yellow F, yellow I5, red C4, green I3"
    puzzle = COMPOSER.complete(problem(hand, board=cells, cover=cells), NO_DEADLINE)
    notes = COMPOSER.explain(puzzle, NO_DEADLINE)
    assert coaching.grade(puzzle) is puzzle.difficulty is Difficulty.EXPERT
    assert "trial" in {note.topic for note in notes}
    assert is_solution(puzzle, [placement(move) for note in notes for move in note.moves])


def test_a_puzzle_that_one_engine_left_undecided_is_not_published(monkeypatch):
    request = Request("trigon", Difficulty.EASY, "stars")
    sketch = next(small_boards.sketches(Kind.STARS, Difficulty.EASY, Random(1)))
    monkeypatch.setattr(small_boards, "sketches", lambda *_: [sketch])
    assert COMPOSER.candidate(request, Random(1))
    monkeypatch.setattr(proving, "SECOND_OPINION_TRIES", 1)
    assert COMPOSER.candidate(request, Random(1)) is None


def test_the_hexagon_is_seldom_in_a_small_hand():
    tries = (small_boards.sketches(Kind.FIT, Difficulty.MEDIUM, Random(seed)) for seed in range(10))
    hands = [sketch.problem().hand for sketches in tries if (sketch := next(sketches, None))]
    assert 3 * sum(piece.shape == "O" for hand in hands for piece in hand) < len(hands)
