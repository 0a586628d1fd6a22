import random

import pytest

from puzzles.trigon.board import BOARD, cells_beside
from puzzles.trigon.checking.checker import check
from puzzles.trigon.formats.blksgf import write_blksgf
from puzzles.trigon.formats.grid import write_grid
from puzzles.trigon.formats.reading import read_transcript
from puzzles.trigon.pieces import Colour, Placement
from puzzles.trigon.rules import Position
from tests.puzzles.trigon.games import BLUE, EXPECTED, GRID, SOLITAIRE, faults_of, laid, text_of

GAMES = [expected for expected in EXPECTED if "legal_counts" in expected]


def blue_grid(*pieces):
    return write_grid(laid("blue", cells) for cells in pieces)


@pytest.mark.parametrize("expected", GAMES, ids=lambda expected: expected["file"])
def test_a_games_grid_gets_a_legal_order_that_scores_at_least_as_well(expected):
    transcript = read_transcript(text_of(expected["file"]))
    variant = transcript.variant
    report = check(write_grid((move for move, _ in transcript.steps), variant))
    assert (report.verdict, report.placed) == ("legal", expected["placed"])
    for colour, score in expected["score"].items():
        assert report.score[colour] in ({15, 20} if score == 15 else {score})
    moves = [laid(move.colour, move.cells) for move in report.moves]
    replayed = check(write_blksgf(moves).replace("Blokus Trigon", variant.name))
    assert (replayed.verdict, replayed.score) == ("legal", report.score)


def test_a_single_that_holds_its_colour_together_scores_15():
    """Blue opens with its single, and keeps every other piece off the starts."""
    position = Position().play(laid("blue", "r15"))
    chance = random.Random(1)
    while position.pieces_left(Colour.BLUE):
        off_starts = [
            move
            for move in position.legal_placements(Colour.BLUE)
            if Position().contact_breach(move)
        ]
        position = position.play(chance.choice(off_starts[-40:]))
    report = check(write_grid(position.placements))
    assert (report.verdict, report.score["blue"], report.moves[0].piece) == ("legal", 15, "1")
    assert check(write_grid(BLUE)).score["blue"] == 20


def test_every_fault_is_reported_without_a_move():
    pieces = [
        laid("blue", "r15"),
        laid("blue", "r4,s4"),
        laid("yellow", "i1,j1,k1,l1,m1,n1,o1"),
        laid("red", "r10"),
        laid("green", "j7"),
        laid("green", "j9"),
    ]
    report = check(write_grid(pieces))
    kinds = ["not_a_piece", "piece_reused", "no_contact", "not_on_start"]
    assert sorted(faults_of(report)) == sorted((None, kind) for kind in kinds)
    assert report.fault.kind == "not_a_piece"
    assert list(report.score.values()) == [-108, -110, -110, -109]


def test_of_two_pieces_alike_the_stray_one_is_blamed():
    report = check(blue_grid("r15", "s16,t16", "r1"))
    assert faults_of(report) == [(None, "piece_reused")]
    assert (report.fault.cells, report.placed["blue"]) == ("r1", 2)


def test_a_region_that_splits_into_missing_pieces_is_probable_side_contact():
    taken = {cell for _, cells in SOLITAIRE[:-4] for cell in cells}
    kinds = set()
    for host in BLUE[:-1]:
        for cell in sorted(cells_beside(host.cells) & BOARD - taken)[:1]:
            report = check(write_grid([*SOLITAIRE[:-4], Placement(Colour.BLUE, {cell})]))
            assert "probably side contact" in report.fault.message
            assert "single triangle" in report.fault.message
            kinds.add(report.fault.kind)
    assert kinds == {"not_a_piece", "piece_reused"}


def test_a_region_that_no_missing_pieces_make_is_not_called_side_contact():
    report = check(GRID.replace("GGGRRR.GGG", "GGGRRRRGGG"))
    assert faults_of(report) == [(None, "not_a_piece")]
    assert "side contact" not in report.fault.message


def test_a_mistyped_letter_is_corrected():
    chance = random.Random(0)
    painted = {cell: colour for colour, cells in SOLITAIRE for cell in cells}
    corrected = 0
    for cell in chance.sample(sorted(BOARD), 40):
        typed = chance.choice([paint for paint in (None, *Colour) if paint != painted.get(cell)])
        slipped = painted | {cell: typed}
        report = check(write_grid((paint, {at}) for at, paint in slipped.items() if paint))
        if report.verdict == "illegal":
            letter = painted[cell].name[0] if cell in painted else "."
            assert (str(cell), letter) in [(fix.cell, fix.meant) for fix in report.corrections]
            assert "makes the grid legal" in report.notes[0]
            corrected += 1
    assert corrected > 35


def test_a_slip_is_corrected_even_if_another_colour_is_faulty_too():
    report = check(GRID.replace("GGGRRR.GGG", "GGGRRRRGGG").replace("YYYY.YY", "YYYYYYY"))
    assert (len(report.faults), len(report.corrections)) == (2, 2)
    assert {fix.cell for fix in report.corrections} == {"o18", "m1"}


def test_no_correction_is_offered_where_none_helps():
    assert check(blue_grid("r15", "i1,j1,k1,l1,m1,n1,o1,p1,q1,r1")).corrections == ()


def test_a_grid_relies_on_a_corner_against_a_side_only_if_nothing_else_joins_it():
    leaning = blue_grid("q15,r15,s15", "r16")
    assert check(leaning).corner_against_side
    assert faults_of(check(leaning, corners_only=True)) == [(None, "no_contact")]
    assert not check(blue_grid("r15", "s16,t16")).corner_against_side
