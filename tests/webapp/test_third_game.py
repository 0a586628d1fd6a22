"""A game that the site has never heard of gets the shared pages by registering, and spoils none."""

import re

import pytest

from generator.books.games import PAGES, Pages
from puzzles.language import ENGLISH
from puzzles.store import Pool
from tests.samples import SAMPLES, stand_ins
from tests.webapp.nim import register_nim
from webapp.books.order_form import read_order
from webapp.games import SITES

ALL = "kuan, trigon, nim"
TODAY = "2031-01-06"
SHARED_PAGES = [
    *("/", f"/daily/{TODAY}", f"/daily/{TODAY}/kuan", "/archive", "/practice", "/progress"),
    *("/rules/kuan", "/books", "/feed.xml", "/robots.txt"),
]


@pytest.fixture(autouse=True)
def stock(own_registries, bare_store):
    bare_store.add(stand_ins(), Pool.DAILY)
    bare_store.add(SAMPLES, Pool.OPEN)


def pages_naming(client, word):
    replies = {path: client.get(path) for path in SHARED_PAGES}
    assert {path: reply.status for path, reply in replies.items() if reply.status_code != 200} == {}
    return [path for path, reply in replies.items() if word in reply.text]


def test_a_daily_game_appears_on_every_shared_page(start_site, bare_store, tmp_path):
    nims = register_nim("nim", "Nim", tmp_path)
    bare_store.add(nims[1:], Pool.DAILY)
    bare_store.add(nims[:1], Pool.OPEN)
    client = start_site(daily_games=ALL)
    for path, expected in {
        "/": ['class="matches"', "/nim/static/style.css", 'href="/nim/heaps"'],
        f"/daily/{TODAY}/nim": ["A heap of", "/nim/static/play.js", "/static/js/puzzle.js"],
        f"/daily/{TODAY}/kuan": ["Play Nim"],
        "/rules/nim": ["Take one, two or three."],
        "/archive": ['href="#mark-3"', "Nim."],
        "/practice?game=nim": ["One heap"],
        "/progress": ['data-game="nim"'],
        "/feed.xml": [f"/daily/{TODAY}/nim"],
        "/nim/static/play.js": ["startPuzzle"],
    }.items():
        page = client.get(path).text
        assert [text for text in expected if text not in page] == [], path


def test_another_game_has_rules_and_practice_but_no_dates(start_site, bare_store, tmp_path):
    nims = register_nim("nim", "Nim", tmp_path)
    bare_store.add(nims[1:], Pool.DAILY)
    bare_store.add(nims[:1], Pool.OPEN)
    client = start_site()
    assert pages_naming(client, f"/daily/{TODAY}/nim") == pages_naming(client, "#mark-3") == []
    assert pages_naming(client, "/nim/static/style.css") == []
    assert "nim" not in client.get(f"/api/v1/daily/{TODAY}").json
    assert "nim" not in client.get("/healthz").json["days_in_stock_by_game"]
    assert client.get(f"/daily/{TODAY}/nim").status_code == 404
    assert "/rules/nim" in client.get("/").text
    assert "/practice/nim" in client.get("/practice").text
    assert "A heap of 0" in client.get("/practice/next?game=nim", follow_redirects=True).text


def test_a_game_with_nothing_to_practise_on_says_so(start_site, tmp_path):
    register_nim("nim", "Nim", tmp_path)
    client = start_site()
    page = client.get("/practice?game=nim").text
    assert "There are no Nim puzzles to practise on yet." in page
    assert "/practice/next" not in page
    assert "#next-tutorial" not in client.get("/rules/nim").text
    assert client.get("/api/v1/practice?game=nim").json == {"ids": []}
    assert client.get("/practice/next?game=nim").status_code == 404


def test_the_tutorial_opens_on_a_harder_puzzle_if_there_is_no_easy_one(
    start_site, bare_store, tmp_path
):
    puzzle = register_nim("nim", "Nim", tmp_path)[0]
    bare_store.add([type(puzzle).parse(puzzle.fields() | {"difficulty": "hard"})], Pool.OPEN)
    assert 'href="/practice/nim#next-tutorial"' in start_site().get("/rules/nim").text


@pytest.mark.parametrize("daily_games", [ALL, "kuan"])
def test_a_game_without_pages_is_left_to_the_api(start_site, bare_store, daily_games):
    nims = register_nim("nim", "Nim")
    bare_store.add(nims[1:], Pool.DAILY)
    bare_store.add(nims[:1], Pool.OPEN)
    client = start_site(daily_games=daily_games)
    assert pages_naming(client, "Nim") == []
    assert ("nim" in client.get(f"/api/v1/daily/{TODAY}").json) == (daily_games == ALL)
    assert client.get("/api/v1/practice?game=nim").json == {"ids": [nims[0].id]}
    for path in (
        *(f"/daily/{TODAY}/nim", f"/puzzle/{nims[0].id}", "/rules/nim"),
        *("/practice?game=nim", "/practice/next?game=nim"),
    ):
        reply = client.get(path)
        assert (reply.status_code, "Nim cannot be played" in reply.text) == (404, True), path


def test_the_pages_stand_when_no_daily_game_has_any(start_site, bare_store):
    bare_store.add(register_nim("nim", "Nim"), Pool.DAILY)
    client = start_site(daily_games="nim")
    paths = ("/", f"/daily/{TODAY}", "/archive", "/feed.xml", "/healthz")
    assert {client.get(path).status_code for path in paths} == {200}


def test_a_game_that_books_do_not_know_has_no_worksheet(start_site, bare_store, tmp_path):
    bare_store.add(register_nim("nim", "Nim", tmp_path), Pool.DAILY)
    client = start_site(daily_games=ALL)
    assert "worksheet" not in client.get(f"/daily/{TODAY}/nim").text.lower()
    assert client.get(f"/books/worksheet/{TODAY}/nim.pdf").status_code == 404
    assert 'value="nim"' not in client.get("/books").text


class NimPages(Pages):
    def rules(self):
        return []


def test_a_book_that_names_no_game_stays_the_same_when_a_game_is_added(bare_store):
    nims = register_nim("nim", "Nim")
    PAGES.register("nim", NimPages())
    bare_store.add(nims, Pool.OPEN)
    for form, games in (({}, ["kuan", "trigon"]), ({"game": "nim"}, ["nim"])):
        order = read_order({"count": "2", **form}, bare_store, "", ENGLISH)
        assert sorted({chapter.puzzles[0].game for chapter in order.chapters}) == games


def test_the_calendar_has_a_shape_for_every_game(start_site):
    shapes = re.findall(r'<symbol id="mark-\d+".*? d="(.*?)"', start_site().get("/archive").text)
    assert len(set(shapes)) >= len(list(SITES))
