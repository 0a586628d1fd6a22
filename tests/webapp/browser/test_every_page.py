"""What holds on every page: access for everyone, a light load, and no jumping about."""

import pytest
from playwright.sync_api import expect

from tests.samples import sample
from tests.webapp.sample_site import DAILY_GAMES, PUZZLE_PAGES, TODAY

PUZZLES = list(PUZZLE_PAGES.values())
#: The whole board, with the scripts of a run.
HEAVIEST = f"/puzzle/{sample('trigon', kind='finish').id}?game=trigon&run=1"
PAGES = [
    "/",
    f"/daily/{TODAY}",
    f"/daily/{TODAY}/kuan",
    f"/daily/{TODAY}/mancala",
    "/archive",
    "/practice",
    "/progress",
    "/games",
    "/learn",
    "/rules/kuan",
    "/rules/mancala",
    "/analyse",
    *(f"/compose/{game}" for game in DAILY_GAMES),
    "/no-such-page",
]
SMALL_CONTROLS = """() =>
    [...document.querySelectorAll("a[href], button, summary, .choice, label.button")]
    .filter(control => control.checkVisibility() && !control.matches(".skip-link"))
    .filter(control => control.offsetWidth < 44 || control.offsetHeight < 44)
    .map(control => control.outerHTML)"""
BOXES = """async () => {
    const coming = [...document.querySelectorAll("link[rel=stylesheet]")].filter(l => !l.sheet);
    await Promise.all(coming.map(link => new Promise(loaded => link.onload = loaded)));
    await Promise.all([...document.fonts].map(font => font.load()));
    const parts = document.querySelectorAll("h1, #status, #board, .puzzle-panel, .card, footer");
    return [...parts].map(part => part.getBoundingClientRect().toJSON());
}"""


@pytest.mark.parametrize(("touch", "scheme"), [(True, "dark"), (False, "light")])
def test_pages_pass_axe_and_their_controls_suit_a_finger(visitor, touch, scheme):
    guest = visitor(touch=touch, color_scheme=scheme)
    guest.tolerate("404")
    for path in PAGES:
        page = guest.open(path)
        if path == "/analyse":
            guest.expect_status("With best play")
        if path.startswith("/compose"):
            expect(page.locator("#status[data-tone=busy]")).to_have_count(0)
        if path == "/no-such-page":
            page.locator(".menu summary").click()
        guest.audit()
        assert page.evaluate(SMALL_CONTROLS) == [], path


@pytest.mark.parametrize("path", ["/", *PUZZLES, HEAVIEST, f"/ja/daily/{TODAY}/trigon"])
def test_a_first_visit_is_under_100_kb_and_does_not_shift(visitor, path):
    guest = visitor(touch=True, taught=False, timezone_id="Pacific/Kiritimati")
    requests = []
    guest.page.on("requestfinished", lambda request: requests.append(request))
    # The page is painted before its modules come, as on a slow connection.
    guest.hold("**/dom.js")
    with guest.page.expect_request("**/dom.js"):
        guest.page.goto(path, wait_until="commit")
    expect(guest.page.locator(".site-footer")).to_be_visible()
    before = guest.page.evaluate(BOXES)
    guest.release()
    guest.page.wait_for_load_state()
    expect(guest.page.locator("#puzzle:not([data-has-sheet])")).to_have_count(0)

    assert guest.page.evaluate(BOXES) == before
    assert all(request.url.startswith(guest.site.address) for request in requests)
    assert 30_000 < sum(request.sizes()["responseBodySize"] for request in requests) < 100_000


@pytest.mark.parametrize("path", PUZZLES)
def test_on_a_short_phone_hints_are_at_hand_and_never_move_the_board(visitor, path):
    guest = visitor(touch=True, viewport={"width": 320, "height": 568})
    guest.withhold_sheets()
    page = guest.open(path)
    board = page.locator("#board").bounding_box()
    expect(guest.button("Hint")).to_be_in_viewport(ratio=1)
    words = "A long hint. " * 15 + "Play b10-d10."
    hint = {"text": words, "cells": [], "moves": [], "level": 1, "levels": 2}
    page.route("**/hint", lambda route: route.fulfill(json=hint))
    guest.button("Hint").tap()
    guest.expect_status(words)
    move = page.locator("#status").get_by_text("b10-d10", exact=True)
    expect(move).to_have_css("white-space", "nowrap")
    assert page.locator("#board").bounding_box() == board
    text = page.locator("#status .status-text").bounding_box()
    assert 0 < text["y"] < text["y"] + text["height"] < board["y"]
    guest.audit()


@pytest.mark.parametrize("path", [PUZZLE_PAGES[game] for game in (*DAILY_GAMES, "lightning")])
def test_a_finished_puzzle_reopens_without_moving_what_is_shown(visitor, path):
    guest = visitor(touch=True)
    page = guest.open(path)
    guest.button("Show solution").tap()
    guest.button("Show it").tap()
    expect(page.locator("#explanation")).to_be_visible()
    guest.hold("**/sheet.json")
    with page.expect_request("**/sheet.json"):
        page.reload()
    guest.expect_status("Solution shown.")
    expect(page.locator(".puzzle-panel")).to_be_hidden()
    top = page.locator("#board").bounding_box()["y"]
    guest.release()
    expect(page.locator("#explanation")).to_be_visible()
    assert page.locator("#board").bounding_box()["y"] == top


def test_the_chosen_theme_outlasts_the_page(visitor):
    guest = visitor(color_scheme="light")
    page = guest.open("/archive")
    page.locator(".menu summary").click()
    guest.button("Dark mode").click()
    expect(guest.open("/practice").locator("html")).to_have_css("color-scheme", "dark")
