"""The one rule for messages: wholly on screen, clear of the board, and with no scroll to see it."""

import pytest
from playwright.sync_api import expect

from tests.samples import SMALL_GAMES
from tests.webapp.browser.kuan_players import PRACTICE, PUZZLE, Finger, Mouse, blunder
from tests.webapp.sample_site import DAILY_GAMES, PUZZLE_PAGES

SCREENS = {"short": {"width": 375, "height": 553}, "landscape": {"width": 667, "height": 331}}
#: The small games share one layout, and Magnet's board is the tallest.
PUZZLES = [PUZZLE_PAGES[game] for game in (*DAILY_GAMES, "magnet")]
#: A page, the lowest button on it that brings a message, and what is said without a connection.
PRESSES = [
    *((PUZZLE_PAGES[game], "Hint", "out of reach") for game in DAILY_GAMES),
    ("/analyse", "Load", "out of reach"),
    ("/analyse", "Share link", "is copied"),
    ("/books?game=trigon&count=2", "Other puzzles", "out of reach"),
    ("/books?game=trigon&count=2", "Download", "out of reach"),
    ("/check", "Check this text", "out of reach"),
    ("/compose", "Share the draft", "is copied"),
    ("/magnet/analyse", "Share link", "is copied"),
    ("/mancala/analyse", "Share link", "is copied"),
    ("/practice", "Start", "out of reach"),
    ("/progress", "Export", "Exported"),
    ("/solitaire", "Save .blksgf", "out of reach"),
]
#: Whether an element is wholly in the window, with nothing floating over it.
IS_UNCOVERED = """element => {
    const { left, right, top, bottom } = element.getBoundingClientRect();
    const isCovered = [...document.querySelectorAll("[data-floats]")]
        .filter(other => !other.contains(element))
        .map(other => other.getBoundingClientRect())
        .some(box => box.left < right - 1 && box.right > left + 1
            && box.top < bottom - 1 && box.bottom > top + 1);
    return !isCovered && top > -1 && bottom < innerHeight + 1
        && left > -1 && right < innerWidth + 1;
}"""


@pytest.fixture(params=SCREENS)
def guest(request, visitor):
    guest = visitor(touch=True, viewport=SCREENS[request.param], permissions=["clipboard-write"])
    guest.tolerate("ERR_FAILED")
    return guest


def test_a_message_is_on_screen_wherever_its_button_is(guest):
    guest.withhold_sheets()
    for path, name, words in PRESSES:
        guest.page.unroute("**/*")
        page = guest.open(path)
        if path.endswith("/analyse"):
            guest.expect_status("With best play")
        if path == "/compose":
            guest.expect_status("Sound.")
        expect(page.locator("#puzzle:not([data-has-sheet])")).to_have_count(0)
        page.route("**/*", lambda route: route.abort())
        button = guest.button(name).last
        button.evaluate("button => button.scrollIntoView()")
        scrolled = page.evaluate("scrollY")
        guest.tap_anew(button)
        guest.expect_status(words)
        assert page.locator("#status .status-text").evaluate(IS_UNCOVERED), (path, name)
        assert page.evaluate("scrollY") == pytest.approx(scrolled, abs=40), (path, name)


def test_every_page_with_a_status_line_is_tried_above(site):
    app = site.app
    views = {app.url_map.bind("").match(path.partition("?")[0])[0] for path, *_ in PRESSES}
    # These speak only at midnight, and have no button.
    views |= {"days.home", "days.archive"}
    # The small games share one analysis page.
    views |= {f"{game}.analyse" for game in SMALL_GAMES}
    plain = [
        rule for rule in app.url_map.iter_rules() if not rule.arguments and "GET" in rule.methods
    ]
    pages = (rule for rule in plain if not rule.rule.startswith(("/api/", "/books/")))
    speaking = {
        rule.endpoint for rule in pages if b'id="status"' in app.test_client().get(rule.rule).data
    }
    assert speaking == views - {"play.daily"}


@pytest.mark.parametrize("path", PUZZLES)
def test_a_hint_and_the_explanation_are_seen_together_with_the_board(guest, path):
    page = guest.open(path)
    board = page.locator("#board [data-picture]")
    guest.button("Hint").last.tap()
    guest.expect_status("Hint 1")
    assert board.evaluate(IS_UNCOVERED)
    assert page.locator("#status .status-text").evaluate(IS_UNCOVERED)

    guest.button("Show solution").tap()
    guest.button("Show it").tap()
    for name in ("Show me", "Next step", "Previous step"):
        guest.button(name).tap()
        assert board.evaluate(IS_UNCOVERED), name
        assert page.locator("#explanation .note").evaluate(IS_UNCOVERED), name
    guest.audit()


def test_after_a_mistake_the_way_on_is_seen_together_with_the_board(guest):
    page = guest.open(PRACTICE)
    Finger(page).play(blunder(PUZZLE))
    guest.expect_status("lets your opponent win")
    page.evaluate("scrollTo(0, 0)")
    assert guest.button("Try again").evaluate(IS_UNCOVERED)
    assert page.locator("#board [data-picture]").first.evaluate(IS_UNCOVERED)


def test_editing_a_pasted_game_shows_the_board_and_the_fault(guest):
    page = guest.open("/check")
    page.get_by_role("textbox").fill("(;GM[Blokus Trigon];1[r15,q15];2[r10,q10])")
    guest.button("Check this text").tap()
    guest.button("Edit on the board").click()
    expect(page.locator("#entry .fault")).to_be_visible()
    for part in ("#status", "#entry [data-picture]"):
        assert page.locator(part).evaluate(IS_UNCOVERED)


@pytest.mark.parametrize("path", PUZZLES)
def test_after_the_tutorial_the_board_has_the_focus_and_its_keys_are_listed(visitor, path):
    guest = visitor(taught=False)
    page = guest.open(path)
    guest.button("Skip").press("Enter")
    expect(page.locator("#board :focus")).to_have_count(1)
    page.get_by_text("Keyboard", exact=True).click()
    expect(page.locator("kbd:visible", has_text="Enter")).to_have_count(1)


def test_a_hung_request_is_soon_offered_a_retry_and_may_still_arrive(visitor):
    guest = visitor()
    guest.withhold_sheets()
    player = Mouse(guest.open(PRACTICE))
    for step, go_on in ((0, guest.release), (2, guest.button("Retry").click)):
        guest.hold("**/attempt")
        with guest.page.expect_request("**/attempt"):
            player.play(PUZZLE.solution[step])
        guest.context.clock.run_for(7000)
        assert guest.button("Retry").is_visible()
        go_on()
        guest.expect_status("Right!")
        expect(guest.button("Retry")).to_be_hidden()
