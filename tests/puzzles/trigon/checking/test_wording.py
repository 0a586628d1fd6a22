"""Everything in a report can be translated."""

import json

import pytest

from puzzles.errors import InputError
from puzzles.trigon.checking.checker import check
from puzzles.trigon.faults import FaultKind
from puzzles.trigon.formats.grid import write_grid
from puzzles.trigon.formats.json_pieces import piece_fields
from puzzles.trigon.shape_codes import with_nicknames
from tests.puzzles.trigon.games import EXPECTED, GRID, as_moves, game, laid, text_of
from tests.puzzles.trigon.wording import english_left
from tests.solver.trigon.problems import placement, problem

LEANING = "A1[q15,r15,s15][r16]"
PUZZLE = problem("blue 1, red 2", ["blue:q15,r15,s15"], starts="r15,r4", cover="r4")
ANSWERS = [
    *(["blue:a1"], ["blue:r4,j7"], ["green:r4"], ["blue:r4", "blue:j7"], ["blue:r15"]),
    *(["blue:t15"], ["blue:j7", "red:r9,s9"], ["blue:r16", "red:r4,s4"], ["blue:r16"], []),
]


def messages_of(report):
    fields = report.model_dump()
    messages = [*fields["notes"], *(fault["message"] for fault in fields["faults"])]
    return [*messages, *with_nicknames(messages)]


def test_the_reference_games_are_reported_in_any_language():
    reports = [check(text_of(expected["file"])) for expected in EXPECTED]
    assert {report.verdict for report in reports} == {"solved", "legal", "illegal"}
    assert len({fault.kind for report in reports for fault in report.faults}) == 7
    assert english_left(*(text for report in reports for text in messages_of(report))) == []


@pytest.mark.parametrize(
    ("text", "corners_only", "words"),
    [
        (game(";1[a1]"), False, "is off the board"),
        (game(";1[r15,r15]"), False, "lists r15 twice"),
        (game(";1[r15,r4]"), False, "not all joined"),
        (game(f";1[{','.join(f'{x}9' for x in 'abcdefghijklmn')}]"), False, "and 2 more"),
        (game(";1[q15,r15,s15];1[r16]"), False, "as at move 2"),
        (game(";1[q15,r15,s15];1[r16]"), True, "touches blue only with a corner"),
        (game(LEANING), False, "as at r16"),
        (game(LEANING), True, "r16 touches the rest of blue"),
        (game("A1[o15,p15,q15,r15,s15][r16][s17,t17]"), True, "neighbour, touches the rest"),
        (game("A1[r9]"), False, "No blue piece covers a start"),
        (game("A1[r15][r9,s9]"), False, "r9,s9 does not touch the rest"),
        (game("A1[r15][a9,b9][d9,e9,f9]"), False, "neighbour, does not touch"),
        (game(";AE[r15]"), False, "but none is there"),
        (game(";2[r15];1[r4];4[j7];3[z7]"), False, "More moves are out of turn"),
        (game("(;1[r15])(;1[r4])"), False, "Only the main line"),
        (f"Dear Sir {game('')} Yours", False, "The text after"),
        (game("") * 2, False, "Only the first game"),
        (GRID.replace("GGGRRR.GGG", "GGGRRRRGGG"), False, "makes the grid legal"),
        (GRID.replace("RRR.GGG", "RRRRGGG").replace("YYYY.YY", "YYYYYYY"), False, "mends those"),
        (write_grid([laid("blue", "l15,m15,n15,o15,p15,q15,r15")]), False, "probably side"),
        ("\n".join(map(",".join, GRID.replace(".", " ", 1).splitlines())), False, "Blank cells"),
    ],
    ids=lambda value: str(value)[-25:],
)
def test_each_remark_and_rarer_fault_is_translated(text, corners_only, words):
    messages = messages_of(check(text, corners_only=corners_only))
    assert words in " ".join(messages)
    assert english_left(*messages) == []


@pytest.mark.parametrize("corners_only", [False, True])
def test_an_answer_is_reported_in_any_language(corners_only):
    texts = (json.dumps({"pieces": piece_fields(map(placement, each))}) for each in ANSWERS)
    reports = [check(text, problem=PUZZLE, corners_only=corners_only) for text in texts]
    assert {fault.kind for report in reports for fault in report.faults} == set(FaultKind)
    assert english_left(*(text for report in reports for text in messages_of(report))) == []


@pytest.mark.parametrize(
    ("text", "puzzle"),
    [
        (game(";1[q15,r15];AE[r15]"), None),
        (game("A1[r15,r15]"), None),
        (game(";4[p14]", "Blokus Trigon Three-Player"), None),
        (game(as_moves([laid("blue", "r15")] * 200)), PUZZLE),
    ],
    ids=["part removed", "cell twice", "green", "too many"],
)
def test_a_game_that_cannot_be_replayed_is_refused_in_any_language(text, puzzle):
    with pytest.raises(InputError) as caught:
        check(text, problem=puzzle)
    assert english_left(caught.value) == []


def test_a_report_can_call_pieces_what_the_board_does():
    fault = check(game(";1[p15,q15,r15];2[r15,s15]")).model_dump()["fault"]
    assert with_nicknames(fault)["message"] == (
        "Move 2: yellow's diamond at r15,s15 overlaps blue's short trapezium at p15,q15,r15, "
        "on r15."
    )
