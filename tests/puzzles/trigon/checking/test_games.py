"""Games with moves, set-up pieces or both."""

import pytest

from puzzles.errors import InputError
from puzzles.trigon.board import format_cells
from puzzles.trigon.checking.checker import check
from puzzles.trigon.checking.picture import draw_report
from puzzles.trigon.formats.blksgf import write_blksgf
from tests.puzzles.trigon.games import (
    BLUE,
    EXPECTED,
    SOLITAIRE,
    as_moves,
    as_set_up,
    faults_of,
    game,
    moves_of,
    text_of,
)
from tests.reference import ROOT

BOOKS = ROOT.parent / "shared" / "trigon" / "pentobi-books"
THREE = "Blokus Trigon Three-Player"


def turn_notes(report):
    return [note for note in report.notes if "out of turn" in note]


@pytest.mark.parametrize("expected", EXPECTED, ids=lambda expected: expected["file"])
def test_reference_verdicts(expected):
    report = check(text_of(expected["file"]))
    fields = report.model_dump(mode="json")
    assert report.verdict == expected["verdict"]
    if fault := expected.get("fault"):
        assert faults_of(report) == [(fault["move"], fault["kind"])]
        assert report.fault.message.startswith(f"Move {fault['move']}: ")
        assert set(report.fault.cells.split(",")) <= set(report.moves[-1].cells.split(","))
        before = check(write_blksgf(moves_of(expected["file"])[:-1]))
        assert (report.placed, report.score) == (before.placed, before.score)
    else:
        assert (fields["placed"], fields["score"]) == (expected["placed"], expected["score"])
        assert report.fault is None
        assert not turn_notes(report), "a colour that cannot move is skipped without remark"


@pytest.mark.parametrize(("name", "moves"), [("", 1), ("_2", 6), ("_3", 1)])
def test_the_main_lines_of_pentobis_books_are_legal(name, moves):
    if not BOOKS.is_dir():
        pytest.skip("Pentobi's books are not part of the project")
    report = check((BOOKS / f"book_trigon{name}.blksgf").read_bytes())
    assert (report.verdict, sum(report.placed.values())) == ("legal", moves)


@pytest.mark.parametrize(
    ("move", "kind", "cells"),
    [
        ("r15,r16,a1", "off_board", "a1"),
        ("r15,r4", "not_a_piece", "r4,r15"),
        ("r16,r16", "not_a_piece", "r16"),
        ("r15,s15", "piece_reused", "r15,s15"),
        ("r15,s15,t15", "overlap", "r15"),
        ("s15,t15,u15", "side_contact", "s15"),
        ("r4", "no_contact", "r4"),
    ],
)
def test_the_first_kind_that_applies_is_named_with_its_cells(move, kind, cells):
    fault = check(game(f";1[q15,r15];1[{move}]")).fault
    assert (fault.move, fault.kind, fault.cells) == (2, kind, cells)


def test_later_faults_are_listed_but_one_slip_does_not_fault_the_rest():
    moves = as_moves(SOLITAIRE).replace("i6,j6,i7,j7,k7,i8", "a1,i6,j6,i7,j7,k7,i8")
    assert faults_of(check(game(moves))) == [(1, "off_board")]
    report = check(game(moves + ";2[r15]"))
    assert faults_of(report) == [(1, "off_board"), (89, "piece_reused")]
    assert set(report.placed.values()) == {0}
    assert [move.fault for move in report.moves] == [0, *[None] * 87, 1]


def test_moves_out_of_turn_are_mentioned_but_not_faulted():
    report = check(game(as_moves(sorted(SOLITAIRE, key=lambda move: move.colour))))
    assert (report.verdict, sum(report.score.values())) == ("solved", 80)
    assert (
        turn_notes(report)[0] == "Move 2 by blue is out of turn: yellow was next, and could move."
    )


@pytest.mark.parametrize("nodes", [";1[];2[r15]", "PL[2];2[r15]", ";BLUE[ ];YELLOW[r15]"])
def test_passes_and_pl_hand_the_turn_on_and_take_no_number(nodes):
    report = check(game(f"{nodes};3[r15]"))
    assert faults_of(report) == [(2, "overlap")]
    assert not turn_notes(report)


@pytest.mark.parametrize(("number", "move"), [(1, 5), (2, 6)])
def test_reliance_on_a_corner_against_a_side_is_noted_or_faulted(number, move):
    text = text_of(f"games/corner_on_side_{number}.blksgf")
    usual, strict = check(text), check(text, corners_only=True)
    assert (usual.verdict, usual.corner_against_side) == ("legal", True)
    assert faults_of(strict)[-1] == (move, "no_contact")
    assert "corner against a side" in strict.fault.message


def test_corner_to_corner_contact_passes_either_way():
    report = check(game(";1[r15];1[s16,t16]"), corners_only=True)
    assert (report.verdict, report.corner_against_side) == ("legal", False)


