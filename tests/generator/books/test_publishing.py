from unittest.mock import Mock

import pytest
from PIL import Image

from generator.books.context import BuildContext
from generator.books.planning import photographs
from generator.books.planning.spec import Spec
from generator.books.publishing import publish_book
from puzzles.errors import InputError
from puzzles.record_files import read_puzzles
from puzzles.store import Pool
from tests.generator.books.proofs import Proofs
from tests.samples import SAMPLES, stand_in

STORED_ONLY = BuildContext(workers=None)


@pytest.fixture
def publish(bare_store, tmp_path):
    """Returns the ids saved beside the book."""

    def run(name, cover=None, **keys):
        spec, out = Spec.parse({"games": "trigon"} | keys), tmp_path / name
        cover = cover and tmp_path / cover
        files = publish_book(spec, bare_store, out, cover=cover, workshop=STORED_ONLY).files
        return [puzzle.id for puzzle in read_puzzles(files[-1])]

    return run


def stock(store, count):
    store.add([stand_in("trigon") for _ in range(count)], Pool.OPEN)


def test_a_corrected_edition_keeps_its_puzzles_and_a_second_volume_avoids_them(
    bare_store, publish, tmp_path
):
    stock(bare_store, 3)
    first = publish("book.pdf", count=3, title="Puzles")
    bare_store.withdraw(first[0])
    stock(bare_store, 3)
    records = str(tmp_path / "book.puzzles.jsonl")

    assert publish("book.pdf", count=3, title="Puzzles", size="a5") == first
    assert publish("copy.epub", records=records) == first
    assert set(publish("two.pdf", count=3, exclude=records)).isdisjoint(first)
    with pytest.raises(InputError, match="is excluded, and would be overwritten"):
        publish("book.pdf", count=3, exclude=records)
    with pytest.raises(InputError, match="would lose the puzzles that are not used"):
        publish("book.pdf", count=2, records=records)


def test_a_page_total_decides_an_open_count(bare_store, publish, tmp_path):
    stock(bare_store, 60)
    chosen = publish("book.pdf", pages=14)
    proofs = Proofs((tmp_path / "book.pdf").read_bytes())
    assert proofs.count == 14
    assert sum(text.count("Solution p.") for text in proofs.texts.values()) == len(chosen) > 10
    assert publish("book.pdf", pages=14) == chosen


def test_a_cover_image_is_decoded_once(bare_store, publish, tmp_path, monkeypatch):
    stock(bare_store, 1)
    Image.new("RGB", (40, 30)).save(tmp_path / "front.png")
    monkeypatch.setattr(photographs, "read_photograph", Mock(wraps=photographs.read_photograph))
    publish("book.epub", count=1, cover_image=str(tmp_path / "front.png"))
    assert photographs.read_photograph.call_count == 1


@pytest.mark.parametrize(
    ("keys", "cause"),
    [
        ({"count": 50}, "to offer"),
        ({"count": 1, "pages": 2}, "need at least"),
        ({"count": 1, "title": "산"}, "fonts lack"),
        ({"count": 1, "cover": "cover.pdf"}, "add --print"),
        ({"count": 1, "print": True, "cover": "book.pdf"}, "a file each"),
        ({"count": 1, "print": True, "cover": "absent/cover.pdf"}, "there is no folder"),
        ({"count": 1, "print": True, "cover": "folder.pdf"}, "cannot write"),
    ],
)
def test_a_failed_run_leaves_every_file_as_it_was(bare_store, publish, tmp_path, keys, cause):
    bare_store.add(SAMPLES, Pool.OPEN)
    (tmp_path / "book.pdf").write_text("the first edition")
    (tmp_path / "folder.pdf").mkdir()
    with pytest.raises(InputError, match=cause):
        publish("book.pdf", **keys)
    assert (tmp_path / "book.pdf").read_text() == "the first edition"
    assert {path.name for path in tmp_path.iterdir()} == {"book.pdf", "folder.pdf", "home"}
