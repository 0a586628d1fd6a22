"""One spec gives one book, and a saved book stays itself."""

import json
import shutil

import pytest

from generator.books.context import BuildContext
from generator.books.planning.plan import Form
from generator.books.planning.spec import read_spec
from generator.books.publishing import publish_book
from puzzles.record_files import read_puzzles
from puzzles.store import Pool
from tests.generator.books.proofs import Proofs
from tests.reference import DATA
from tests.samples import stand_in

RELEASED = DATA / "released"


@pytest.fixture
def told():
    return []


@pytest.fixture
def publish(bare_store, tmp_path, told, monkeypatch):
    """From the spec `book.toml`. Returns the ids in the book's order."""
    monkeypatch.setattr("generator.books.writing.epub.make_epub", lambda *_: b"")
    bare_store.add([stand_in("trigon") for _ in range(120)], Pool.OPEN)

    def run(name, spec="book.toml", form=Form.BOOK, fresh=False, **keys):
        out = tmp_path / name
        out.parent.mkdir(exist_ok=True)
        spec, context = (
            read_spec(spec and tmp_path / spec, **keys),
            BuildContext(None, tell=told.append),
        )
        files = publish_book(spec, bare_store, out, workshop=context, form=form, fresh=fresh).files
        return [puzzle.id for puzzle in read_puzzles(files[-1])]

    (tmp_path / "book.toml").write_text('games = "trigon"\ncount = 3\ntechniques = false')
    return run


def test_every_edition_fills_a_page_total_with_the_same_puzzles_even_in_other_folders(
    publish, tmp_path
):
    (tmp_path / "book.toml").write_text(
        'games = "trigon"\npages = 30\nextras = "pieces"\nsize = "a5"'
    )
    paperback = publish("a/interior.pdf", print=True)
    assert publish("b/book.epub") == publish("c/screen.pdf") == paperback
    assert publish("d/cards.pdf", form=Form.CARDS) == paperback
    for name in ("a/interior.pdf", "c/screen.pdf"):
        assert Proofs((tmp_path / name).read_bytes()).count == 30
    second = publish("a/two.epub", exclude=str(tmp_path / "a/interior.puzzles.jsonl"))
    assert second
    assert set(second).isdisjoint(paperback)


def test_an_edition_made_after_the_store_has_changed_finds_the_others_records(
    publish, bare_store, tmp_path, told
):
    first = publish("interior.pdf", print=True)
    second = publish("two.pdf", exclude=str(tmp_path / "interior.puzzles.jsonl"))
    for id in first + second:
        bare_store.withdraw(id)
    (tmp_path / "junk.puzzles.jsonl").write_text("not a record")

    assert publish("book.epub", print=True) == first
    assert f"The puzzles of {tmp_path / 'interior.puzzles.jsonl'} were kept" in told[-1]
    assert publish("two-e.epub", exclude=str(tmp_path / "book.puzzles.jsonl")) == second
    assert set(publish("three.epub", volume=3)).isdisjoint(first + second)


def test_options_alone_ask_for_other_puzzles_each_time(publish):
    keys = {"spec": None, "games": "trigon", "count": 6}
    assert publish("monday.epub", **keys) != publish("tuesday.epub", **keys)
    assert publish("a/one.epub", title="Mine", **keys) == publish(
        "b/two.epub", title="Mine", **keys
    )


def test_editions_that_disagree_are_told_of_and_neither_is_changed(
    publish, bare_store, tmp_path, told
):
    first = publish("away/book.epub")
    bare_store.withdraw(first[0])
    other = publish("interior.epub")
    shutil.copy(tmp_path / "away/book.puzzles.jsonl", tmp_path)
    assert publish("book.epub") == first != other
    assert "interior.puzzles.jsonl lists other puzzles" in told[-2]


@pytest.mark.parametrize("version", [1, 2])
def test_a_saved_book_keeps_its_puzzles_and_its_pages(publish, tmp_path, told, version):
    name = f"saved-book-{version}"
    for suffix in (".toml", ".puzzles.jsonl"):
        shutil.copy(RELEASED / f"{name}{suffix}", tmp_path)
    ids = [puzzle.id for puzzle in read_puzzles(RELEASED / f"{name}.puzzles.jsonl")]

    assert publish(f"{name}.pdf", f"{name}.toml") == ids
    assert Proofs((tmp_path / f"{name}.pdf").read_bytes()).count == 14
    assert "to fit 14 pages, the techniques were left out" in " ".join(told)


def test_a_new_edition_knows_records_of_the_first_release_by_their_books_title(publish, tmp_path):
    released = RELEASED / "saved-book-1.puzzles.jsonl"
    shutil.copy(RELEASED / "saved-book-1.toml", tmp_path / "book.toml")
    shutil.copy(released, tmp_path / "interior.puzzles.jsonl")
    ids = publish("interior.pdf")
    shutil.copy(released, tmp_path / "interior.puzzles.jsonl")
    assert publish("other.epub", title="Another book") != ids
    assert publish("book.epub") == ids


def as_released(records):
    lines = map(json.loads, records.read_text().splitlines())
    records.write_text(
        "".join(
            json.dumps({key: each[key] for key in each if key != "book_id"}) + "\n"
            for each in lines
        )
    )


def test_a_released_book_without_a_total_keeps_its_pages_until_it_is_let_grow(
    publish, tmp_path, told
):
    def pages(name="book.pdf", **keys):
        assert publish(name, **keys) == ids
        return Proofs((tmp_path / "book.pdf").read_bytes()).count

    ids = publish("book.pdf")
    saved_with = pages()
    as_released(tmp_path / "book.puzzles.jsonl")
    (tmp_path / "book.toml").write_text('games = "trigon"\ncount = 3')

    assert [pages("book.epub"), pages(), pages("cards.pdf", form=Form.CARDS), pages()] == [
        saved_with
    ] * 4
    assert "the techniques were left out" in told[-3]
    assert "set techniques = true" in told[-2]
    assert pages(techniques=True) > saved_with


def test_another_layout_of_a_filled_book_is_filled_for_itself(publish, tmp_path):
    (tmp_path / "book.toml").write_text('games = "trigon"\npages = 24')
    assert len(publish("book.epub")) > len(publish("large.epub", large_print=True))


def test_a_later_volume_that_excludes_nothing_is_warned(publish, tmp_path, told):
    publish("one.epub", volume=1)
    publish("two.epub", volume=2, exclude=str(tmp_path / "one.puzzles.jsonl"))
    assert told == []
    publish("three.epub", volume=3)
    assert "name their records in exclude" in told[0]


def test_a_book_of_the_authors_records_keeps_them_until_they_change(publish, bare_store, tmp_path):
    mine = publish("mine.epub", count=4)
    records = tmp_path / "mine.puzzles.jsonl"
    first = publish("book.epub", count=6, records=str(records))
    for id in set(first) - set(mine):
        bare_store.withdraw(id)
    assert publish("book.epub", count=6, records=str(records)) == first
    bare_store.withdraw(mine[0])
    records.write_text(records.read_text().partition("\n")[2])
    assert mine[0] not in publish("book.epub", count=6, records=str(records))


def test_a_new_length_is_told_since_the_cover_no_longer_fits(publish, told):
    publish("book.pdf", print=True)
    publish(
        "book.pdf",
        print=True,
        introduction="Words upon words. " * 2700,
        size="a5",
        large_print=True,
    )
    assert any("had 24 pages and now has" in each for each in told)
