import pytest

from generator.trigon.composer import COMPOSER
from puzzles.errors import InputError
from puzzles.trigon.judging import laying_faults
from puzzles.trigon.nicknames import NICKNAMES, nickname
from puzzles.trigon.pieces import SHAPES, Placement, places
from puzzles.trigon.record import Kind, TrigonAttempt
from solver.deadline import NO_DEADLINE
from tests.generator.trigon.made import made
from tests.solver.trigon.problems import placement


def hints(puzzle, *laid):
    return COMPOSER.hints(puzzle, TrigonAttempt(pieces=laid), NO_DEADLINE)


@pytest.mark.parametrize("kind", [Kind.TILING, Kind.STARS, Kind.BRIDGE])
def test_hints_lead_on_from_any_right_piece_to_the_solution(kind):
    puzzle = made(kind)
    for first in puzzle.solution:
        laid = [first]
        while len(laid) < len(puzzle.hand):
            *gentle, last = hints(puzzle, *laid)
            assert gentle[0].topic == "look"
            assert not any(note.moves for note in gentle)
            laid += map(placement, last.moves)
        assert set(laid) == set(puzzle.solution)
        assert [note.topic for note in hints(puzzle, *laid)] == ["solved"]


def test_no_attempt_is_an_empty_one():
    puzzle = made(Kind.STARS)
    assert COMPOSER.hints(puzzle, None, NO_DEADLINE) == hints(puzzle)


def test_a_legal_piece_in_the_wrong_place_is_pointed_out_gently():
    puzzle = made(Kind.STARS)
    piece = puzzle.hand[0]
    options = (Placement(piece.colour, cells) for cells in places(piece.shape, puzzle.free))
    wrong = next(o for o in options if o not in puzzle.solution and not laying_faults(puzzle, [o]))
    warning, advice = hints(puzzle, wrong)
    assert not warning.cells
    assert nickname(piece) in advice.text
    assert set(advice.cells) == set(map(str, wrong.cells))


def test_a_broken_rule_comes_first():
    (note,) = hints(made(Kind.STARS), placement("blue:a9"))
    assert (note.topic, note.cells) == ("fault", ("a9",))


def test_a_record_with_a_false_solution_is_refused():
    with pytest.raises(InputError, match="does not solve"):
        hints(made(Kind.STARS).model_copy(update={"solution": ()}))


def test_every_shape_has_a_nickname_of_its_own():
    assert list(NICKNAMES) == list(SHAPES)
    assert len(set(NICKNAMES.values())) == len(SHAPES)
