from xml.etree import ElementTree

import pytest

from puzzles.mancala.board import CELLS, Variant
from puzzles.mancala.drawing import NARROW, WIDE, draw_position
from puzzles.mancala.position import Position
from puzzles.svg import MONOCHROME, SMALLEST_TYPE, THINNEST_LINE, size_of

SEEDS = (0, 1, 2, 12, 13, 21, 48, 22, 9000, 3, 4, 5, 6, 300)
POSITION = Position(Variant.KALAH_EMPTY, SEEDS)


def holes(svg):
    return {
        each.get("data-cell"): each
        for each in ElementTree.fromstring(svg).findall(".//*[@data-cell]")
    }


def seeds_in(hole):
    """Each layer is drawn twice: its edges, and its seeds."""
    return "".join(path.get("d") for path in hole.find("*[@class='seeds']")[::2]).split("M")[1:]


@pytest.mark.parametrize("frame", [WIDE, NARROW])
def test_each_hole_has_its_count_and_as_many_seeds_up_to_a_heap(frame):
    drawn = holes(draw_position(POSITION, frames=(frame,)))
    assert [int(drawn[cell].find("*[@class='count']").text) for cell in CELLS] == list(SEEDS)
    assert [len(seeds_in(drawn[cell])) for cell in CELLS] == [
        0,
        1,
        2,
        12,
        13,
        21,
        48,
        21,
        21,
        3,
        4,
        5,
        6,
        51,
    ]
    assert seeds_in(drawn["5"])[:12] == seeds_in(drawn["4"])


@pytest.mark.parametrize("variant", Variant)
def test_a_diagram_names_its_rules_and_its_sides(variant):
    svg = draw_position(POSITION.under(variant))
    assert {variant.label, "You", "Opponent"} <= set(ElementTree.fromstring(svg).itertext())


def test_only_marked_holes_are_outlined():
    drawn = holes(draw_position(POSITION, marked=[2, 6]))
    marks = {cell: hole.find("*[@class='mark']") for cell, hole in drawn.items()}
    dashes = {
        cell: mark.get("stroke-dasharray") for cell, mark in marks.items() if mark is not None
    }
    assert dashes == {"3": None, "s": None}


def test_a_small_diagram_can_be_printed_in_black_and_white():
    scale = 0.17
    svg = draw_position(POSITION, MONOCHROME.printed_at(scale), marked=[2])
    parts = [each.attrib for each in ElementTree.fromstring(svg).iter()]

    def values(*names):
        return {part[name] for part in parts for name in names if name in part} - {"none"}

    assert scale * min(map(float, values("font-size"))) >= SMALLEST_TYPE
    assert scale * min(map(float, values("stroke-width"))) >= THINNEST_LINE
    assert all(colour[1:] == 3 * colour[1:3] for colour in values("fill", "stroke"))
    assert "opacity" not in svg
    assert size_of(svg) == size_of(draw_position(POSITION))
