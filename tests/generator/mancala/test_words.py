"""Mancala's hints and explanations. The plain search answers, so nothing is compiled."""

import re
from pathlib import Path

import pytest

from generator.mancala.words.coach import MancalaCoach
from generator.two_player.hints import hints
from puzzles.language import said
from puzzles.mancala.record import MancalaPuzzle
from puzzles.mancala.two_player import RULES
from solver.two_player.analyst import Analyst
from solver.two_player.plain_search import PlainSearch
from tests.generator.mancala.claims import check_explanation, check_hints
from tests.generator.mancala.claims.reading import Reader
from tests.untranslated import PSEUDO_LANGUAGE, english_in

#: Positions with their main lines, chosen to bring out nearly every sentence between them.
ROWS = (Path(__file__).parents[2] / "data/mancala/explained.txt").read_text("utf-8").splitlines()
RESCUE = "kalah 2,1,5,2,0,0/21 1,1,1,0,1,2/11: 3 1 4-5-6"


def posed(row):
    position, line = row.split(": ")
    win_in = (len(line.split()) + 1) // 2
    fields = {"position": position, "win_in": win_in, "solution": line.split()}
    puzzle = MancalaPuzzle.parse({"game": "mancala", "difficulty": "easy", **fields})
    return Analyst(PlainSearch(RULES, max(3, win_in))), puzzle


@pytest.mark.parametrize("row", ROWS)
def test_every_word_is_true_and_can_be_translated(row):
    analyst, puzzle = posed(row)
    notes = [*check_hints(analyst, puzzle), *check_explanation(analyst, puzzle)]
    assert not english_in(" ".join(said([note.text for note in notes], PSEUDO_LANGUAGE)))


def test_the_check_notices_any_changed_figure():
    analyst, puzzle = posed(RESCUE)
    notes = [note for note in check_explanation(analyst, puzzle) if note.topic in ("key", "line")]
    figures = [(note.text, found) for note in notes for found in re.finditer(r"\d+", note.text)]
    assert len(figures) > 10
    for text, found in figures:
        changed = f"{text[: found.start()]}{int(found[0]) % 6 + 1}{text[found.end() :]}"
        with pytest.raises((AssertionError, ValueError, StopIteration)):
            Reader(analyst, puzzle.position, puzzle.solution).read(changed)


def test_hints_go_from_the_count_to_the_move_and_keep_the_threatened_pit_secret():
    assert [(note.text, note.cells) for note in hints(*posed(RESCUE), (), MancalaCoach)] == [
        (
            "You need four more seeds to reach 25 and win. They threaten a capture of six seeds.",
            ("s",),
        ),
        (
            "Your pit 4 captures their pit 1 for two seeds, but it does not win in time. "
            "Save the seeds that they threaten to capture, "
            "and threaten to win in more than one way.",
            (),
        ),
        ("Sow your pit 3.", ("3",)),
    ]


@pytest.mark.parametrize(
    ("moves", "text"),
    [
        (["4"], "Take back your pit 4. Sow your pit 3."),
        (["3", "1", "4-1"], "Take back your chain 4-1. Sow the chain 4-5-6."),
    ],
)
def test_hints_after_a_mistake_are_for_the_turn_that_was_missed(moves, text):
    assert hints(*posed(RESCUE), moves, MancalaCoach)[-1].text == text
