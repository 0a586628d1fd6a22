import re

import pytest
from click.testing import CliRunner

from generator.books.planning.spec import EXAMPLE
from puzzles.record_files import read_puzzles
from puzzles.store import Pool
from tests.generator.books.proofs import Proofs
from tests.samples import SAMPLES, stand_in
from trikuan.commands.book import command


def test_options_override_the_spec_and_the_cover_fits_the_book(trikuan, bare_store, tmp_path):
    bare_store.add(SAMPLES, Pool.OPEN)
    (tmp_path / "book.toml").write_text('title = "Old"\nauthor = "Someone"\nsize = "a4"')
    choices = ("--game", "trigon", "--count", 3, "--size", "6x9", "--title", "New", "--seed", 0)
    result = trikuan("book", "book.toml", *choices, "--print", "--cover", "c.pdf", "--out", "b.pdf")

    assert (result.returncode, result.stdout) == (0, "")
    book, cover = (Proofs((tmp_path / name).read_bytes()) for name in ("b.pdf", "c.pdf"))
    assert (book.reader.metadata.title, book.reader.metadata.author) == ("New", "Someone")
    assert cover.sizes_in_inches == {(round(12.25 + book.count * 0.002252, 3), 9.25)}
    assert [each.game for each in read_puzzles(tmp_path / "b.puzzles.jsonl")] == ["trigon"] * 3


def test_a_worksheet_with_progress_in_a_log(bare_store, tmp_path, monkeypatch):
    monkeypatch.setattr("trikuan.commands.book._SECONDS_BETWEEN_LINES", 0)
    bare_store.add(SAMPLES, Pool.OPEN)
    result = CliRunner().invoke(
        command, ["--worksheet", "--game=trigon", "--count=1", f"--out={tmp_path / 'w.pdf'}"]
    )
    assert result.exit_code == 0
    assert "Explaining: 1 of 1" in result.stderr
    assert Proofs((tmp_path / "w.pdf").read_bytes()).count == 2


@pytest.mark.parametrize(
    "form", [[], ["--worksheet"], ["--cards"], ["--mats", "--side-mm", "17,5"]]
)
def test_a_kind_is_all_that_any_form_holds(trikuan, bare_store, tmp_path, form):
    bare_store.add(SAMPLES, Pool.OPEN)
    assert trikuan("book", *form, "--kind", "stars", "--count", 1, "--out", "b.pdf").returncode == 0
    text = " ".join(Proofs((tmp_path / "b.pdf").read_bytes()).texts.values())
    assert re.findall(r"\b1 (\w+), \d+ pieces", text) == ["Stars"]


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        ("--cards --mats --out b.pdf", "Choose one of"),
        ("--cards --cover c.pdf --out b.pdf", "Only a book has a cover"),
        ("--cards --out b.epub", "must end in .pdf"),
        ("--print --out b.epub", "must end in .pdf"),
        ("--side-mm 18 --out b.pdf", "add --mats"),
        ("--mats --out b.pdf", "divide by three"),
    ],
)
def test_options_that_do_not_go_together_are_refused(trikuan, flags, cause):
    result = trikuan("book", *flags.split())
    assert (result.returncode, cause in result.stderr) == (2, True), result.stderr


def test_the_size_of_a_specs_cards_is_only_their_paper(trikuan, bare_store, tmp_path):
    bare_store.add([stand_in("trigon") for _ in range(60)], Pool.OPEN)
    (tmp_path / "book.toml").write_text('games = "trigon"\nsize = "6x9"\npages = 24')
    (tmp_path / "away").mkdir()
    trikuan("book", "book.toml", "--cards", "--size", "a4", "--out", "away/cards.pdf")
    trikuan("book", "book.toml", "--print", "--out", "book.pdf")

    cards = Proofs((tmp_path / "away/cards.pdf").read_bytes())
    assert cards.sizes_in_inches == {(8.268, 11.693)}
    assert "notched hexagon" in cards.texts[cards.count]
    records = [tmp_path / f"{name}.puzzles.jsonl" for name in ("book", "away/cards")]
    assert records[0].read_text() == records[1].read_text()


def test_the_example_is_printed():
    assert CliRunner().invoke(command, ["--example"]).stdout == EXAMPLE.read_text(encoding="utf-8")


def test_bad_input_ends_with_status_2_and_its_cause(trikuan):
    result = trikuan("book", "--size", "b4", "--out", "book.pdf")
    assert result.returncode == 2
    assert "size: 'b4' is not one of a4" in result.stderr
