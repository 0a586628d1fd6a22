"""Every page knows the visitor's date, and a puzzle counts for its own."""

from datetime import date

import pytest
from playwright.sync_api import expect

from tests.webapp.browser.kuan_players import DAILY, DAILY_PUZZLE, Mouse
from tests.webapp.sample_site import TODAY

EVE, MORNING = "2031-03-31T23:59Z", "2031-04-01T00:00:01Z"


def streak(page):
    return page.locator('[data-figure="current"]')


@pytest.mark.parametrize(
    ("zone", "month"), [("America/Los_Angeles", "March 2031"), ("Asia/Tokyo", "April 2031")]
)
@pytest.mark.parametrize("at", ["2031-03-31T16:00Z", "2031-04-01T05:00Z"])
def test_the_archive_opens_on_the_visitors_month(visitor, zone, month, at):
    page = visitor(timezone_id=zone, at=at).open("/archive")
    expect(page.locator(".month h2:visible")).to_have_text([month])


@pytest.mark.parametrize("path", ["/", "/archive", "/daily/2031-03-31"])
@pytest.mark.parametrize("night", [EVE, "2031-03-31T08:00Z"], ids=["listed", "not yet listed"])
def test_a_page_of_dates_offers_the_new_one_at_midnight(visitor, path, night):
    guest = visitor(at=night)
    page = guest.open(path)
    new_date = page.locator('a.date[href][data-date="2031-04-01"]:visible')
    expect(new_date).to_have_count(0)
    guest.set_time(MORNING)
    expect(new_date).to_have_attribute("aria-current", "date")


def test_midnight_without_a_connection_keeps_the_page_and_catches_up(visitor):
    guest = visitor(at="2031-03-31T08:00Z", touch=True)
    guest.tolerate("ERR_INTERNET_DISCONNECTED")
    page = guest.open("/")
    guest.context.set_offline(True)
    guest.set_time(MORNING)
    guest.expect_status("out of reach")
    expect(page.locator(".eyebrow:visible")).to_contain_text("31 March")
    guest.audit()
    guest.context.set_offline(False)
    expect(page.locator(".eyebrow:visible")).to_contain_text("Tuesday 1 April")
    expect(page.locator("#status")).to_be_hidden()


def test_a_puzzle_page_points_to_the_new_puzzles_and_keeps_its_own(visitor):
    guest = visitor(at=EVE)
    page = guest.open("/daily/2031-03-31/kuan")
    notice = page.get_by_role("link", name="Newer puzzles are out")
    expect(notice).to_be_hidden()
    guest.set_time(MORNING)
    expect(notice).to_be_visible()
    Mouse(page).solve(DAILY_PUZZLE)
    expect(streak(page)).to_have_text("1")


@pytest.mark.parametrize("path", ["/", "/progress"])
def test_a_streak_that_lapses_at_midnight_is_shown_to(visitor, path):
    guest = visitor(at="2031-03-30T12:00Z")
    Mouse(guest.open("/daily/2031-03-30/kuan")).solve(DAILY_PUZZLE)
    guest.set_time(EVE)
    expect(streak(guest.open(path))).to_have_text("1")
    guest.set_time(MORNING)
    expect(streak(guest.page)).to_have_text("0")


def test_todays_puzzle_counts_by_its_id_and_tomorrows_waits_for_its_date(visitor, site):
    guest = visitor()
    todays = site.services.store.daily(date.fromisoformat(TODAY))["kuan"]
    for path in (f"/puzzle/{todays.id}", "/daily/2031-04-03/kuan"):
        Mouse(guest.open(path)).solve(DAILY_PUZZLE)
        expect(streak(guest.page)).to_have_text("1")
    guest.set_time("2031-04-03T08:00Z")
    expect(streak(guest.open("/"))).to_have_text("2")


def test_an_old_result_is_shared_with_the_streak_of_its_day(visitor):
    guest = visitor(at="2031-04-01T09:00Z", permissions=["clipboard-read", "clipboard-write"])
    yesterday = "/daily/2031-04-01/kuan"
    Mouse(guest.open(yesterday)).solve(DAILY_PUZZLE)
    guest.set_time(f"{TODAY}T09:00Z")
    Mouse(guest.open(DAILY)).solve(DAILY_PUZZLE)
    for path, days in ((DAILY, 2), (yesterday, 1)):
        page = guest.open(path)
        guest.button("Share").click()
        guest.expect_status("Copied")
        assert f"{days}-day streak" in page.evaluate("navigator.clipboard.readText()")
