"""A frozen site, behind a plain file server and under a sub-path, while the days go by."""

import json
import re
import shutil
import threading
from dataclasses import replace
from datetime import UTC, date, datetime
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from types import SimpleNamespace

import pytest
from playwright.sync_api import expect

from generator.learning.courses import COURSES
from generator.scheduling import schedule, withdraw
from puzzles.store import Pool
from tests.databases import open_bare_store
from tests.samples import SAMPLES, FakeClock, sample, shipped, stand_in
from tests.webapp.browser import mancala_players, trigon_players
from tests.webapp.browser.kuan_players import DAILY_PUZZLE, Mouse
from tests.webapp.sample_site import DAILY_GAMES
from webapp.freezing import crawler
from webapp.freezing.folder import LIST
from webapp.freezing.freezer import Freezer
from webapp.pages import practice
from webapp.settings import Settings

#: It is 30 March in the far west and 31 March in the far east, and two more days are frozen.
FROZEN_AT, DAYS = datetime(2031, 3, 30, 13, tzinfo=UTC), 2
LAST_DAY = date(2031, 4, 2)
EXERCISE, TILING = sample("kuan", win_in=1), sample("trigon", kind="tiling")


class Files(SimpleHTTPRequestHandler):
    def log_message(self, *_):
        pass


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    host, clock = tmp_path_factory.mktemp("host"), FakeClock()
    clock.now = FROZEN_AT
    with (
        ThreadingHTTPServer(("127.0.0.1", 0), partial(Files, directory=host)) as server,
        open_bare_store(f"sqlite:///{tmp_path_factory.mktemp('store')}/db", clock=clock) as store,
        pytest.MonkeyPatch.context() as patch,
    ):
        threading.Thread(target=server.serve_forever, daemon=True).start()
        patch.setitem(COURSES["kuan"].exercises, "five", [EXERCISE.id])
        patch.setattr(practice, "PAGE", 2)
        store.add(SAMPLES, Pool.OPEN)
        store.add([stand_in(game) for game in DAILY_GAMES * 6], Pool.DAILY)
        address, warnings = f"http://127.0.0.1:{server.server_port}", []
        settings = Settings(public_url=f"{address}/club/play", restock=False, languages="en,de")
        freezer = Freezer(store, settings, warnings.append, lambda *_: None)
        folder = host / "club" / "play"
        result = freezer.freeze(folder, DAYS, most_practice=3)
        # Only the browser's clock is to move.
        services = SimpleNamespace(settings=settings, clock=FakeClock())
        yield SimpleNamespace(
            address=address,
            services=services,
            folder=folder,
            freezer=freezer,
            result=result,
            warnings=warnings,
        )
        server.shutdown()


