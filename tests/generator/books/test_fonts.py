import pytest
from fontTools.fontBuilder import FontBuilder
from fontTools.pens.ttGlyphPen import TTGlyphPen

from generator.books.writing.interior import set_book
from puzzles.errors import InputError
from tests.generator.books.proofs import Proofs, manuscript, plan
from tests.samples import sample


def one_character_font(path, rights=0):
    pen = TTGlyphPen(None)
    pen.moveTo((100, 0))
    pen.lineTo((500, 700))
    pen.lineTo((900, 0))
    pen.closePath()
    glyphs = {".notdef": TTGlyphPen(None).glyph(), "mountain": pen.glyph()}
    font = FontBuilder(1000)
    font.setupGlyphOrder(list(glyphs))
    font.setupCharacterMap({ord("山"): "mountain"})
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
        ({"title": "A 山"}, "title"),
        ({"back_cover": "山"}, "back_cover"),
        ({"chapters": [{"game": "kuan", "title": "山"}]}, r"chapters\[0\].title"),
    ],
)
def test_a_missing_character_is_reported_with_the_way_to_name_a_font(keys, key):
    with pytest.raises(InputError, match=rf"{key}: the fonts lack 山 \(U\+5C71\).*--font"):
        plan(**keys)


def test_a_named_font_prints_what_the_others_lack(tmp_path):
    font = one_character_font(tmp_path / "peak.ttf")
    book = manuscript([sample("trigon", kind="tiling")], title="A 山", fonts=[font])
    proofs = Proofs(set_book(book).pdf)
    for page in proofs.reader.pages[:2]:
        fonts = page["/Resources"]["/Font"].values()
        assert any("Peak" in each.get_object()["/BaseFont"] for each in fonts)


def test_unusable_fonts_are_refused(tmp_path):
    (tmp_path / "words.ttf").write_text("not a font")
    causes = {
        str(tmp_path / "words.ttf"): "not a TrueType or OpenType font",
        "No Such Family": "neither a file nor an installed font family",
        one_character_font(tmp_path / "locked.ttf", rights=2): "forbids embedding",
    }
    for name, cause in causes.items():
        with pytest.raises(InputError, match=cause):
            plan(fonts=[name])