class TestSetUp:
    def test_pieces_have_no_order_and_take_no_number(self):
        report = check(game(as_set_up(SOLITAIRE[39::-1]) + as_moves(SOLITAIRE[40:]) + ";1[r15]"))
        assert faults_of(report) == [(49, "piece_reused")]
        assert sum(report.score.values()) == 80

    def test_a_whole_layout_scores_as_a_grid(self):
        report = check(game(as_set_up(reversed(SOLITAIRE))))
        assert (report.verdict, sum(report.score.values())) == ("solved", 80)

    def test_a_single_that_is_set_up_does_not_come_after_a_move(self):
        report = check(game(as_set_up([*BLUE[:-2], BLUE[-1]]) + as_moves([BLUE[-2]])))
        assert (report.verdict, report.score["blue"]) == ("legal", 15)

    def test_contact_and_starts_are_judged_on_the_final_position(self):
        assert check(game("A1[s16,t16];1[r15]")).verdict == "legal"
        assert check(game("A1[r15][v17,w17,x17];1[s16,t16]")).verdict == "legal"
        assert faults_of(check(game("A1[s16,t16]"))) == [(None, "not_on_start")]
        apart = check(game("A1[r15][r4,s4];2[j7]"))
        assert faults_of(apart) == [(None, "no_contact")]
        assert (apart.fault.cells, apart.score["blue"], apart.placed["yellow"]) == ("r15", -108, 1)

    def test_a_move_must_touch_its_colours_set_up_pieces(self):
        assert faults_of(check(game("A1[r15];1[r4,s4]"))) == [(1, "no_contact")]

    @pytest.mark.parametrize(
        ("set_up", "kind"),
        [
            ("A1[r15]A2[r15]", "overlap"),
            ("A1[r15][s15,t15]", "side_contact"),
            ("A1[r15][r16]", "piece_reused"),
            ("A1[r15][a1,b1]", "off_board"),
        ],
    )
    def test_other_rules_hold_at_once(self, set_up, kind):
        report = check(game(set_up + ";3[r4]"))
        assert faults_of(report) == [(None, kind)]
        assert list(report.placed.values()) == [1, 0, 0, 0]

    @pytest.mark.parametrize(
        "nodes",
        [
            ";1[q15,r15];AE[r15,q15];1[r4,s4]",
            ";1[q15,r15];AE[q15][r15];1[r4,s4]",
            ";1[q15,r15];A1[r4,s4]AE[q15,r15]",
            ";2[r4,s4];AE[r4,s4]A1[r4,s4]",
            "A1[r4,s4][r15]AE[r15]",
            "A1[r4,s4][t4];AE[t4]",
            ";1[r4,s4];AE[j7]",
        ],
    )
    def test_ae_frees_the_cells_and_returns_the_piece(self, nodes):
        report = check(game(nodes))
        assert (report.verdict, list(report.score.values())) == ("legal", [-108, -110, -110, -110])

    def test_ae_may_not_leave_a_colour_adrift_or_take_part_of_a_piece(self):
        assert faults_of(check(game(";1[r15];1[s16,t16];AE[r15]"))) == [(None, "not_on_start")]
        with pytest.raises(InputError, match="line 2: AE removes only a part of blue's"):
            check(game(";1[q15,r15]\n;AE[r15]"))

    def test_ae_takes_the_bonus_away_with_the_piece(self):
        removal = f";AE[{format_cells(BLUE[-2].cells)}]"
        assert check(game(as_moves(BLUE) + removal)).score["blue"] == -len(BLUE[-2].cells)
        assert check(game(as_moves(BLUE) + removal + as_moves([BLUE[-2]]))).score["blue"] == 15


class TestThreePlayers:
    def test_faults_use_the_files_own_coordinates(self):
        report = check(game(";1[p14];2[p14]", THREE))
        assert (report.fault.cells, list(report.placed)) == ("p14", ["blue", "yellow", "red"])
        assert "h6, x6" in check(game(";1[r15]", THREE)).fault.message

    def test_the_outer_ring_is_off_the_board(self):
        assert faults_of(check(game(";1[p14];1[p17]", THREE))) == [(2, "off_board")]

    @pytest.mark.parametrize("nodes", [";4[p14]", "A4[p14]", "PL[4]"])
    def test_green_is_refused(self, nodes):
        with pytest.raises(InputError, match="line 1: green takes no part"):
            check(game(nodes, THREE))


def test_the_picture_marks_faults_and_drops_removed_pieces():
    faulty = draw_report(check(game(";1[r15];2[r15,s15];3[zz99]")))
    assert 'class="mark"' in faulty
    assert 'data-cells="r15,s15"' in faulty
    clean = draw_report(check(game(";1[r15];2[r4];AE[r15]")))
    assert 'class="mark"' not in clean
    assert ('data-cells="r15"' in clean, 'data-cells="r4"' in clean) == (False, True)


@pytest.mark.parametrize(
    ("moves", "words"),
    [
        (";1[a1]", "blue's single triangle at a1 is off the board."),
        (";1[a9,a8]", "goes off the board at a8."),
        ("A1[r15][a9,b9][d9,e9,f9][h9,i9,j9,k9]", ", with the 2 pieces joined to it,"),
    ],
)
def test_a_fault_is_put_in_plain_words(moves, words):
    assert words in check(game(moves)).fault.message
