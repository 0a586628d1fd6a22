import numpy as np
import pytest
from PIL import Image

from generator.books.context import BuildContext
from generator.books.planning.spec import read_spec
from generator.books.writing.cover import make_cover
from puzzles.errors import InputError
from tests.generator.books.proofs import INCH, Proofs, manuscript, plan
from tests.reference import DATA

SPINE_CASE = read_spec(DATA / "cases" / "kdp-spine-80-pages.toml")


@pytest.mark.parametrize(
    ("pages", "paper", "width", "titles"),
    [
        (200, "white", 12.7, 3),
        (200, "cream", 12.75, 3),
        (80, "white", 12.43, 2),
        (78, "white", 12.426, 2),
    ],
)
def test_the_spine_fits_the_pages_and_has_text_where_there_is_room(pages, paper, width, titles):
    book = manuscript(size="6x9", print=True, paper=paper, title="Sphinx", isbn="9780306406157")
    proofs = Proofs(make_cover(book, pages))

    assert (proofs.count, proofs.sizes_in_inches) == (1, {(width, 9.25)})
    assert proofs.texts[1].count("Sphinx") == titles
    assert "ISBN 9780306406157" in proofs.texts[1]
    assert "Blokus" not in proofs.texts[1]
    proofs.assert_fit_for_a_printer()
    proofs.assert_legible(1)


def spine_clearances(proofs, pages):
    """In inches, from each fold to the nearest ink of the white words, or None without any."""
    dots, width = 1200, pages * 0.002252
    across = proofs.picture(1, dots, crop=(6.125, 0, 6.125, 0))
    (inked,) = np.nonzero(np.asarray(across.convert("L")).max(axis=0) > 100)
    return (inked[0] / dots, width - (inked[-1] + 1) / dots) if inked.size else None


@pytest.mark.parametrize(
    ("title", "author", "pages", "has_text"),
    [
        *(
            (SPINE_CASE.title, SPINE_CASE.author, pages, pages > 100)
            for pages in (80, 100, 116, 150)
        ),
        ("MAZES", "", 90, True),
        ("MAZES", "Ångström jig", 90, True),
        ("Ẫg\u0323\u0330 Z\u0302\u0303\u0304", "", 160, True),
        ("A long title " * 9, "And a long byline " * 4, 300, True),
    ],
)
def test_the_spines_ink_is_centred_and_a_sixteenth_of_an_inch_from_each_fold(
    title, author, pages, has_text
):
    told = []
    book = manuscript(size="6x9", print=True, title=title, author=author)
    proofs = Proofs(make_cover(book, pages, BuildContext(tell=told.append)))
    clearances = spine_clearances(proofs, pages)

    assert bool(clearances) == has_text != any("left blank" in each for each in told)
    assert min(mark.type_size for mark in proofs.marks(1) if mark.type_size) >= 6.999
    if clearances:
        assert min(clearances) >= 0.0625 - 1 / 1200
        assert clearances[0] == pytest.approx(clearances[1], abs=0.005)


@pytest.mark.parametrize("size", ["a5", "8x10"])
def test_the_longest_words_keep_clear_of_the_edges_and_the_barcode(size):
    words = {"title": "Wide words " * 10, "subtitle": "more " * 32, "author": "Name " * 16}
    book = manuscript(
        size=size, print=True, back_cover=("A blurb goes on. " * 10 + "\n\n") * 8, **words
    )
    proofs = Proofs(make_cover(book, 100))
    ((width, height),) = proofs.sizes_in_inches

    proofs.assert_legible(1)
    for mark in (mark for mark in proofs.marks(1) if mark.type_size):
        assert min(mark.left, mark.bottom) >= 0.375 * INCH
        assert min(width * INCH - mark.right, height * INCH - mark.top) >= 0.375 * INCH
    right, bottom = 0.125 + book.style.trim.width / INCH - 0.25, height - 0.375
    box = (right - 1.97, bottom - 1.17, right - 0.03, bottom - 0.03)
    barcode = proofs.picture(1, 100).convert("L").crop([round(100 * edge) for edge in box])
    assert barcode.getextrema() == (255, 255)


def test_a_cover_image_is_flattened_and_printed_at_300_dpi(tmp_path):
    Image.new("RGBA", (1900, 1700), (255, 0, 0, 128)).save(tmp_path / "front.png")
    book = manuscript(size="6x9", print=True, cover_image=str(tmp_path / "front.png"))
    proofs = Proofs(make_cover(book, 24))

    proofs.assert_fit_for_a_printer()
    (image,) = [each for each in proofs.dictionaries if each.get("/Subtype") == "/Image"]
    assert image["/Width"] >= 300 * 6.125
    # The second place is in the bleed.
    for place in ((1210, 910), (1228, 923)):
        red, green, *_ = proofs.picture(1, 100).getpixel(place)
        assert red > 120 > green


def test_an_unusable_cover_image_is_refused(tmp_path):
    Image.new("RGB", (800, 600)).save(tmp_path / "small.jpg")
    (tmp_path / "words.png").write_text("not a picture")
    causes = {
        "small.jpg": "800 × 600 pixels, and 300 dpi needs at least 1838 × 1658",
        "words.png": "not a usable PNG or JPEG",
        "absent.png": "cannot read",
    }
    for name, cause in causes.items():
        with pytest.raises(InputError, match=cause):
            plan(size="6x9", print=True, cover_image=str(tmp_path / name))
