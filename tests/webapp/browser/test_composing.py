"""The composing page, mostly with Kuan's editor."""

import json

import pytest
from playwright.sync_api import expect

from puzzles.games import parse_puzzle
from tests.webapp.browser.test_messages import IS_UNCOVERED
from webapp.composing import api
from webapp.composing.quota import Quota
from webapp.kuan.site import DRAFT

COOKED = "....b/rrbbr/..r../bbr.r/...r. 3r2b 0r3b"
TITLE = '<img src=x> "Ünder" & 🙂?'
CLIPBOARD = ["clipboard-read", "clipboard-write"]
BLOCKED = """Object.defineProperty(window, "localStorage", {
    get() { throw new DOMException("Blocked", "SecurityError"); } })"""


@pytest.fixture(autouse=True)
def _time_enough(monkeypatch):
    for quota in (api.QUICK, api.PATIENT):
        monkeypatch.setattr(quota, "seconds", 120)


def verdicts_asked(page):
    asked = []
    page.on("request", lambda sent: sent.url.endswith("/verdict") and asked.append(sent))
    return asked


def downloaded(guest, name):
    with guest.page.expect_download() as download:
        guest.button(name).tap()
    return download.value.path().read_text(encoding="utf-8")


def test_on_a_phone_from_a_cook_to_a_shared_puzzle(visitor):
    guest = visitor(touch=True, color_scheme="dark", permissions=CLIPBOARD)
    asked = verdicts_asked(guest.page)
    page = guest.open("/compose")
    position, board = page.get_by_label("Position"), page.locator("[data-picture]")
    guest.expect_status("Sound. Win in 2, Easy: Recapture")
    place = board.bounding_box()

    guest.button("One more red stone").tap()
    guest.expect_status("Not sound: it has 2 keys. No legal game")
    assert page.locator("#status").evaluate(IS_UNCOVERED)
    expect(guest.button("Record")).to_be_disabled()
    page.evaluate("scrollTo(0, 0)")
    for name, number in (("Previous", 3), ("Next", 1)):
        guest.button(name).tap()
        guest.expect_status(f"Flaw {number} of 3.")
    expect(page.locator(".highlight")).to_have_count(1)
    guest.button("Next move").tap()
    expect(page.locator(".played")).to_have_count(1)
    expect(position).to_have_value(COOKED)
    assert board.bounding_box() == place
    assert all(part.evaluate(IS_UNCOVERED) for part in (board, page.locator(".turn-line")))

    guest.button("Repair").tap()
    guest.expect_status("Repair 1 of 5.")
    expect(position).not_to_have_value(COOKED)
    guest.audit()
    # A double tap's first half brings the board under the finger.
    page.locator("#repairs .preview").nth(1).dblclick()
    guest.expect_status("Repair 2 of 5.")
    assert board.evaluate(IS_UNCOVERED)
    guest.button("Hide").tap()
    expect(position).to_have_value(COOKED)
    page.locator("#repairs").get_by_role("button", name="Take it").nth(2).tap()
    guest.expect_status("Sound.")
    repaired = position.input_value()
    page.get_by_label("Title").fill(TITLE)
    page.get_by_label("Author").fill("The puzzle desk")
    guest.button("Undo").tap()
    guest.expect_status("Not sound: it has 2 keys. No legal game")
    guest.button("Redo").tap()

    record = downloaded(guest, "Record")
    puzzle = parse_puzzle(json.loads(record))
    assert (record.count("\n"), str(puzzle.position)) == (1, repaired)
    assert puzzle.byline == (TITLE, "The puzzle desk")
    assert downloaded(guest, "SVG") == puzzle.draw()
    # Neither the repair, the title, undo nor redo needed another proof.
    assert len(asked) == 2

    guest.button("Share the puzzle").tap()
    guest.expect_status("is copied. Sound.")
    link = page.evaluate("navigator.clipboard.readText()")
    page.get_by_role("link", name="Play", exact=True).tap()
    expect(page).to_have_url(link)
    expect(page.locator("#puzzle")).to_contain_text(TITLE)
    guest.button("Show solution").tap()
    guest.button("Show it").tap()
    expect(page.locator("#puzzle")).to_have_attribute("data-reviewed", "")
    (entry,) = guest.progress()["puzzles"].values()
    assert (entry["outcome"], entry.get("firstTry")) == ("revealed", None), "it is not rated"
    page.get_by_role("link", name="Edit a copy").tap()
    expect(page.get_by_label("Title")).to_have_value(TITLE)


