"""A composed puzzle in print: under its setter's title and name, as far as the fonts allow."""

import html
import io
from zipfile import ZipFile

from generator.books.layout.bylines import omissions
from generator.books.writing.epub import make_epub
from generator.books.writing.worksheet import make_worksheet
from puzzles.byline import Byline
from tests.composed import KUAN, TRIGON
from tests.generator.books.proofs import Proofs, manuscript, squeezed

WIDEST = KUAN.composed(Byline("WWW MMM " * 14 + "W", "x" * 120))
KOREAN = TRIGON.composed(Byline("산", "The puzzle desk"))


def test_a_page_has_room_for_any_byline_and_leaves_out_only_what_cannot_be_printed():
    puzzles = [KUAN, WIDEST, TRIGON, KOREAN]
    proofs = Proofs(make_worksheet(manuscript(puzzles, size="a5", count=4)))
    text = squeezed("".join(proofs.texts.values()))
    for puzzle in puzzles[:3]:
        assert squeezed(puzzle.byline.line()) in text
    assert squeezed("By The puzzle desk") in text
    for number in proofs.texts:
        proofs.assert_legible(number)
    (warning,) = omissions(puzzles, ())
    assert warning.startswith(f"the title of puzzle {KOREAN.id} is left out")
    assert "산 (U+C0B0)" in warning


def test_an_ebook_leaves_nothing_out():
    with ZipFile(io.BytesIO(make_epub(manuscript([KUAN, KOREAN])))) as book:
        pages = "".join(book.read(name).decode() for name in book.namelist() if "xhtml" in name)
    assert "<b>" not in pages
    assert all(each.byline.line() in html.unescape(pages) for each in (KUAN, KOREAN))
