import io
import re
import zipfile
from dataclasses import replace

import pytest
from PIL import Image, ImageChops, ImageStat

from generator.books.games import PAGES
from puzzles.games import GAMES
from tests.generator.books.proofs import Proofs
from tests.untranslated import PSEUDO_LANGUAGE, english_in
from tests.webapp.sample_site import TODAY, build_site
from webapp.app import close_app
from webapp.books.orders import Product

ORDER = {"game": "trigon", "count": "2", "seed": "5", "size": "6x9", "title": "<b>Mine</b>"}


@pytest.fixture(scope="module")
def client(tmp_path_factory):
    app = build_site(tmp_path_factory.mktemp("site"))
    yield app.test_client()
    close_app(app)


def test_every_product_downloads(client):
    def get(path, product):
        reply = client.get(path, query_string=ORDER | {"product": product, "codes": "on"})
        assert reply.status_code == 200
        return reply.data

    book, interior, cover, sheet = (
        Proofs(get("/books/download", product))
        for product in ("book", "interior", "cover", "worksheet")
    )
    assert "<b>Mine</b>" in book.texts[1]
    assert "on a screen, at http://localhost." in book.texts[3]
    interior.assert_fit_for_a_printer()
    assert cover.sizes_in_inches == {(round(12.25 + interior.count * 0.002252, 3), 9.25)}
    assert "Name" in sheet.texts[1]
    assert zipfile.ZipFile(io.BytesIO(get("/books/download", "epub"))).namelist()[0] == "mimetype"


@pytest.mark.parametrize(
    ("address", "accepted", "size"),
    [
        ("/books", "en-GB", "a4"),
        ("/books", "en-US", "letter"),
        ("/de/books", "en-US", "a4"),
        ("/ja/books", "en-US", "b5"),
        ("/ja/books?product=worksheet", "ja", "a4"),
    ],
)
def test_the_size_that_is_offered_first_follows_the_locale(client, address, accepted, size):
    page = client.get(address, headers={"Accept-Language": accepted}).text
    assert f'name="size" value="{size}" checked' in page


def difference(one, other):
    """In grey levels, on average, between two pictures brought to one small size."""
    small = [each.convert("RGB").resize((60, 60), Image.Resampling.BOX) for each in (one, other)]
    return max(ImageStat.Stat(ImageChops.difference(*small)).mean)


@pytest.mark.parametrize("product", list(Product))
def test_a_preview_begins_with_what_its_download_begins_with(client, product):
    order = ORDER | {"product": product, "author": "Maths club", "side_mm": "18"}
    download = client.get("/books/download", query_string=order).data
    preview = Image.open(io.BytesIO(client.get("/books/preview.png", query_string=order).data))
    if product == "epub":
        first = Image.open(io.BytesIO(zipfile.ZipFile(io.BytesIO(download)).read("EPUB/cover.png")))
    else:
        # A mat says more than the advice that comes before it.
        first = Proofs(download).picture(2 if product == "mats" else 1, 100)
    assert preview.width / preview.height == pytest.approx(first.width / first.height, abs=0.01)
    assert difference(preview, first) < 3


@pytest.mark.parametrize("product", list(Product))
def test_a_preview_has_several_pages_each_wide_enough_to_read(client, product):
    order = ORDER | {"product": product, "side_mm": "18", "count": "4"}
    pages = [
        client.get("/books/preview.png", query_string=order | {"page": page}).data
        for page in range(1, product.preview_pages + 1)
    ]
    assert len(set(pages)) == product.preview_pages
    assert all(Image.open(io.BytesIO(page)).width >= 1399 for page in pages)


def test_a_refused_download_is_a_form_for_people_and_a_message_for_scripts(client):
    page = client.get("/books/download?count=0", headers={"Accept": "*/*"})
    assert (page.status_code, page.mimetype) == (400, "text/html")
    reply = client.get("/books/download?count=0", headers={"Accept": "application/json, */*;q=0.5"})
    assert (reply.status_code, reply.json) == (
        400,
        {"message": "Number of puzzles: give a whole number from 1 to 100"},
    )


