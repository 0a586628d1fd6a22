from collections import Counter
from functools import cache
from itertools import islice
from random import Random

import pytest

from generator.composing import examine, suggest
from generator.kuan.changes import changes
from generator.kuan.composer import COMPOSER
from generator.verifying import Soundness, verify
from puzzles.byline import Byline
from puzzles.errors import InputError
from puzzles.kuan.notation import parse_position
from puzzles.kuan.record import KuanProblem
from puzzles.kuan.rules import CELLS, cell_name
from puzzles.kuan.two_player import RULES
from solver.deadline import NO_DEADLINE
from solver.kuan.search import Search
from tests.composed import redrawn
from tests.generator.two_player.brute_flaws import BruteFlaws
from tests.reference import json_lines
from tests.samples import SAMPLES

COOKED = "r.bb./r.bbb/....b/rrr../..... 2r3b 3r1b"
TWO_KEYS_AND_DEEP_DUALS = ".b.bb/r..../.brr./b..r./.b... 3r2b 3r2b"
LOST_AND_ILLEGAL = "...../b...b/.r.rr/...r./...rr 0r3b 4r5b"
SEARCH = Search(table_mb=8)


def draft_of(position):
    return KuanProblem.parse_draft({"position": position})


@cache
def winning_lengths(position):
    return {move: value for move, value in SEARCH.move_values(position).items() if value > 0}


def test_a_draft_has_no_flaws_exactly_when_its_record_is_sound():
    rows = [row for row in json_lines("kuan/values.jsonl") if row["value"] in (-2, 2, 3)]
    short = [
        row["position"] for row in rows if parse_position(row["position"]).stone_count in (10, 11)
    ]
    brute, seen = BruteFlaws(RULES, winning_lengths), Counter()
    for text in [*Random(1).sample(short, 8), COOKED, TWO_KEYS_AND_DEEP_DUALS]:
        draft = draft_of(text)
        flaws = list(COMPOSER.flaws(draft, NO_DEADLINE))
        brute.check(draft.position, flaws)
        seen.update((flaw.kind, flaw.after) for flaw in flaws)
        if flaws:
            with pytest.raises(InputError, match="not a sound puzzle"):
                COMPOSER.record_of(draft, NO_DEADLINE)
        else:
            puzzle = COMPOSER.record_of(draft, NO_DEADLINE)
            assert (verify(puzzle).status, str(puzzle.position)) == (Soundness.SOUND, text)
            seen["sound"] += 1
    assert seen.keys() >= {"sound", ("no-win", None), ("dual", 2), ("dual", 4)}


@pytest.mark.parametrize(
    ("position", "kinds"),
    [
        (LOST_AND_ILLEGAL, ["no-win", "no-history"]),
        ("b..rr/..r../.r.../...../r..rb 3r5b 1r3b", ["no-history", "dual"]),
        ("...../...../...../...../..... 6r5b 4r5b", ["no-history"]),
    ],
)
def test_no_history_is_told_beside_the_other_flaws(position, kinds):
    found = COMPOSER.flaws(draft_of(position), NO_DEADLINE)
    assert [flaw.kind for flaw in islice(found, len(kinds))] == kinds


def test_a_grade_does_not_depend_on_the_label_or_the_turning():
    for puzzle in (each for each in SAMPLES if each.game == "kuan" and each.win_in <= 3):
        copy = redrawn(puzzle).composed(Byline()).model_copy(update={"difficulty": "expert"})
        assert COMPOSER.grade(copy, NO_DEADLINE) is puzzle.difficulty


def test_each_change_is_one_stone_and_names_the_cells_that_differ():
    before = parse_position(COOKED)
    every = changes(before)
    assert len({change.after for change in every}) == len(every)
    # Eleven stones go to 14 cells or two stocks, and a stone of each stock to those or the other.
    assert len(every) == 11 * (14 + 2) + 4 * (14 + 1)
    for change in every:
        assert parse_position(str(change.after)) == change.after
        differing = (c for c in CELLS if before.colour_at(c) != change.after.colour_at(c))
        assert set(change.cells) == set(map(cell_name, differing))
        assert all(cell in change.text for cell in change.cells)


def test_repairs_keep_the_length_and_a_key_and_move_the_least():
    repairs = suggest(draft_of(COOKED), Byline("Mine"), NO_DEADLINE).repairs
    assert [repair.cells for repair in repairs[:3]] == [("b2", "b1"), ("d4", "e2"), ("b2", "e1")]
    assert [repair.kind for repair in repairs] == 3 * ["stone-moved"] + 2 * ["stone-restocked"]
    assert len({repair.puzzle.id for repair in repairs}) == 5
    for _, _, _, puzzle in repairs:
        assert (puzzle.win_in, puzzle.setter_title) == (3, "Mine")
        assert str(puzzle.solution[0]) in ("Rb4", "Ba1", "Bb1", "Ba3")
    puzzle = repairs[0].puzzle
    assert examine(draft_of(puzzle.position), Byline("Mine"), 1, NO_DEADLINE).puzzle == puzzle


def test_a_position_with_no_win_and_no_history_is_repaired_by_two_changes():
    (repair,) = suggest(draft_of(LOST_AND_ILLEGAL), Byline(), NO_DEADLINE, most=1).repairs
    assert repair.kind == "stone-restocked+stone-restocked"
    assert verify(repair.puzzle).status is Soundness.SOUND
