import json
from itertools import islice
from random import Random

import pytest
from click.testing import CliRunner

from generator.mancala.composer import COMPOSER
from generator.public import compose
from puzzles.drafts import draft_fields, draft_text
from puzzles.errors import InputError
from solver.deadline import NO_DEADLINE
from tests.generator.mancala.bank.banks import (
    AVALANCHE,
    KALAH,
    ONE_RULE,
    all_turns,
    draft,
    only_best,
    random_position,
)
from trikuan.cli import trikuan

DECIDED = "kalah 0,0,0,0,2,1/30 0,0,1,1,0,0/13"


def test_flaws_are_those_that_brute_force_finds():
    random, kinds = Random(2), set()
    positions = [*(random_position(random) for _ in range(60)), draft(DECIDED).position]
    for position in positions:
        turns = all_turns(position)
        most = max(turn.gain for turn in turns)
        best = [turn.move for turn in turns if turn.gain == most]
        bank = random.choice(("any", max(1, most), most + 1, max(1, most - 1)))
        expected = [("wrong-bank", best[0])] * (bank not in ("any", most))
        expected += [("second-turn", move) for move in best if len(best) > 1]
        expected = expected if most else [("no-bank",)]
        expected += [("ends-game", turn.move) for turn in turns if turn.finish]
        flaws = COMPOSER.flaws(draft(position, bank), NO_DEADLINE)
        assert [(flaw.kind, *flaw.moves) for flaw in flaws] == expected
        kinds.update(kind for kind, *_ in expected)
    assert kinds == {"no-bank", "wrong-bank", "second-turn", "ends-game"}


@pytest.mark.parametrize(
    ("position", "bank", "kinds"),
    [
        (KALAH, 14, ["bank-changed", "seed-moved"]),
        (DECIDED, 3, ["seed-moved", "seed-moved"]),
        ("kalah 4,4,4,4,4,4/0 4,4,4,4,4,4/0", "any", ["seed-moved+seed-moved"] * 2),
    ],
)
def test_repairs_are_sound_and_keep_the_bank_if_they_can(position, bank, kinds):
    flawed = draft(position, bank)
    repairs = list(islice(COMPOSER.repairs(flawed, NO_DEADLINE), 2))
    assert [repair.kind for repair in repairs] == kinds
    for repair in repairs:
        puzzle = repair.puzzle
        assert only_best(puzzle.position).move == puzzle.solution[0]
        assert sum(puzzle.position.seeds) == 48
        assert compose("mancala", draft_text(puzzle)).puzzle.id == puzzle.id
    assert bank in ("any", repairs[-1].puzzle.bank)


@pytest.mark.parametrize(
    ("given", "keywords", "task"),
    [
        (AVALANCHE, {}, {"bank": "any"}),
        (KALAH, {"bank": "ANY"}, {"bank": "any"}),
        (DECIDED, {"bank": "3"}, {"bank": 3}),
        ({"position": KALAH, "win_in": 2}, {"bank": 15}, {"bank": 15}),
        ({"position": ONE_RULE, "bank": 3}, {"win_in": 1}, {"win_in": 1}),
    ],
)
def test_a_draft_has_one_task_and_can_be_given_again(given, keywords, task):
    found = compose("mancala", given, repairs=0, **keywords)
    fields = draft_fields(found.draft)
    assert fields == {"game": "mancala", "position": fields["position"], **task}
    assert compose("mancala", found.draft, repairs=0).draft == found.draft
    assert found.draw().startswith("<svg")


@pytest.mark.parametrize(
    ("game", "given", "keywords", "reason"),
    [
        ("mancala", KALAH, {"bank": 0}, "bank: must be greater"),
        ("mancala", KALAH, {"bank": "lots"}, "bank: expected a whole number"),
        ("mancala", KALAH, {"bank": 3, "win_in": 2}, "not both"),
        ("mancala", AVALANCHE, {"win_in": 2}, "only its single turns"),
        ("mancala", KALAH.replace("kalah", "oware"), {"bank": "any"}, "no bank puzzles"),
        ("mancala", {"position": AVALANCHE, "banks": 3}, {}, "did you mean 'bank'"),
        ("kuan", "...../b...b/.r.rr/...r./...rr 1r6b 3r2b", {"bank": 3}, "Kuan puzzle has no bank"),
    ],
)
def test_a_bad_task_is_refused(game, given, keywords, reason):
    with pytest.raises(InputError, match=reason):
        compose(game, given, **keywords)


def test_a_puzzle_for_one_rule_is_sound_but_not_daily():
    found = compose("mancala", ONE_RULE, bank="any")
    assert not found.puzzle.both_rules
    assert "Under kalah-empty there is a fault: there is a second turn" in found.remark


def test_the_command_takes_a_bank():
    done = CliRunner().invoke(trikuan, ["compose", "mancala", KALAH, "--bank", "15"])
    assert json.loads(done.stdout)["solution"] == ["1-6-2-6-5"]
