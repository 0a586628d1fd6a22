import pytest
from PIL import Image

from generator.books.cover import make_cover, photograph
from generator.books.spec import Spec
from puzzles.errors import InputError
from tests.generator.books.proofs import INCH, Proofs, manuscript


@pytest.mark.parametrize(
    ("pages", "paper", "width", "titles"),
    [
        (200, "white", 12.7, 3),
        (200, "cream", 12.75, 3),
        (80, "white", 12.43, 3),
        (78, "white", 12.426, 2),
    ],
)
def test_the_spine_fits_the_pages_and_has_text_from_eighty(pages, paper, width, titles):
    book = manuscript(size="6x9", print=True, paper=paper, title="Sphinx", isbn="9780306406157")
    proofs = Proofs(make_cover(book, pages))

    assert (proofs.count, proofs.sizes_in_inches) == (1, {(width, 9.25)})
    assert proofs.texts[1].count("Sphinx") == titles
    assert "ISBN 9780306406157" in proofs.texts[1]
    assert "Blokus" not in proofs.texts[1]
    proofs.assert_fit_for_a_printer()
    proofs.assert_legible(1)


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
    right, bottom = 0.125 + book.spec.style.trim.width / INCH - 0.25, height - 0.375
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
    red, green, *_ = proofs.picture(1, 10).getpixel((121, 91))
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
            photograph(Spec(size="6x9", print=True, cover_image=str(tmp_path / name)))
