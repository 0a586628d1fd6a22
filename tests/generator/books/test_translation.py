"""In the pseudo-language, whatever bypasses the catalogue is left in plain letters."""

import io
import zipfile
from string import ascii_letters
from xml.etree import ElementTree

import pytest

from generator.books.choosing.chapters import arrange
from generator.books.games import Paragraph, Passage, extra_names
from generator.books.layout.manuscript import Manuscript
from generator.books.layout.typography import polished_passage
from generator.books.planning.spec import read_spec
from generator.books.publishing import publish_book
from generator.books.writing.cover import make_cover
from generator.books.writing.epub import make_epub
from generator.books.writing.interior import set_book
from generator.books.writing.table import make_cards, make_mats
from generator.books.writing.worksheet import make_worksheet
from puzzles.language import ENGLISH, phrase
from puzzles.language.pseudo import accented
from puzzles.store import Pool
from puzzles.trigon.record import Kind
from tests.generator.books.proofs import Proofs, manuscript, plan
from tests.samples import SAMPLES, sample
from tests.untranslated import PSEUDO_LANGUAGE, english_in

#: In Cyrillic, which is neither English nor the pseudo-language.
OWN_TEXT = {"author": "Автор", "publisher": "Издатель", "introduction": "Введение"}
EVERYTHING = OWN_TEXT | {"isbn": "9780306406157", "site": "https://x.example", "print": True}
EVERYTHING |= {"series": "Серия", "volume": 2, "side_mm": 30}


@pytest.fixture(scope="module")
def book():
    """Every section and extra, and a chapter with its usual title for each sort of puzzle."""
    puzzles = [sample("kuan", win_in=2), sample("kuan", win_in=3)]
    puzzles += [sample("trigon", kind=kind) for kind in Kind]
    chapters = [
        {"game": each.game, "tag": each.tags[0], "difficulty": each.difficulty} for each in puzzles
    ]
    planned = plan(
        PSEUDO_LANGUAGE, chapters=chapters, extras=list(extra_names()), size="letter", **EVERYTHING
    )
    return Manuscript(planned, arrange(planned.wanted, [[each] for each in puzzles]))


def english_in_pdf(pdf):
    """Descriptions of pictures and the bookmarks count too."""
    proofs = Proofs(pdf)
    unseen = [str(each.get(key, "")) for each in proofs.dictionaries for key in ("/Alt", "/Title")]
    text = " ".join([*proofs.texts.values(), *unseen])
    assert proofs.reader.trailer["/Root"]["/Lang"] == PSEUDO_LANGUAGE.locale
    return english_in(text)


def test_the_fonts_have_every_letter_of_the_pseudo_language():
    assert plan(title=accented(ascii_letters)).author_text.title == accented(ascii_letters)


def test_the_print_edition_has_no_english(book):
    assert english_in_pdf(set_book(book).pdf) == []


def test_the_screen_edition_has_no_english(bare_store, tmp_path):
    bare_store.add(SAMPLES, Pool.OPEN)
    spec = read_spec(None, count=2, seed=1, site="https://x.example")
    publish_book(spec, bare_store, str(tmp_path / "book.pdf"), language=PSEUDO_LANGUAGE)
    assert english_in_pdf((tmp_path / "book.pdf").read_bytes()) == []


def test_the_cover_and_its_spine_have_no_english():
    book = manuscript(language=PSEUDO_LANGUAGE, large_print=True, **EVERYTHING)
    assert english_in_pdf(make_cover(book, 300)) == []


@pytest.mark.parametrize("games", [["kuan"], ["kuan", "trigon"]])
def test_a_worksheet_has_no_english(games):
    sheet = manuscript(list(map(sample, games)), language=PSEUDO_LANGUAGE)
    assert english_in_pdf(make_worksheet(sheet)) == []


@pytest.mark.parametrize("make", [make_cards, make_mats])
def test_cards_and_mats_have_no_english(book, make):
    assert english_in_pdf(make(book).pdf) == []


def test_an_epub_has_no_english_in_its_pages_drawings_or_description(book):
    archive = zipfile.ZipFile(io.BytesIO(make_epub(book)))
    package = ElementTree.fromstring(archive.read("EPUB/package.opf"))
    texts = [package.findtext(f".//{{*}}{name}") for name in ("title", "description")]
    languages = {package.findtext(".//{*}language")}
    for name in archive.namelist():
        if name.endswith(".xhtml"):
            root = ElementTree.fromstring(archive.read(name))
            texts += [*root.itertext(), *(each.get("alt", "") for each in root.iter())]
            languages.add(root.get("lang"))

    assert any(accented("Red stones") in text for text in texts)
    assert english_in(" ".join(texts)) == []
    assert languages - {None} == {PSEUDO_LANGUAGE.tag}


def test_a_games_text_is_polished_for_print():
    line = phrase("It's {line}, in 2. So there.", line="won by 1. Rc3 Bb2 2. d4")
    (paragraph,) = polished_passage(Passage([Paragraph(line)]), ENGLISH).paragraphs
    assert paragraph.text == "It’s won by 1.\xa0Rc3 Bb2 2.\xa0d4, in 2. So there."