def test_the_daily_puzzle_has_a_sheet_once_its_date_has_begun(client):
    reply = client.get(f"/books/worksheet/{TODAY}/trigon.pdf?size=letter")
    proofs = Proofs(reply.data)
    assert (reply.mimetype, proofs.sizes_in_inches) == ("application/pdf", {(8.5, 11)})
    assert proofs.texts[1].startswith("Trigon for 2 April 2031")
    for path in ("2031-04-10/trigon", f"{TODAY}/chess", "soon/kuan"):
        assert client.get(f"/books/worksheet/{path}.pdf").status_code == 404


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"count": "101"}, "from 1 to 100"),
        ({"count": "²"}, "from 1 to 100"),
        ({"count": "100"}, "puzzles to offer, not 100"),
        ({"seed": "9" * 5000}, "whole number"),
        ({"size": "huge"}, "is not one of a4"),
        ({"product": "poster"}, "choose from book"),
        ({"product": "mats"}, "divide by three"),
        ({"product": "mats", "side_mm": "2"}, "from 5 to 40"),
        ({"page": "0"}, "from 1 to 5"),
        ({"author": "산"}, "the fonts lack"),
    ],
)
def test_a_bad_order_is_explained_and_what_was_typed_is_kept(client, change, cause):
    for path in ("/books", "/books/download"):
        reply = client.get(path, query_string=ORDER | change)
        assert reply.status_code == 400
        assert cause in reply.text
        assert 'value="&lt;b&gt;Mine&lt;/b&gt;"' in reply.text
    assert client.get("/books/preview.png", query_string=ORDER | change).status_code == 400


@pytest.mark.parametrize(
    ("query", "beginning"),
    [
        ("count=0", "Anzahl der Rätsel: Gib eine ganze Zahl"),
        ("title=산", "Titel: Die Schriften"),
        ("game=chess", "Spiel: 'chess'"),
        ("product=mats&game=trigon", "Für Spielmatten"),
        ("product=mats&side_mm=2", "Gib die Kantenlänge"),
        ("seed=x", "seed: Gib eine ganze Zahl"),
    ],
)
def test_a_fault_names_its_field_as_the_form_does(client, query, beginning):
    reply = client.get(f"/de/books/download?{query}", headers={"Accept": "application/json"})
    assert reply.json["message"].startswith(beginning)


def test_each_of_several_faults_has_its_label(client):
    reply = client.get(
        "/ja/books/download?title=%07&size=q", headers={"Accept": "application/json"}
    )
    assert not re.search("title|size", reply.json["message"])
    assert re.search("書名.*U.0007.*サイズ.*'q'", reply.json["message"])


def test_keys_that_name_files_are_not_taken_from_a_visitor(client, tmp_path):
    absent = str(tmp_path / "absent")
    files = dict.fromkeys(("records", "exclude", "fonts", "cover_image"), absent)
    assert client.get("/books/preview.png", query_string=ORDER | files).status_code == 200


def test_the_usual_games_are_named_beside_every_other_game_and_its_varieties(client):
    GAMES.register("third", replace(GAMES["kuan"], name="third", title="Third"))
    PAGES.register("third", PAGES["kuan"])
    try:
        reply = client.get("/books?count=2")
    finally:
        GAMES.unregister("third")
        PAGES.unregister("third")
    assert reply.status_code == 200
    assert 'value="" checked><span>Kuan and Trigon</span>' in reply.text
    assert "<span>Third</span>" in reply.text
    assert 'value="mancala:oware"><span>Mancala: Oware</span>' in reply.text


def test_downloads_are_in_the_sites_language(tmp_path):
    app = build_site(tmp_path, language=PSEUDO_LANGUAGE)
    try:
        for path in ("download?game=trigon&count=1", f"worksheet/{TODAY}/trigon.pdf"):
            texts = Proofs(app.test_client().get(f"/books/{path}").data).texts
            assert english_in(" ".join(texts.values())) == []
    finally:
        close_app(app)
