from collections import Counter
from functools import partial
from random import Random

import pytest

from generator.composing import examine, suggest
from generator.verifying import Soundness, verify
from puzzles.byline import Byline
from puzzles.errors import InputError, UndecidedError
from solver.deadline import NO_DEADLINE, Deadline
from tests.generator.two_player.brute_flaws import BruteFlaws
from tests.tiny_games import NAMES, tiny_game
from tests.tiny_games.trials import EACH_PUZZLE, fastest, puzzle_of, random_positions

#: Positions with the rarer flaws, which a small sample could miss.
RARE = {
    "noughts": ["......xo.", ".xox.oo.x"],
    "heaps": ["1,3,3", "2,2,2"],
    "pits": ["1,2,0,4,1,0,0,3", "0,1,1,5,0,1,0,3"],
    "doors": ["1234/4", "12/4"],
}


def draft_of(name, position, win_in=None):
    return tiny_game(name).problem.parse_draft({"position": position, "win_in": win_in})


def flaws_of(name, position, win_in=None):
    return list(tiny_game(name).composer.flaws(draft_of(name, position, win_in), NO_DEADLINE))


@pytest.mark.parametrize("name", NAMES)
def test_a_draft_has_no_flaws_exactly_when_its_record_is_sound(name):
    game, seen = tiny_game(name), Counter()
    brute = BruteFlaws(game.rules, partial(fastest, game.rules, most=10))
    # Positions that are decided soon are the cheapest for brute force.
    late = random_positions(game.rules, 12)
    late = [position for position in late if game.solver.engine(3).result(position, NO_DEADLINE)]
    for position in [*Random(1).sample(late, 16), *map(game.rules.parse_position, RARE[name])]:
        draft, flaws = draft_of(name, position), flaws_of(name, position)
        seen.update(flaw.kind for flaw in flaws)
        if name != "doors":
            brute.check(position, flaws)
        if flaws:
            with pytest.raises(InputError, match="not a sound puzzle"):
                game.composer.record_of(draft, NO_DEADLINE)
        else:
            puzzle = game.composer.record_of(draft, NO_DEADLINE)
            assert (verify(puzzle).status, puzzle.position) == (Soundness.SOUND, position)
            assert puzzle.win_in == brute.win_in(position)
            seen["sound"] += 1
    assert seen.keys() >= {"sound", "no-win", "second-key", "too-few-tries"}
    assert seen["dual"] or name == "heaps"


@pytest.mark.parametrize(("name", "win_in"), EACH_PUZZLE)
def test_the_grade_is_the_one_that_was_made_whatever_the_record_says(name, win_in):
    puzzle = puzzle_of(name, win_in)
    relabelled = puzzle.model_copy(update={"difficulty": "expert"})
    assert tiny_game(name).composer.grade(relabelled, NO_DEADLINE) is puzzle.difficulty


def test_no_win_says_whether_it_draws_or_loses():
    (drawn,), (lost,) = flaws_of("noughts", "o...x...."), flaws_of("heaps", "2,2,0")
    assert (drawn.kind, drawn.text) == ("no-win", "There is no forced win: best play draws.")
    assert "the player to move loses" in lost.text
    assert lost.moves == ("a2", "b1", "b1")


def test_a_win_beyond_the_longest_is_a_flaw_unless_it_is_stated(monkeypatch):
    composer = tiny_game("heaps").composer
    monkeypatch.setattr(composer, "longest_win", 2)
    assert [flaw.kind for flaw in flaws_of("heaps", "3,4,0")] == ["too-long"]
    assert "Neither player can force a win in 2" in flaws_of("heaps", "5,6,0")[0].text
    assert flaws_of("heaps", "3,4,0", win_in=3) == []


@pytest.mark.parametrize("stated", [2, 4])
def test_a_wrong_length_is_a_flaw_and_dropping_it_is_the_first_repair(stated):
    (flaw,) = flaws_of("heaps", "3,4,0", stated)
    assert flaw.kind == "wrong-length"
    assert flaw.text.startswith(f"This is a win in 3, not in {stated}: b1")
    first, second, *_ = suggest(draft_of("heaps", "3,4,0", stated), Byline(), NO_DEADLINE).repairs
    assert (first.kind, first.puzzle.statement()) == ("length-changed", "3,4,0 3")
    assert (second.kind, second.puzzle.win_in) == ("heap-resized", 2)


def test_a_wrong_length_is_told_even_if_the_right_one_is_out_of_reach(monkeypatch):
    def give_up(*_):
        raise UndecidedError("the node limit was reached")

    monkeypatch.setattr("solver.two_player.plain_search.PlainSearch.value", give_up)
    found = examine(draft_of("heaps", "3,4,0", 2), Byline(), 10, NO_DEADLINE)
    assert [flaw.text for flaw in found.flaws] == ["The player to move cannot force a win in 2."]
    assert (found.has_every_flaw, found.limit_reached) == (False, "the node limit was reached")
    assert examine(draft_of("heaps", "3,4,0"), Byline(), 10, NO_DEADLINE).status == "undecided"


def test_repairs_go_from_one_change_to_two_and_leave_a_win_in_one_to_the_last():
    found = suggest(draft_of("heaps", "2,2,0"), Byline(), NO_DEADLINE, most=100)
    order = [(each.puzzle.win_in == 1, each.kind.count("+")) for each in found.repairs]
    assert found.is_finished
    assert order == sorted(order)
    assert {(False, 0), (True, 0)} <= set(order)
    assert all(verify(each.puzzle).status is Soundness.SOUND for each in found.repairs)


def test_a_game_without_changes_has_no_repairs_and_no_time_finds_none():
    assert suggest(draft_of("noughts", "o...x...."), Byline(), NO_DEADLINE).repairs == ()
    late = suggest(draft_of("heaps", "2,2,0"), Byline(), Deadline.after(0))
    assert (late.repairs, late.is_finished) == ((), False)