def contents(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def test_dailies_practice_a_run_and_a_lesson_are_played_from_files(visitor):
    guest = visitor(at=FROZEN_AT)
    replies = []
    guest.context.on("response", lambda reply: replies.append(reply))
    page = guest.open("/club/play/")
    page.locator(".day-card:visible").first.click()
    Mouse(page).solve(DAILY_PUZZLE)
    expect(page.locator("#lesson a")).to_have_attribute("href", re.compile("^/club/play/.*/$"))
    page.get_by_role("link", name="Play Trigon").click()
    guest.wait_for_sheet()
    for placement in TILING.solution:
        trigon_players.Mouse(page).lay(placement)
    expect(page.locator('[data-figure="solved"]')).to_have_text("2")
    worksheet = page.locator(".papers a").last.get_attribute("href")
    assert b"612 792" in page.request.get(worksheet).body()

    page.get_by_role("link", name="Practise more").click()
    page.wait_for_url("**/puzzle/*/?game=trigon")
    guest.button("Hint").first.click()
    expect(page.locator("#hints li")).to_have_count(1)
    guest.open("/club/play/learn/kuan/five/").get_by_role("link", name="Exercise 1").click()
    Mouse(page).solve(EXERCISE)
    page.get_by_role("link", name="Practice", exact=True).click()
    guest.button("Start a run").click()
    expect(page.locator(".puzzle-heading")).to_contain_text("Run, puzzle 1")
    guest.open("/club/play/").locator(".day-card:visible").last.click()
    mancala_players.Mouse(page).solve(*shipped("mancala", "kalah").solution[::2])
    guest.open("/club/play/progress/")
    expect(page.locator('[data-figure="solved"]')).to_have_text("4")

    asked = {(each.request.method, each.status, "/club/play/" in each.url) for each in replies}
    assert asked - {("GET", 304, True)} == {("GET", 200, True)}


def test_the_site_follows_the_visitors_date_until_its_days_run_out(visitor):
    guest = visitor(at="2031-03-31T14:00Z", timezone_id="Asia/Tokyo", touch=True)
    archive, front = guest.open("/club/play/archive/", new_tab=True), guest.open("/club/play/")
    expect(front.locator(".eyebrow:visible")).to_have_text("Monday 31 March 2031")
    expect(front.locator("a.date[href]:visible")).to_have_count(1)
    expect(archive.get_by_role("link", name="April 2031")).to_be_disabled()

    guest.set_time("2031-03-31T15:00:01Z")
    expect(front.locator(".eyebrow:visible")).to_have_text("Tuesday 1 April 2031")
    expect(archive.locator(".month h2:visible")).to_have_text("April 2031")
    expect(archive.locator("a.date[href]:visible")).to_have_count(1)
    expect(front.locator(".run-out:visible")).to_have_count(0)
    front.goto("/club/play/today/trigon/", wait_until="commit")
    front.wait_for_url("**/daily/2031-04-01/trigon/")

    guest.set_time("2031-06-01T00:00Z")
    guest.open("/club/play/")
    expect(front.locator(".eyebrow:visible")).to_have_text("Wednesday 2 April 2031")
    expect(front.locator("h1:visible")).to_have_text("The latest puzzles")
    expect(archive.locator(".run-out")).to_contain_text("no new puzzles since Wednesday 2 April")
    guest.audit()


def test_files_too_follow_the_browsers_language_until_the_visitor_chooses(visitor, site):
    french = visitor(at=FROZEN_AT, locale="fr").open("/club/play/about/")
    expect(french.locator("html")).to_have_attribute("data-wanted-home", "/club/play/")
    guest = visitor(at=FROZEN_AT, locale="de-CH")
    page, daily = guest.page, "daily/2031-03-30/kuan/?from=print#board"
    page.goto(f"/club/play/{daily}", wait_until="commit")
    page.wait_for_url(f"**/club/play/de/{daily}")
    Mouse(page).solve(DAILY_PUZZLE)
    expect(page.locator("#lesson a")).to_have_attribute("href", re.compile("^/club/play/de/.*/$"))
    page.locator(".menu summary").click()
    page.get_by_role("link", name="English").click()
    page.wait_for_url(f"**/club/play/{daily}")
    guest.open("/club/play/")
    expect(page.locator("html")).to_have_attribute("lang", "en-GB")
    english, german = (
        {path.relative_to(home) for path in home.glob("puzzle/*/*")}
        for home in (site.folder, site.folder / "de")
    )
    assert german == english != set()


def test_only_the_embedded_puzzle_shows_in_a_frame(visitor, site):
    frames = '<iframe src="/club/play/embed/kuan/"></iframe><iframe src="/club/play/"></iframe>'
    (site.folder.parent / "index.html").write_text(f'<link rel="icon" href="data:,">{frames}')
    page = visitor(at="2031-04-01T12:00Z").open("/club/")
    puzzle = page.frame_locator("iframe >> nth=0").locator("#puzzle[data-has-sheet]")
    expect(puzzle).to_have_attribute("data-date", "2031-04-01")
    front = page.frame_locator("iframe >> nth=1").locator("html[data-frozen]")
    expect(front).to_have_css("display", "none")


def test_coming_dates_are_given_out_but_not_announced(site):
    for name in ("index.html", "archive/index.html", "feed.xml", "sitemap.xml"):
        text = (site.folder / name).read_text()
        assert max(re.findall(r'(?: href="|<loc>)[^"<]*/daily/([\d-]+)', text)) < "2031-04", name
    assert (site.result.last_day, site.result.is_short) == (LAST_DAY, False)
    assert "The kuan stock runs out on 2031-04-05" in site.warnings[0]
    assert "Nothing here" in (site.folder / "404.html").read_text()

    store = site.freezer.store
    with store.editing_calendar() as calendar:
        frozen = calendar.entries(last=LAST_DAY)
        calendar.release_all_but([])
        assert calendar.entries() == frozen
    assert withdraw(store, frozen[-1].puzzle_id).is_kept
    assert schedule(store, LAST_DAY) == 0


def test_a_rebuild_changes_only_what_it_must_and_a_failed_one_nothing(site, tmp_path, monkeypatch):
    folder = shutil.copytree(site.folder, tmp_path / "site")
    (folder / "CNAME").write_text("puzzles.example")
    damaged, kept, *_ = folder.glob("books/worksheet/2031-03-30/*.pdf")
    damaged.write_bytes(b"%PDF")
    before, times = contents(folder), kept.stat().st_mtime_ns

    starts = crawler._starts
    freezer = replace(site.freezer, settings=site.freezer.settings.limited_to("en"))
    for link, cause in (("solitaire/", "needs a server"), ("daily/2031-04-03/", "has not begun")):
        monkeypatch.setattr(crawler, "_starts", lambda link=link: [next(starts()), link])
        with pytest.raises(crawler.DeadLinkError, match=f"/club/play/{link}.*{cause}"):
            freezer.freeze(folder, DAYS - 1, most_practice=1)
        assert contents(folder) == before
    monkeypatch.undo()

    freezer.freeze(folder, DAYS - 1, most_practice=1)
    listed = {folder / name for name in json.loads((folder / LIST).read_text())["files"]}
    assert contents(folder).keys() == listed | {folder / LIST, folder / "CNAME"}
    assert not (folder / "daily" / str(LAST_DAY)).exists()
    assert not (folder / "de").exists()
    assert damaged.read_bytes().rstrip().endswith(b"%%EOF")
    assert kept.stat().st_mtime_ns == times