def test_work_outlasts_reloads_links_and_other_tabs(visitor):
    guest = visitor()
    guest.context.route(
        "**/verdict", lambda route: route.fulfill(status=400, json={"message": "?"})
    )
    guest.tolerate("400")
    page = guest.open("/compose/kuan")
    position, title = page.get_by_label("Position"), page.get_by_label("Title")
    page.locator("[data-cell=a1].square").press("Enter")
    title.fill("Mine")
    mine, my_link = position.input_value(), page.url
    page.goto("/compose")
    expect(position).to_have_value(mine)

    page.goto(f"/compose/kuan#title=Theirs&draft={json.dumps({'position': COOKED})}")
    guest.expect_status("Undo brings back your earlier draft.")
    expect(title).to_have_value("Theirs")
    guest.button("Clear").click()
    guest.expect_status("Set up a position")
    page.reload()
    guest.button("Your earlier draft").click()
    expect(title).to_have_value("Mine")
    page.goto(my_link[:-5])
    guest.expect_status("damaged or cut short")
    expect(position).to_have_value(mine)

    other = guest.open("/compose/kuan", new_tab=True)
    other.get_by_label("Title").fill("In another tab")
    other.close()
    page.locator("[data-cell=b1].square").click()
    guest.button("Your earlier draft").click()
    expect(title).to_have_value("In another tab")

    page.evaluate("localStorage.setItem('trikuan.compose.kuan', '{\"present\": {\"draft\": 7}}')")
    page.reload()
    expect(title).to_have_value("In another tab")
    page.add_init_script(BLOCKED)
    page.reload()
    guest.button("Example").click()
    page.reload()
    expect(position).to_have_value(DRAFT)
    expect(page.locator("#unsaved")).to_be_visible()
    page.keyboard.press("Control+z")
    expect(position).to_have_value(mine)


def test_a_slow_or_failing_server_in_the_pseudo_language(pseudo_site, visitor, monkeypatch):
    guest = visitor()
    guest.tolerate("400|503|ERR_FAILED")
    held = guest.hold("**/verdict*")
    asked = []
    guest.page.on("request", lambda sent: "/verdict" in sent.url and asked.append(sent))
    with guest.page.expect_request("**/verdict*"):
        page = guest.open("/compose/kuan")
    for name in ("One more blue stone", "One blue stone fewer", "One more red stone"):
        guest.button(name).click()
        guest.context.clock.run_for(1000)
    assert len(held) == len(asked) == 1
    guest.release()
    guest.expect_status("Not sound: it has 2 keys. No legal game")
    assert [sent.post_data_json["draft"]["position"] for sent in asked] == [DRAFT, COOKED]
    assert not any(guest.words("Sound. ").search(text) for text in page.evaluate("wordsSoFar()"))
    page.keyboard.press("]")
    guest.expect_status("Flaw 1 of 3.")

    with monkeypatch.context() as crowded:
        crowded.setattr(api, "PATIENT", Quota(120, requests=0))
        guest.button("Repair").click()
        guest.expect_status("busy with other drafts")
        expect(guest.button("Retry")).to_be_visible()
    with monkeypatch.context() as hurry:
        for quota in (api.QUICK, api.PATIENT):
            hurry.setattr(quota, "seconds", 1e-9)
        guest.button("Example").click()
        guest.expect_status("Undecided")
    page.route("**/verdict*", lambda route: route.abort(), times=1)
    guest.button("Retry").click()
    guest.expect_status("out of reach")
    guest.button("Retry").click()
    guest.expect_status("Sound.")

    position = page.locator("#position")
    position.fill("rrrrr/...../...../...../..... 3r5b 2r5b")
    position.press("Enter")
    guest.expect_status("five red stones stand in a line")
    position.fill(f" {COOKED.upper()} ")
    position.press("Enter")
    guest.expect_status("Not sound: it has 2 keys. No legal game")
    # The API's refusal begins with the name of its field.
    assert guest.english(allowed=["Position"]) == []

    guest.open("/compose/trigon")
    guest.expect_status("Not sound")
    page.keyboard.press("]")
    page.locator(".trigon .board").press("Enter")
    for tool in ("stars", "given", "hand"):
        page.locator(f"[data-tool={tool}]").click()
    page.locator(".slot:visible").first.click()
    expect(page.locator("#status[data-tone=busy]")).to_have_count(0)
    assert guest.english() == []
