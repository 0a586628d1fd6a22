"""Books in German and Japanese."""

import re
from itertools import pairwise

import pytest
from click.testing import CliRunner

from generator.books.customs import site_in
from generator.books.fonts import unprintable
from generator.books.layout.typography import breakable
from generator.books.planning.spec import read_spec
from generator.books.prose import plain_text
from generator.books.writing.cover import make_cover
from puzzles.errors import InputError
from puzzles.language import ENGLISH, language_named
from puzzles.language.catalogue import FOLDER
from puzzles.store import Pool
from puzzles.text_widths import wrapped
from tests.generator.books.proofs import Proofs, manuscript, plan
from tests.reference import DATA
from tests.samples import SAMPLES, sample
from trikuan.commands.book import command

SITE = "https://x.example/club"
FONTS = {"de": {"Inter", "LibertinusSerif"}, "ja": {"Inter", "TrikuanGothic", "TrikuanMincho"}}


def families(proofs):
    names = (each["/FontName"] for each in proofs.dictionaries if "/FontName" in each)
    return {re.split("[+-]", name)[1] for name in names}


@pytest.mark.parametrize(("tag", "contents"), [("de", "Inhalt"), ("ja", "目次")])
def test_a_book_is_all_in_its_language_and_our_fonts(bare_store, tmp_path, tag, contents):
    bare_store.add(SAMPLES, Pool.OPEN)
    spec, out = tmp_path / "book.toml", tmp_path / "book.pdf"
    spec.write_text(
        f'language = "en"\nkind = "fit"\ncount = 1\ntechniques = false\nsite = "{SITE}"'
    )
    flags = [str(spec), f"--language={tag.upper()}", "--size=JIS B6", f"--out={out}"]
    assert CliRunner().invoke(command, flags).exit_code == 0

    proofs = Proofs(out.read_bytes())
    assert proofs.reader.trailer["/Root"]["/Lang"] == tag
    assert proofs.reader.outline[0].title == contents
    assert proofs.sizes_in_inches == {(round(128 / 25.4, 3), round(182 / 25.4, 3))}
    assert families(proofs) == FONTS[tag]
    assert not re.findall(r"\b(?:the|and|of|[Pp]uzzle|piece)s?\b", " ".join(proofs.texts.values()))
    (link,) = (each["/URI"] for each in proofs.dictionaries if "/URI" in each)
    assert link.startswith(f"{SITE}/{tag}/puzzle/")
    for number in proofs.texts:
        proofs.assert_legible(number)


@pytest.mark.parametrize("tag", FONTS)
def test_the_fonts_have_every_character_of_the_catalogue(tag):
    # The site alone shows emoji, in the device's fonts.
    text = re.sub("[\U0001f000-\U0001faff]", "", (FOLDER / f"{tag}.po").read_text(encoding="utf-8"))
    assert unprintable(text, ()) == []


def test_a_spec_names_its_language_in_any_usual_way():
    released = read_spec(DATA / "released" / "book-3.toml")
    assert (released.language, released.size, released.author) == ("ja", "b6", "パズル\u3000編集部")
    typed = ("de-DE", "de_AT", " ＪＡ ", "en-US")
    assert [read_spec(None, language=each).language for each in typed] == [
        "de",
        "de",
        "ja",
        "en-GB",
    ]
    with pytest.raises(InputError, match="language: there is no language 'fr': choose from en"):
        read_spec(None, language="fr")


def test_a_sites_address_takes_the_language_once():
    german = language_named("de")
    assert {site_in(each, german) for each in (SITE, f"{SITE}/", f"{SITE}/de/")} == {f"{SITE}/de"}
    assert (site_in(SITE, ENGLISH), site_in("", german)) == (SITE, "")


@pytest.mark.parametrize(
    ("tag", "typed", "printed"),
    [
        ("en", '"So" it\'s\nset', '"So" it\'s set'),
        ("de", '"So *geht\'s*", \'ja\', 6" x 9", \\"so\\"', '„So geht’s“, ‚ja‘, 6" x 9", "so"'),
        (
            "ja",
            '答えは"一つ"で、\n**Rc3**\nです。Two\nlines',
            "答えは「一つ」で、Rc3です。Two lines",
        ),
    ],
)
def test_markdown_is_quoted_and_joined_as_the_language_does(tag, typed, printed):
    planned = plan(language_named(tag), markdown=True, introduction=typed)
    assert plain_text(planned.author_text.introduction) == printed


def test_japanese_lines_are_counted_by_width_and_break_by_its_own_rules():
    assert wrapped("赤石をRc3に置く。「青」", 4, 0.5) == ["赤石を", "Rc3に置", "く。", "「青」"]
    assert breakable(long := "石。" * 30) == long
    assert (
        plain_text(plan(introduction="一行目、\n二行目").author_text.introduction)
        == "一行目、二行目"
    )


@pytest.mark.parametrize(("tag", "title", "rises"), [("de", "I M", True), ("ja", "一口", False)])
def test_a_spine_reads_as_the_language_does(tag, title, rises):
    book = manuscript([sample("kuan")], language=language_named(tag), size="6x9", title=title)
    spine = Proofs(make_cover(book, 300)).picture(1, 100, crop=(6.2, 0, 6.2, 0)).convert("L")
    ink = spine.point(lambda grey: 255 * (grey > 160))
    rows = [y for y in range(ink.height) if ink.crop((0, y, ink.width, y + 1)).getbbox()]
    gap = max(pairwise(rows), key=lambda pair: pair[1] - pair[0])
    # The first character is a thin stroke across the spine, as 一 is only if it stands upright.
    upper, lower = gap[0] - rows[0], rows[-1] - gap[1]
    first, second = (lower, upper) if rises else (upper, lower)
    assert 3 * first < second


def test_kdp_in_japan_prints_only_premium_colour():
    keys = {"language": language_named("ja"), "size": "b5", "colour": True, "print": True}
    assert plan(**keys).printing.spine_width(100) == pytest.approx(0.2347 * 72)
    assert plan(**keys).printing.warnings(30) == []
    assert "only premium" in plan(**keys, colour_ink="standard").printing.warnings()[0]
