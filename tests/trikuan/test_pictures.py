"""What a notebook shows of the things that the API hands out: pictures and reprs."""

import json
import pickle
import re
from dataclasses import replace
from xml.etree import ElementTree

import pytest

import trikuan
from puzzles.kuan.drawing import draw_position
from puzzles.trigon.board import parse_cells
from puzzles.trigon.drawing import holes_of, outline_path
from tests.samples import sample
from tests.solver.trigon.photo.pictures import solved_board
from trikuan import MONOCHROME, Byline, Cell, InputError, Move, Position

KUAN = sample("kuan", win_in=2)
STARS = sample("trigon", kind="stars")
TURN = trikuan.play("rbb../...../...../...../..... 4r4b 5r4b", "Rd5")
FAULTY = "(;GM[Blokus Trigon];1[r15];1[p15,q15])"


def marks(svg):
    return [each.get("d") for each in ElementTree.fromstring(svg).iterfind(".//*[@class='mark']")]


def outline(names):
    return [outline_path(parse_cells(names))]


def words(svg):
    return " ".join(each.text for each in ElementTree.fromstring(svg).iterfind("{*}text"))


def test_reprs_evaluate_back():
    won = trikuan.play("rrrr./...../...../...../..... 3r5b 3r5b", "Re5").after
    solution = STARS.solution
    fault = trikuan.check(FAULTY).fault
    for value in (KUAN.position, won, KUAN.solution, solution, STARS.hand, STARS.cover, fault):
        names = {
            name: getattr(trikuan, name) for name in re.findall(r"\b([A-Z]\w+)\(", repr(value))
        }
        assert eval(repr(value), names) == value == pickle.loads(pickle.dumps(value))
    assert repr(KUAN.position) == f"Position('{KUAN.position}')"
    assert (repr(KUAN.solution[0]), str(KUAN.solution[0])) == ("Move('Be1')", "Be1")
    assert repr(trikuan.Placement("Red", "q15 p15")) == "Placement('red', 'p15,q15')"
    assert replace(KUAN.position, mover=won.mover).mover == won.mover
    for make, text in [
        (Position, str(won)),
        (Move, "Rz9"),
        (Cell, "15"),
        (Move, 3),
        (Position, None),
    ]:
        with pytest.raises(InputError):
            make(text)


def test_other_reprs_are_short_and_give_no_solution():
    problem = trikuan.KuanProblem(position=KUAN.position, win_in=2)
    signed = STARS.composed(Byline("Orion", "Your name"))
    assert list(map(repr, [TURN, problem, KUAN, signed, trikuan.check(FAULTY)])) == [
        "<Turn Rd5, takes b5 c5: rrrr./...../...../...../..... 3r4b 3r6b>",
        f"<KuanProblem: win in 2 from {KUAN.position}>",
        f"<KuanPuzzle {KUAN.id}: Win in 2 ({KUAN.difficulty})>",
        f"<TrigonPuzzle {STARS.id}: Stars, 5 pieces ({STARS.difficulty}), “Orion” by Your name>",
        "<Report: illegal, 1 placed, side_contact at move 2>",
    ]


def test_kuan_marks_may_be_whatever_is_in_hand():
    note = trikuan.Note(topic="key", text="Here.", cells=("b5", "c5"))
    moves = [Move("Rb5"), Move("Bc5")]
    expected = draw_position(KUAN.position, MONOCHROME, marked=[21, 22])
    assert len(marks(expected)) == 2
    for marked in (["b5", "C5"], "b5, c5", "Ｒb5 Bc5 b5", TURN.taken, moves, iter(moves), note):
        assert KUAN.draw("Monochrome", marked=marked) == expected
    assert KUAN.position.draw(MONOCHROME, marked=dict.fromkeys(moves, 1)) == expected
    assert KUAN.draw(marked=TURN) == KUAN.draw(marked="d5") != KUAN.draw(marked=None)


def test_trigon_marks_may_be_whatever_is_in_hand():
    piece = STARS.solution[0]
    names = [str(cell) for cell in piece.cells]
    for marked in (piece, piece.cells, names, " ".join(names).upper(), f"red:{','.join(names)}"):
        assert marks(STARS.draw(marked=marked)) == [outline_path(piece.cells)]
    assert marks(STARS.draw(marked=holes_of(STARS.board)))
    assert not marks(STARS.draw())


@pytest.mark.parametrize(
    ("drawn", "arguments", "message"),
    [
        (KUAN, {"marked": "c3 f6"}, "no cell 'f6': they are a1 to e5"),
        (KUAN, {"marked": [25]}, "no cell '25'"),
        (KUAN, {"marked": Cell("c3")}, "marked must be cells of this game"),
        (KUAN, {"marked": True}, "marked must be"),
        (KUAN, {"palette": ["c3"]}, "palette must be a Palette, 'colour' or 'monochrome'"),
        (STARS, {"marked": "r4"}, "this board has no cell r4"),
        (STARS, {"marked": Move("Rc3")}, "marked must be"),
        (STARS, {"marked": "here"}, "'here' is not a cell"),
        (trikuan.check(FAULTY), {"marked": "a1"}, "this board has no cell a1"),
    ],
)
def test_a_mark_that_is_no_cell_is_named(drawn, arguments, message):
    with pytest.raises(InputError, match=message):
        drawn.draw(**arguments)


def test_a_report_is_drawn_on_its_own_board():
    game = trikuan.check(FAULTY)
    assert marks(game.draw()) == marks(game.draw(marked=game.fault)) == outline(game.fault.cells)
    assert marks(game.draw(marked="r4")) == outline("r4")
    three = trikuan.check("(;GM[Blokus Trigon Three-Player];1[p14])")
    assert marks(three.draw(marked="p14")) == outline("r15")

    answer = trikuan.check(json.dumps(STARS.fields()["solution"]), problem=STARS)
    assert outline_path(STARS.board) in pickle.loads(pickle.dumps(answer)).draw()
    assert answer.draw().count('class="star"') == len(STARS.cover)
    assert trikuan.Report.model_validate_json(answer.model_dump_json()) == answer

    photo = trikuan.check(solved_board().saved())
    assert "data:image/jpeg" in photo._repr_svg_()
    assert photo.draw(MONOCHROME).count('class="piece ') == 88


def test_pictures_suit_a_notebook():
    title = '<script>&"\' class="x"'
    signed = KUAN.composed(Byline(title))
    report, finish = trikuan.check(FAULTY), sample("trigon", kind="finish")
    verification = trikuan.verify(KUAN.model_copy(update={"id": "\0"}))
    for value in (
        KUAN.position,
        TURN,
        signed,
        STARS,
        finish,
        report,
        verification,
        STARS.draw(marked=()),
    ):
        root = ElementTree.fromstring(value._repr_svg_())
        assert 250 < float(root.get("width")) < 700
        assert 250 < float(root.get("height")) < 750
        assert (root[0].get("fill"), root[0].get("width")) == ("#ffffff", root.get("width"))
        assert not any({"id", "class", "style"} & each.attrib.keys() for each in root.iter())
    assert title in words(signed._repr_svg_())
    assert words(report._repr_svg_()) == f"Illegal. {report.fault.message}"
    assert "the id is not that of the problem" in words(verification._repr_svg_())
