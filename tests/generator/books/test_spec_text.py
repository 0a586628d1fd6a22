"""Specs as people type and save them."""

import json
import re
import tomllib

import pytest
from hypothesis import given
from hypothesis import strategies as st

from generator.books.planning.spec import Spec, read_spec
from generator.books.planning.spec_text import LARGEST_FILE, read_toml
from puzzles.errors import InputError
from tests.reference import DATA

CASES = DATA / "cases"


@pytest.fixture
def read(tmp_path):
    def run(text, encoding="utf-8"):
        (tmp_path / "book.toml").write_bytes(text.encode(encoding))
        return read_spec(tmp_path / "book.toml")

    return run


@pytest.mark.parametrize(
    ("typed", "keys"),
    [
        ((CASES / "curly.toml").read_text("utf-8"), {"title": "Sunday puzzles", "count": 2}),
        ("title = “The “Best” #1”  # the “title”", {"title": "The “Best” #1"}),
        ("title = “The twins’ #1, AC\\DC”", {"title": "The twins’ #1, AC\\DC"}),
        ("title = ‘It’s mine’\nauthor = „Wir“", {"title": "It’s mine", "author": "Wir"}),
        ('title = "Half”\nauthor = “Other half"', {"title": "Half", "author": "Other half"}),
        ("games = [“kuan”, “trigon”]", {"games": ["kuan", "trigon"]}),
        ("games = [\n‘kuan’,\n‘trigon’\n]", {"games": ["kuan", "trigon"]}),
        ('introduction = “““\nA "b".\n\nC\n”””', {"introduction": 'A "b".\n\nC'}),
        ("chapters = [{game = “kuan”, count = 2}]", {"chapters": [{"game": "kuan", "count": 2}]}),
        ('title = "“Kept”　ＡＢ"', {"title": "“Kept” ＡＢ"}),
        ("ｔｉｔｌｅ　＝　＂ＡＢ＂\ncount\xa0=　１２　＃ x", {"title": "ＡＢ", "count": 12}),
        (
            'size = "Ａ５"\ncount = "３"\nprint = ｔｒｕｅ',
            {"size": "a5", "count": 3, "print": True},
        ),
        ('cover_colour = "＃１４３０４Ｆ"', {"cover_colour": "#14304F"}),
        ('isbn = "９７８０３０６４０６１５７"', {"isbn": "9780306406157"}),
        (
            '［［chapters］］\ngame = "Ｋｕａｎ"\ntheme = "Double threat"',
            {"chapters": [{"game": "kuan", "theme": "double-threat"}]},
        ),
    ],
)
def test_a_typed_spec_is_the_clean_one(read, typed, keys):
    assert read(typed) == Spec.parse(keys)


@given(
    st.lists(st.text("a “”‘’\"'#\\\n,]＃　=.", max_size=8), max_size=3),
    st.text("a“”'\"[", max_size=5),
)
def test_valid_toml_keeps_its_meaning(tmp_path_factory, texts, comment):
    quoted = json.dumps(texts, ensure_ascii=False)
    block = "".join(texts).replace("'", "")
    names = json.dumps([block.replace("\n", "")])
    text = f"title = {quoted} #{comment}\nrecords = {names}\nb = '''{block}'''"
    path = tmp_path_factory.mktemp("spec") / "book.toml"
    path.write_text(text, encoding="utf-8")
    assert read_toml(path, ["records"]) == tomllib.loads(text)


@pytest.mark.parametrize(
    "typed",
    [r'"books\new.jsonl"', r'"books\\new.jsonl"', r"'books\new.jsonl'", r"“books\new.jsonl”",
     '[\n  ".\\books\\new.jsonl",\n]', r'"books/n\u0065w.jsonl"'],
)  # fmt: skip
def test_a_backslash_in_a_path_separates_folders(read, tmp_path, typed):
    spec = read(f'records = {typed}\nintroduction = "a\\n\\nb"')
    assert (spec.records, spec.introduction) == ((str(tmp_path / "books" / "new.jsonl"),), "a\n\nb")


@pytest.mark.parametrize(
    ("case", "message"),
    [
        ("windows-path", r"C:\\Users\\me\\cover.png: it is a Windows path.*copy cover.png here"),
        ("windows-path-silent", "cases/books/new.jsonl: No such file"),
        ("tilde", "there is no folder ~ann: write the path in full"),
        ("longint", "line 1: count is too large"),
    ],
)
def test_the_command_names_the_cause(trikuan, bare_store, case, message):
    result = trikuan("book", CASES / f"{case}.toml", "--print", "--cover=c.pdf", "--out=b.pdf")
    assert result.returncode == 2
    assert re.search(message, result.stderr)


def test_a_tilde_is_the_home_folder(read, monkeypatch):
    monkeypatch.setenv("HOME", "/somewhere")
    assert read('records = "~/mine.jsonl"').records == ("/somewhere/mine.jsonl",)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("\ntitle = “Sunday", "line 2: the curly quotation mark “ is never closed"),
        (r'title = "AC\DC"', "to print a backslash, type it twice"),
        (r'records = "a\u0000"', r"records\[0\]: a file's name cannot hold U\+0000"),
        ("seed = 0x" + "f" * 5000, "line 1: seed is too large"),
        ("size = " + "[" * 5000, "line 1: it is nested deeper than the limit"),
        ("size = " + "{a = " * 5000, "nested deeper"),
        ("size" + " . a" * 100_000 + " = 1", "nested deeper"),
        ("#" * (LARGEST_FILE + 1), "larger than the limit"),
        ("{\\rtf1 count = 2}", "is rich text: save it as plain text"),
    ],
    ids=lambda value: value[:20],
)
def test_what_cannot_be_read_is_named(read, text, message):
    with pytest.raises(InputError, match=message):
        read(text)


def test_a_program_that_passes_a_huge_seed_is_told():
    with pytest.raises(InputError, match="seed: the number is too large"):
        read_spec(None, seed=10**5000)


def test_a_guessed_encoding_is_named_with_a_word_to_check(read, caplog):
    assert read_spec(CASES / "shift-jis.toml").title == "Kuan パズル"
    assert read('title = "Café"', "cp1252").title == read('title = "Café"').title == "Café"
    japanese, western = caplog.messages
    assert "read as Shift-JIS. If 'パズル' is wrong, save it as UTF-8" in japanese
    assert "read as Windows-1252. If 'Café' is wrong" in western


@pytest.mark.parametrize(
    ("title", "encoding"),
    [("Головоломки", "cp1251"), ("Γρίφοι της Κυριακής", "cp1253"), ("星期日谜题", "gbk"),
     ("일요일 퍼즐", "euc-kr"), ("日曜のパズル", "euc-jp")],
)  # fmt: skip
def test_another_scripts_old_encoding_is_refused_unless_only_a_comment_has_it(
    read, title, encoding
):
    with pytest.raises(InputError, match=r"an encoding other than .*: save it as UTF-8"):
        read(f'title = "{title}"', encoding)
    assert read(f"# {title}\ncount = 2", encoding).count == 2
