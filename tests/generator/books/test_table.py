"""Cards and mats."""

import re
from itertools import pairwise

import numpy as np
import pytest

from generator.books.choosing.chapters import Chapter
from generator.books.drawings import MM
from generator.books.layout.manuscript import Manuscript
from generator.books.planning.plan import Form
from generator.books.planning.planner import plan_book
from generator.books.planning.spec import Spec
from generator.books.writing.table import make_cards, make_mats
from puzzles.errors import InputError
from puzzles.trigon.board import points_of
from tests.generator.books.proofs import Proofs, manuscript
from tests.samples import SAMPLES, WHALE, sample

FIT = sample("trigon", kind="fit")


def cuts(proofs, number):
    """Where the marks in the margins say to cut: across, and up."""
    marks = [mark for mark in proofs.marks(number) if mark.line_width][:12]
    upright = [each for each in marks if each.top - each.bottom > each.right - each.left]
    across = {round((each.left + each.right) / 2, 1) for each in upright}
    up = {round((each.bottom + each.top) / 2, 1) for each in marks if each not in upright}
    return sorted(across), sorted(up)


@pytest.mark.parametrize(
    ("size", "inches"), [("a4", (8.268, 11.693)), ("letter", (8.5, 11)), ("6x9", (8.5, 11))]
)
def test_each_solution_lies_behind_its_puzzle_and_nothing_is_near_a_cut(size, inches):
    puzzles = [*SAMPLES, WHALE]
    book = manuscript(puzzles, size=size, site="https://puzzles.example.org", title="W" * 120)
    proofs, width, numbers = Proofs(make_cards(book).pdf), inches[0] * 72, []
    assert proofs.sizes_in_inches == {inches}
    preferences = proofs.reader.trailer["/Root"]["/ViewerPreferences"]
    assert (preferences["/Duplex"], preferences["/PrintScaling"]) == (
        "/DuplexFlipLongEdge",
        "/None",
    )

    for page in range(1, proofs.count, 2):
        across, up = cuts(proofs, page)
        assert np.diff(across) == pytest.approx([90 * MM] * 2, abs=0.2)
        assert np.diff(up) == pytest.approx([126 * MM] * 2, abs=0.2)
        behind = [width - x for x in reversed(across)]
        assert cuts(proofs, page + 1) == (pytest.approx(behind, abs=0.2), up)
        for bottom, top in ((up[1], up[2]), (up[0], up[1])):
            for left, right in pairwise(across):
                front = proofs.text_within(page, left, bottom, right, top)
                back = proofs.text_within(page + 1, width - right, bottom, width - left, top)
                assert bool(front) == bool(back)
                if number := re.match(r"\d+", front):
                    numbers.append(int(number[0]))
                    entry = book.all_entries[numbers[-1] - 1]
                    assert entry.title in front
                    assert back.startswith(f"{entry.number} {entry.solution.heading or 'Solution'}")
        for side in (page, page + 1):
            assert min(proofs.ink(side)) >= 0.23
            for mark in proofs.marks(side)[12:]:
                assert all(mark.right < x - 3 * MM or mark.left > x + 3 * MM for x in across)
                assert all(mark.top < y - 3 * MM or mark.bottom > y + 3 * MM for y in up)
                assert (mark.type_size or 7) >= 6.999
    assert numbers == list(range(1, len(puzzles) + 1))
    assert "How to play Trigon" in " ".join(proofs.texts.values())


def mats(puzzles, **keys):
    planned = plan_book(Spec.parse(keys), form=Form.MATS)
    return Proofs(make_mats(Manuscript(planned, [Chapter("", puzzles)])).pdf)


def outline_size(puzzle, side):
    xs, ys = zip(*points_of(puzzle.board), strict=True)
    return np.ptp(xs) * side / 2 * MM, np.ptp(ys) * side * 3**0.5 / 2 * MM


def largest_fill(proofs, number):
    """The board's surface, which is drawn whole on each of its sheets."""
    fills = (mark for mark in proofs.marks(number) if not (mark.line_width or mark.type_size))
    return max(fills, key=lambda mark: (mark.right - mark.left) * (mark.top - mark.bottom))


@pytest.mark.parametrize(("size", "side"), [("a4", 17.5), ("letter", 20)])
def test_a_mat_is_at_actual_size_with_a_true_ruler_and_its_number_in_the_book(size, side):
    proofs = mats([sample("kuan"), FIT], size=size, side_mm=side)
    advice, mat, solutions = proofs.texts.values()
    surface = largest_fill(proofs, 2)
    drawn = surface.right - surface.left, surface.top - surface.bottom

    assert drawn == pytest.approx(outline_size(FIT, side), abs=0.3)
    assert "divide by three" in advice
    assert f"{3 * side:g} mm" in advice
    assert mat.startswith(f"2 {FIT.title()}")
    assert solutions.startswith("Solutions 2")
    lines = [mark for mark in proofs.marks(2) if mark.line_width and mark.top < 25 * MM]
    ticks = sorted((mark.left + mark.right) / 2 for mark in lines if mark.right - mark.left < 2)
    assert np.diff(ticks) == pytest.approx([MM] * 100, abs=0.01)


def test_a_large_outline_tiles_across_sheets_that_join_without_a_gap():
    proofs = mats([WHALE], side_mm=40)
    pages = [page for page, text in proofs.texts.items() if re.search(r"Sheet \d+ of", text)]
    (paper,) = {tuple(map(float, proofs.reader.pages[page - 1].mediabox[2:])) for page in pages}
    window = paper[0] - 20 * MM, paper[1] - 46 * MM
    surfaces = [largest_fill(proofs, page) for page in pages]
    lefts, bottoms = (
        sorted({round(getattr(each, edge), 1) for each in surfaces}) for edge in ("left", "bottom")
    )
    width, height = outline_size(WHALE, 40)

    assert len(pages) == len(lefts) * len(bottoms) > 2
    assert np.diff(lefts) == pytest.approx([window[0] - 10 * MM] * (len(lefts) - 1), abs=0.2)
    assert np.diff(bottoms) == pytest.approx([window[1] - 10 * MM] * (len(bottoms) - 1), abs=0.2)
    assert lefts[-1] >= 10 * MM
    assert lefts[0] + width <= paper[0] - 10 * MM
    assert bottoms[-1] >= 21 * MM
    assert bottoms[0] + height <= paper[1] - 25 * MM
    assert all(min(proofs.ink(page)) >= 0.25 for page in pages)


@pytest.mark.parametrize(
    ("keys", "cause"),
    [
        ({}, "side_mm: .* long bar.* divide by three"),
        ({"side_mm": 18, "games": "kuan"}, "mats are for Trigon"),
    ],
)
def test_mats_need_a_side_and_a_game_that_has_them(keys, cause):
    with pytest.raises(InputError, match=cause):
        mats([FIT], **keys)
