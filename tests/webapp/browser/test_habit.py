"""Dates, streaks and the archive, under a faked clock."""

from datetime import datetime

import pytest
from playwright.sync_api import expect

from tests.webapp.browser.kuan_players import DAILY, DAILY_PUZZLE, Mouse

STREAKS = """async puzzles => {
    const { streaks } = await import("/static/js/streaks.js");
    return streaks({ puzzles });
}"""


def entry(date, begun, finished=None, outcome="solved"):
    begun, finished = (datetime.fromisoformat(f"2031-{at}") for at in (begun, finished or begun))
    return {
        "date": f"2031-{date}",
        "outcome": outcome,
        "begunAt": begun.timestamp() * 1000,
        "changedAt": finished.timestamp() * 1000,
        "offset": begun.utcoffset().total_seconds() / 60,
    }


def on_time(*dates):
    return [entry(date, f"{date}T12:00Z") for date in dates]


@pytest.mark.parametrize(
    ("zone", "date", "words"),
    [
        ("Etc/GMT+12", "2031-04-01", "Tuesday 1 April"),
        ("Europe/London", "2031-04-02", "Wednesday 2 April"),
        ("Pacific/Kiritimati", "2031-04-03", "Thursday 3 April"),
    ],
)
def test_today_is_the_visitors_own_date(visitor, zone, date, words):
    page = visitor(timezone_id=zone).open("/")
    expect(page.locator(".eyebrow:visible")).to_contain_text(words)
    expect(page.locator(".day-card:visible").first).to_have_attribute("href", f"/daily/{date}/kuan")
    expect(page.locator("a.date[href]:visible").last).to_have_attribute("data-date", date)


def test_without_javascript_the_front_page_shows_the_date_at_greenwich(visitor):
    page = visitor(java_script_enabled=False).open("/")
    page.locator(".day-card:visible").first.click()
    assert page.url.endswith(DAILY)
    expect(page.locator("#board .stones .stone")).to_have_count(DAILY_PUZZLE.position.stone_count)
    expect(page.get_by_role("link", name="Worksheet")).to_be_visible()


def test_a_streak_runs_through_a_clock_change_and_past_midnight(visitor):
    guest = visitor(timezone_id="Europe/London", at="2031-03-29T23:58Z")
    page = guest.open("/daily/2031-03-29/kuan")
    guest.set_time("2031-03-30T00:05Z")
    Mouse(page).solve(DAILY_PUZZLE)
    page.get_by_role("link", name="Today’s puzzles").click()
    # This day has 23 hours.
    expect(page.locator(".countdown")).to_have_text("22:55:00")
    page.locator(".day-card:visible").first.click()
    Mouse(page).solve(DAILY_PUZZLE)
    expect(page.locator('[data-figure="current"]')).to_have_text("2")

    guest.open("/")
    expect(page.locator(".day-card:visible .button")).to_have_text(["Solved", "Play", "Play"])
    guest.set_time("2031-03-31T00:00:01+01:00")
    expect(page.locator(".eyebrow:visible")).to_contain_text("Monday 31 March")

    guest.open("/archive?month=2031-03")
    expect(page.locator('a.date:has([data-state="solved"])')).to_contain_text(["29", "30"])
    expect(page.get_by_role("link", name="30 March")).to_contain_text("Kuan, solved")


#: Entries, then the current and best streaks at 11:00 UTC on 2 April.
HISTORIES = {
    "nothing": ([], 0, 0),
    "today is still open": (on_time("03-31", "04-01"), 2, 2),
    "yesterday was missed": (on_time("03-30", "03-31"), 0, 2),
    "a gap": (on_time("03-27", "03-28", "03-29", "04-01", "04-02"), 2, 3),
    "both puzzles of a day": (on_time("04-01", "04-01", "04-02"), 2, 2),
    "a revealed solution": ([entry("04-02", "04-02T09:00Z", outcome="revealed")], 0, 0),
    "the archive mends no gap": (
        [*on_time("03-31", "04-02"), entry("04-01", "04-02T00:10Z")],
        1,
        1,
    ),
    "finished days later": ([entry("03-30", "03-30T09:00Z", "04-02T09:00Z")], 0, 0),
    "a flight east skips a date": (
        [entry("03-30", "03-30T20:00-10:00"), entry("04-01", "04-01T08:00+13:00")],
        2,
        2,
    ),
    "a flight east and a day truly missed": (
        [entry("03-29", "03-29T20:00-10:00"), entry("04-01", "04-01T08:00+13:00")],
        1,
        1,
    ),
    "a flight west, to a date already solved": (
        [
            entry("04-01", "04-01T09:00+14:00"),
            entry("04-02", "04-02T09:00+14:00"),
            entry("04-03", "04-03T00:30+14:00"),
        ],
        3,
        3,
    ),
    "tomorrow's, from a link": ([*on_time("04-01"), entry("04-03", "04-02T10:30Z")], 1, 1),
    "it is still the next day where it was last played": (
        [entry("03-31", "03-31T20:00-12:00")],
        1,
        1,
    ),
}


def test_streaks(visitor):
    page = visitor().open("/robots.txt")
    found = {name: page.evaluate(STREAKS, entries) for name, (entries, *_) in HISTORIES.items()}
    assert found == {
        name: {"current": current, "best": best} for name, (_, current, best) in HISTORIES.items()
    }


def test_a_traveller_east_has_all_of_the_day_that_the_countdown_shows(visitor):
    los_angeles = entry("03-31", "03-31T20:00-07:00")
    guest = visitor(timezone_id="Australia/Sydney")
    page = guest.open("/robots.txt")
    for at, days in (("04-02T06:00", 1), ("04-02T23:59", 1), ("04-03T00:01", 0)):
        guest.set_time(f"2031-{at}+11:00")
        assert page.evaluate(STREAKS, [los_angeles])["current"] == days, at
    evening = entry("04-02", "04-02T22:00+11:00")
    assert page.evaluate(STREAKS, [los_angeles, evening])["current"] == 2
