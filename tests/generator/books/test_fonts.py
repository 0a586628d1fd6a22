import pytest
from fontTools.fontBuilder import FontBuilder
from fontTools.pens.ttGlyphPen import TTGlyphPen
from fontTools.ttLib import TTFont

from generator.books.fonts import FOLDER
from generator.books.writing.interior import set_book
from puzzles.errors import InputError
from tests.generator.books.proofs import Proofs, manuscript, plan
from tests.samples import sample


def two_character_font(path, rights=0):
    pen = TTGlyphPen(None)
    pen.moveTo((100, 0))
    pen.lineTo((500, 700))
    pen.lineTo((900, 0))
    pen.closePath()
    glyphs = {".notdef": TTGlyphPen(None).glyph(), "mountain": (peak := pen.glyph()), "hill": peak}
    font = FontBuilder(1000)
    font.setupGlyphOrder(list(glyphs))
    font.setupCharacterMap({ord("산"): "mountain", ord("山"): "hill"})
    font.setupGlyf(glyphs)
    font.setupHorizontalMetrics(dict.fromkeys(glyphs, (1000, 100)))
    font.setupHorizontalHeader(ascent=800, descent=-200)
    font.setupNameTable({"familyName": "Peak", "styleName": "Regular", "psName": "Peak"})
    font.setupOS2(fsType=rights)
    font.setupPost()
    font.save(path)
    return str(path)


@pytest.mark.parametrize(
    ("keys", "key"),
    [
        ({"title": "A 산"}, "title"),
        ({"back_cover": "산"}, "back_cover"),
        ({"chapters": [{"game": "kuan", "title": "산"}]}, r"chapters\[0\].title"),
        ({"series": "산"}, "series"),
        ({"chapters": [{"game": "kuan", "introduction": "산"}]}, r"chapters\[0\].introduction"),
        ({"back_pages": [{"title": "A", "text": "산"}]}, r"back_pages\[0\].text"),
    ],
)
def test_a_missing_character_is_reported_with_the_way_to_name_a_font(keys, key):
    with pytest.raises(InputError, match=rf"{key}: the fonts lack 산 \(U\+C0B0\).*--font"):
        plan(**keys)


def test_a_named_font_prints_what_the_others_lack_and_comes_before_the_japanese_ones(tmp_path):
    font = two_character_font(tmp_path / "peak.ttf")
    book = manuscript([sample("trigon", kind="tiling")], title="A 산 山 石", fonts=[font])
    proofs = Proofs(set_book(book).pdf)
    for page in proofs.reader.pages[:2]:
        fonts = page["/Resources"]["/Font"].values()
        assert any("Peak" in each.get_object()["/BaseFont"] for each in fonts)
    assert proofs.fonts_of(2, "山") == {"Peak"}
    assert proofs.fonts_of(2, "石") == {"TrikuanGothic-Bold"}


def test_unusable_fonts_are_refused(tmp_path):
    (tmp_path / "words.ttf").write_text("not a font")
    causes = {
        str(tmp_path / "words.ttf"): "not a TrueType or OpenType font",
        "No Such Family": "neither a file nor an installed font family",
        two_character_font(tmp_path / "locked.ttf", rights=2): "forbids embedding",
    }
    for name, cause in causes.items():
        with pytest.raises(InputError, match=cause):
            plan(fonts=[name])
        with pytest.raises(InputError, match=f"^body_font: .*{cause}"):
            plan(body_font=name)


def renamed(style, folder, family="Wide"):
    font = TTFont(FOLDER / f"Inter-{style}.otf")
    for record in font["name"].names:
        record.string = str(record).replace("Inter", family)
    font["CFF "].cff.fontNames = [f"{family}-{style}"]
    font.save(path := folder / f"{family}-{style}.otf")
    return str(path)


def test_a_body_font_finds_its_bold_beside_it_and_borrows_the_italic_that_it_lacks(tmp_path):
    body, _ = renamed("Regular", tmp_path), renamed("Bold", tmp_path)
    renamed("Italic", tmp_path, "Wider")
    keys = {"markdown": True, "introduction": "Plain *slanted* **heavy**", "title": "Sphinx"}
    book = manuscript(size="a5", body_font=body, heading_font="libertinus serif", **keys)
    proofs = Proofs(set_book(book).pdf)

    assert proofs.fonts_of(1, "Sphinx") == {"LibertinusSerif-Bold"}
    assert proofs.fonts_of(3, "Plain") == {"Wide-Regular"}
    assert proofs.fonts_of(3, "heavy") == {"Wide-Bold"}
    assert proofs.fonts_of(3, "slanted") == {"LibertinusSerif-Italic"}
    for number in range(1, proofs.count + 1):
        proofs.assert_legible(number)
