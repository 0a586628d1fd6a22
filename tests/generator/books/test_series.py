import pytest
from PIL import ImageChops, ImageStat

from generator.books.context import BuildContext
from generator.books.writing.cover import make_cover
from generator.books.writing.interior import set_book
from puzzles.svg import COLOUR
from tests.generator.books.proofs import Proofs, manuscript, plan
from tests.samples import sample

KEYS = {
    "size": "6x9",
    "print": True,
    "title": "Sphinx",
    "author": "An Author",
    "series": "Sunday Table",
}


def spine_of(proofs):
    ((width, height),) = proofs.sizes_in_inches
    return proofs.text_within(1, 6.125 * 72, 0, (width - 6.125) * 72, height * 72)


def test_the_series_and_volume_are_on_the_title_page_the_cover_and_the_spine():
    book = manuscript([sample("trigon", kind="fit")], volume=3, techniques=False, **KEYS)
    cover = Proofs(make_cover(book, 200))
    assert "Sunday Table · Volume 3" in Proofs(set_book(book).pdf).texts[1]
    assert cover.texts[1].count("Sunday Table · Volume 3") == 2
    assert spine_of(cover) == "Sunday Table 3 · Sphinx · An Author"
    cover.assert_legible(1)


def test_a_short_spine_keeps_the_volume_and_says_what_it_lost():
    told = []
    book = manuscript(
        **KEYS | {"title": "Wide words " * 10, "series": "Long series " * 5}, volume=7
    )
    cover = Proofs(make_cover(book, 200, BuildContext(tell=told.append)))
    assert spine_of(cover).endswith("words · 7")
    assert told == ["The spine has no room for the series’ name."]
    cover.assert_legible(1)


@pytest.mark.parametrize("game", ["kuan", "trigon"])
def test_volumes_differ_in_colour_and_art(game):
    books = [manuscript([sample(game)], volume=volume, **KEYS) for volume in range(1, 13)]
    assert len({book.plan.cover.colour for book in books}) == len(books)
    assert len({book.emblems[0].draw(COLOUR) for book in books}) == len(books)
    first, second = (Proofs(make_cover(book, 100)).picture(1) for book in books[:2])
    assert max(ImageStat.Stat(ImageChops.difference(first, second)).mean) > 40


def test_a_book_without_a_volume_keeps_its_colour_and_a_chosen_colour_stands():
    assert plan().cover == plan(volume=1).cover
    assert plan().cover.colour == plan(volume=2, cover_colour="#14304f").cover.colour == "#14304f"


@pytest.mark.parametrize(("width", "inches", "is_odd"), [("6 mm", 0.236, False), (2, 2, True)])
def test_another_printers_spine_replaces_ours(width, inches, is_odd):
    told = []
    book = manuscript(size="6x9", print=True, title="MAZES", spine_width=width)
    cover = Proofs(make_cover(book, 70, BuildContext(tell=told.append)))
    assert cover.sizes_in_inches == {(round(12.25 + inches, 3), 9.25)}
    assert any("A bare number is in inches" in each for each in told) == is_odd
    assert spine_of(cover) == "MAZES"
