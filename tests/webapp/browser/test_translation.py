"""No English is left on the shared pages once their scripts have run."""

import json

import pytest
from playwright.sync_api import expect

from tests.reference import DATA
from tests.webapp.sample_site import NOW, TODAY


def upload(guest, text):
    file = {"name": "1", "mimeType": "application/json", "buffer": text.encode()}
    guest.page.locator("input[type=file]").set_input_files(file)


def test_english_is_noticed_wherever_and_however_briefly_it_stood(pseudo_site, visitor):
    guest = visitor()
    page = guest.open("/progress")
    page.evaluate("document.querySelector('h1').append('a passing text')")
    page.evaluate("document.querySelector('h1').ariaLabel = 'a label'")
    page.evaluate("document.querySelector('h1').remove()")
    assert {"a passing text", "a label"} <= set(guest.english())
    assert "a label" not in guest.english(allowed=["label"])


def test_the_days_pages_in_every_state_and_at_midnight(pseudo_site, visitor):
    guest = visitor()
    page = guest.open("/progress")
    entry = {"difficulty": "easy", "mistakes": 0, "hints": 1, "offset": 0, "state": None}
    entry |= {"begunAt": 0, "changedAt": 0}
    dated = pseudo_site.services.store.past_entries()[-6:]
    puzzles = {
        each.puzzle_id: entry | {"game": each.game, "date": str(each.day), "outcome": outcome}
        for each, outcome in zip(dated, [None, "solved", "revealed"] * 2, strict=True)
    }
    upload(guest, json.dumps({"version": 1, "puzzles": puzzles}))
    guest.expect_status("Imported 6 puzzles.")
    assert guest.english() == []
    for path in ("/archive", f"/daily/{TODAY}", "/"):
        guest.open(path).locator(".menu summary").click()
        guest.button("Dark mode" if path != f"/daily/{TODAY}" else "Light mode").click()
        assert page.locator(".date [data-state=revealed]").count()
        assert guest.english() == [], path
    guest.set_time(NOW.replace(day=5))
    expect(page.locator('.day-card[href*="2031-04-05"]').first).to_be_visible()
    assert guest.english() == []


def test_moving_progress_and_all_that_can_go_wrong_with_it(pseudo_site, visitor):
    guest = visitor()
    guest.open("/progress")
    for text, outcome in {
        (DATA / "released" / "progress-1.json").read_text(encoding="utf-8"): "Imported",
        (DATA / "released" / "progress-2.json").read_text(encoding="utf-8"): "Imported 5",
        '{"version": 1, "puzzles": {"a": 1}}': "Left out 1 damaged record.",
        '{"version": 4}': "it is of version 4",
        "[]": "it does not hold",
        "{": "it is not JSON",
        " ": "it is empty",
    }.items():
        upload(guest, text)
        guest.expect_status(outcome)
    guest.button("Export").click()
    guest.expect_status("Exported as")
    assert guest.english(allowed=["trikuan-progress-", ".json"]) == []


@pytest.mark.parametrize("game", ["kuan", "trigon"])
def test_choosing_what_to_practise(pseudo_site, visitor, game):
    guest = visitor()
    page = guest.open(f"/practice?game={game}")
    page.route("**/practice/*.json*", lambda route: route.fulfill(json={"puzzles": []}))
    page.locator(".choice").last.click()
    guest.button("Start").click()
    guest.expect_status("No puzzle matches")
    assert guest.english() == []


def test_a_run_and_playing_again(pseudo_site, visitor):
    guest = visitor()
    page = guest.open("/practice?game=trigon")
    guest.button("Start a run").click()
    for last in ("Play again", None):
        expect(page.locator("#puzzle[data-ready]:not([data-outcome])")).to_be_visible()
        guest.button("Show solution").click()
        guest.button("Show it").click()
        expect(page.locator("#rating-news")).not_to_be_empty()
        assert guest.english() == []
        if last:
            guest.button(last).click()


def test_making_a_book(pseudo_site, visitor):
    guest = visitor()
    guest.tolerate("400")
    page = guest.open("/books?count=2&product=worksheet")
    guest.button("Preview").click()
    guest.button("Download").click()
    guest.expect_status("Saved as")
    page.locator("#count").fill("100")
    guest.button("Preview").click()
    expect(page.locator("#status")).to_have_attribute("data-tone", "bad")
    assert guest.english(allowed=["trikuan-worksheet.pdf"]) == []
