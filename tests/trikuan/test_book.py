from click.testing import CliRunner

from generator.books.planning.spec import EXAMPLE
from puzzles.record_files import read_puzzles
from puzzles.store import Pool
from tests.generator.books.proofs import Proofs
from tests.samples import SAMPLES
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


def test_the_example_is_printed():
    assert CliRunner().invoke(command, ["--example"]).stdout == EXAMPLE.read_text(encoding="utf-8")


def test_bad_input_ends_with_status_2_and_its_cause(trikuan):
    result = trikuan("book", "--size", "b5", "--out", "book.pdf")
    assert result.returncode == 2
    assert "size: 'b5' is not one of a4" in result.stderr
