import re
import tomllib

import pytest

from generator.books.planning.spec import EXAMPLE, BackPageSpec, ChapterSpec, Spec, read_spec
from puzzles.errors import InputError
from tests.reference import DATA

RELEASED = DATA / "released"


def test_the_released_specs_open_whole():
    spec, plain = read_spec(RELEASED / "book-1.toml"), read_spec(RELEASED / "book-1-plain.toml")
    written = tomllib.loads((RELEASED / "book-1.toml").read_text(encoding="utf-8"))

    assert spec.model_dump(mode="json", exclude_unset=True) == written | {
        "introduction": "The first paragraph runs over two lines.\n\nThe second does not.",
        "fonts": [str(RELEASED / "extra.ttf")],
        "cover_image": str(RELEASED / "front.png"),
        "records": [str(RELEASED / "records-1.jsonl")],
        "exclude": [str(RELEASED / "volume-1.puzzles.jsonl")],
        "chapters": [
            {
                "title": "First steps",
                "game": "kuan",
                "tag": "five",
                "difficulty": "easy",
                "count": 2,
            },
            {"game": "trigon", "tag": "tiling"},
        ],
    }
    assert (plain.games, plain.difficulty, plain.count) == (("trigon",), "hard", 30)


def test_the_second_released_spec_opens_whole():
    spec = read_spec(RELEASED / "book-2.toml")
    assert (spec.series, spec.volume, spec.techniques) == ("Sunday Puzzles", 2, False)
    assert (spec.body_font, spec.heading_font) == ("Inter", str(RELEASED / "titles.ttf"))
    assert (spec.spine_width, spec.side_mm) == (pytest.approx(7.9 / 25.4), 17.5)
    assert spec.introduction == "A *list*:\n\n- one\n  1. two"
    assert [(page.title, page.markdown) for page in spec.back_pages] == [("Also by", False)]
    assert spec.chapters[0].introduction == "Count the **stocks**."


@pytest.mark.parametrize("typed", [0.5, "0.5", "0,5 in", '.5"', "12.7mm", "1.27 CM", "３６ pt"])
def test_a_length_is_read_in_any_unit(typed):
    assert read_spec(None, spine_width=typed).spine_width == pytest.approx(0.5)


def test_the_example_opens_and_shows_every_key():
    assert len(read_spec(EXAMPLE).chapters) == 4
    shown = set(re.findall(r"^(?:# )?(\w+) = ", EXAMPLE.read_text(encoding="utf-8"), re.MULTILINE))
    keys = {*Spec.model_fields, *ChapterSpec.model_fields, *BackPageSpec.model_fields}
    assert shown == keys - {"chapters", "back_pages", "tag"}


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ('size = "b4"', "size: 'b4' is not one of a4, a5, b5, b6, letter, 6x9, 8x10, 8.5x11"),
        ('paper = "blue"', "paper: 'blue' is not one of white, cream"),
        ("per_page = 5", "per_page: '5' is not one of 1, 2, 3, 4, 6"),
        ("per_page = true", "per_page: 'True' is not one of"),
        ("color = true", r"no key 'color' \(did you mean 'colour'\?\): the keys are title, "),
        ("count = 0", "count: .* greater than or equal to 1"),
        ("count = true", "count: expected a whole number"),
        ("title = 5", "title: expected text"),
        ('title = "a\\u0007"', r"title: U\+0007 is not a printable character"),
        ('isbn = "978-0-306-40615-8"', "isbn: its last digit"),
        ('isbn = "12"', "isbn: an ISBN has 13 digits"),
        ('site = "example.org"', "site: write the site's address like https://"),
        ('cover_colour = "red"', "cover_colour: write a colour like"),
        ('extras = ["dice"]', r"extras\[0\]: 'dice' is not one of board, pieces"),
        ("print = true\npages = 25", "pages: a printed book has an even number from 24"),
        ("chapters = [3]", r"chapters\[0\]: expected a table"),
        ("[[chapters]]\ncount = 3", r"chapters\[0\].game: '' is not one of kuan, trigon"),
        ('[[chapters]]\ngame = "kuan"\nkind = "fit"', "kind: Kuan puzzles are chosen by theme"),
        ('[[chapters]]\ngame = "trigon"\nkind = "maze"', "no kind 'maze': choose from finish, "),
        ('[[chapters]]\ngame = "kuan"\nsize = "a4"', r"chapters\[0\]: there is no key 'size'"),
        ('[[chapters]]\ngame = "kuan"\ndifficulty = 2', "'2' is not one of easy, medium, hard"),
        ('count = 3\n[[chapters]]\ngame = "kuan"', "count: the spec has chapters"),
        ('kind = "fit"\n[[chapters]]\ngame = "kuan"', "kind: the spec has chapters"),
        ("volume = 0", "volume: .* greater than or equal to 1"),
        ("spine_width = 12", 'spine_width: .* with its unit, like "7.9 mm"'),
        ('spine_width = "thick"', "spine_width: write a width"),
        ("side_mm = 180", "side_mm: .* from 5 to 40"),
        ("side_mm = nan", "side_mm: .* from 5 to 40"),
        ("side_mm = true", "side_mm: .* from 5 to 40"),
        ('back_pages = ["Also by"]', r"back_pages\[0\]: expected a table"),
        ('[[back_pages]]\ntitle = "Also by"', r"back_pages\[0\].text: missing"),
        ('[[back_pages]]\ntitel = "x"', "did you mean 'title'"),
        ('markdown = true\nback_cover = "a' + "\\n- b" * 13 + '"', "room for 12 list entries"),
        ('title = "fine"\ntitle2 = open', "not valid TOML: .*line 2"),
    ],
)
def test_a_bad_spec_is_answered_with_its_key_and_what_is_allowed(tmp_path, text, message):
    (tmp_path / "book.toml").write_text(text)
    with pytest.raises(InputError, match=f"book.toml.*{message}"):
        read_spec(tmp_path / "book.toml")


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_a_spec_is_read_however_it_was_saved_or_typed(tmp_path, encoding):
    text = 'title = " Café "\r\nsize = "6 × 9 in"\r\n[chapters]\r\ngame = "Trigon"\r\nkind = "FIT"'
    text += '\r\ncount = "3"'
    (tmp_path / "book.toml").write_bytes(text.encode(encoding))
    chapters = [{"game": "trigon", "kind": "fit", "count": 3}]
    clean = Spec.parse({"title": "Café", "size": "6x9", "chapters": chapters})
    assert read_spec(tmp_path / "book.toml") == clean


def test_overrides_replace_the_files_keys():
    assert read_spec(EXAMPLE, size="A5").size == "a5"


def test_the_limit_on_a_title_is_counted_in_characters():
    with pytest.raises(InputError, match="title: must have at most 120 characters"):
        read_spec(None, title="x" * 121)
