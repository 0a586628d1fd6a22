"""Play with the server stopped, hanging or upgraded."""

import re
from collections import Counter
from datetime import date, timedelta
from urllib.parse import quote

import pytest
from playwright.sync_api import expect
from werkzeug.middleware.dispatcher import DispatcherMiddleware

from generator.learning.courses import COURSES
from generator.scheduling import schedule
from puzzles.record import Difficulty
from puzzles.store import Pool, open_store
from puzzles.trigon.formats.blksgf import write_blksgf
from tests.samples import FakeClock, open_pool, sample, stand_in
from tests.serving import eventually
from tests.webapp.browser import kuan_players, trigon_players
from tests.webapp.browser.connection import BAD_GATEWAY, LOGIN_PAGE, Connection, empty_the_stock
from tests.webapp.browser.kuan_players import DAILY, DAILY_PUZZLE
from tests.webapp.browser.visitor import Site, Visitor
from tests.webapp.sample_site import NOW, TODAY
from tests.webapp.trigon.games import SOLITAIRE
from webapp.app import close_app, create_app
from webapp.offline import release
from webapp.settings import Settings

SEEN, UNSEEN, TOMORROW = "2031-03-30", "2031-03-31", "2031-04-03"
#: A second site on the same host.
CLUB = "/наш клуб"
LESSON, (EXERCISE, *_) = next(iter(COURSES["kuan"].exercises.items()))
#: More than a device keeps, of one game.
PRACTICE = [
    *(stand_in("kuan", grade) for grade in Difficulty for _ in range(15)),
    *(stand_in("trigon", grade) for grade in Difficulty),
    open_pool("kuan")[EXERCISE],
]
KEPT = """async () => Object.fromEntries(await Promise.all((await caches.keys()).map(async name =>
    [name, (await (await caches.open(name)).keys()).map(({url}) => new URL(url).pathname)])))"""
AS_SAFARI = """
    Object.defineProperty(navigator, "vendor", {value: "Apple Computer, Inc."});
    Object.defineProperty(navigator, "connection", {value: {saveData: true}});
    navigator.storage.persist = async () => Boolean(sessionStorage.asked += "x");
    sessionStorage.asked ??= "";
"""


@pytest.fixture(scope="module")
def apps(tmp_path_factory):
    """A release and the next, whose every script differs, on one store."""
    address, clock = f"sqlite:///{tmp_path_factory.mktemp('site')}/site.db", FakeClock()
    clock.now = NOW - timedelta(4)
    stores = [open_store(address, clock=clock, with_collection=False) for _ in range(2)]
    stores[0].add(PRACTICE, Pool.OPEN)
    grades = [*Difficulty] * 3
    stores[0].add([stand_in(game, each) for game in COURSES for each in grades], Pool.DAILY)
    schedule(stores[0], date.fromisoformat(TOMORROW))
    settings = Settings(rate_limit=0, solver_seconds=180)
    old, read = create_app(settings, stores[0], in_background=False), release._read

    def changed(*folder):
        return ((path, text + b"\n" * path.endswith(".js")) for path, text in read(*folder))

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(release, "_read", changed)
        new = create_app(settings, stores[1], in_background=False)
    yield old, new
    close_app(old)
    close_app(new)


@pytest.fixture
def connection(apps):
    with Connection(apps[0]) as connection:
        yield connection


@pytest.fixture
def arrive(browser, apps, connection):
    guests = []

    def arrive(service_workers="allow", **options):
        site = Site(connection.address, apps[0])
        guests.append(Visitor(browser, site, service_workers=service_workers, **options))
        guests[-1].tolerate("Failed to load resource: (net::|.* 502)")
        return guests[-1]

    yield arrive
    for guest in guests:
        guest.context.close()
        assert guest.errors == []


@pytest.fixture
def small_stock(monkeypatch):
    empty_the_stock(monkeypatch)


def stocked(page, state="complete"):
    expect(page.locator("html")).to_have_attribute("data-stock", state)


def practice_kept(page):
    paths = {path for paths in page.evaluate(KEPT).values() for path in paths}
    return [each for each in PRACTICE if each.game == "kuan" and f"/puzzle/{each.id}" in paths]


def expect_heading(page, text):
    expect(page.locator("h1:visible")).to_contain_text(text)


def test_everything_that_is_promised_plays_with_the_server_stopped(arrive, connection):
    guest = arrive()
    guest.open("/solitaire")
    trigon_players.upload(guest, write_blksgf(SOLITAIRE[:-1]))
    guest.expect_status("Opened")
    page = guest.open(f"/daily/{SEEN}/kuan")
    stocked(page)
    kept = practice_kept(page)
    grades = Counter(puzzle.difficulty.value for puzzle in kept)
    assert grades == {"easy": 16, "medium": 15, "hard": 13, "expert": 6}
    connection.cut()

    guest.open("/").locator(".day-card:visible").first.click()
    player = kuan_players.Mouse(page)
    player.play(kuan_players.blunder(DAILY_PUZZLE))
    guest.expect_status("lets your opponent win")
    guest.button("Try again").click()
    guest.button("Hint").click()
    guest.expect_status("Hint 1 of 3")
    player.solve(DAILY_PUZZLE)
    expect(page.locator("#explanation")).to_be_visible()
    page.get_by_role("link", name="Analyse", exact=True).click()
    expect(page.locator("main")).to_contain_text("This tool needs the server", use_inner_text=True)
    expect_heading(page, "Analyse Kuan")
    guest.audit()
    expect_heading(guest.open("/check?challenge=ladder-1"), "Check a Trigon game")
    expect_heading(guest.open("/compose/trigon"), "Compose a puzzle")
    expect_heading(guest.open(f"/books/worksheet/{TODAY}/kuan.pdf"), "Make a book")

    layer = trigon_players.Mouse(guest.open("/today/trigon"))
    guest.wait_for_sheet()
    guest.button("Hint").click()
    guest.expect_status("Hint 1 of")
    for placement in sample("trigon", kind="tiling").solution:
        layer.lay(placement)
    expect(page.locator("[data-outcome=solved] #explanation")).to_be_visible()

    guest.open(f"/archive/{SEEN[:7]}")
    expect(page.locator(f'.date[data-date="{UNSEEN}"]')).to_contain_class("not-kept")
    page.locator(f'.date[data-date="{SEEN}"]:not(.not-kept)').click()
    page.locator(".day-card").last.click()
    guest.wait_for_sheet()
    expect_heading(guest.open(f"/daily/{UNSEEN}"), "This page is not on your device")

    guest.open(f"/learn/kuan/{LESSON}").locator(f'a[href$="{EXERCISE}"]').first.click()
    player.solve(open_pool("kuan")[EXERCISE])
    expect_heading(guest.open("/rules/trigon"), "Trigon")

    guest.open("/practice/kuan?difficulty=expert")
    expect(page.locator(".offline-notice")).to_be_visible()
    guest.button("Start").click()
    played = []
    for _ in range(2):
        player.solve(DAILY_PUZZLE)
        played.append(page.locator("html").get_attribute("data-puzzle"))
        with page.expect_navigation():
            page.get_by_role("link", name="Next puzzle").click()
    assert len(set(played) & {each.id for each in kept if each.difficulty == "expert"}) == 2

    expect_heading(guest.open("/solitaire?challenge=ladder-3"), "Rung 3")
    guest.open("/solitaire")
    guest.button("Hint").click()
    guest.expect_status("The coach needs the server")
    layer.lay(SOLITAIRE[-1])
    guest.expect_status("Solved! All 88 pieces are laid.")
    assert len(guest.progress()["challenges"]) == 1

    guest.open("/progress")
    unplayed = page.locator('[data-kept="practice kuan"] td')
    expect(unplayed).to_have_text("47")
    guest.set_time(NOW + timedelta(1))
    guest.open("/").locator(".day-card:visible").first.click()
    expect(page.locator("html")).to_have_attribute("data-date", TOMORROW)
    guest.wait_for_sheet()
    guest.set_time(NOW + timedelta(2))
    guest.open("/")
    guest.expect_status("out of reach")

    guest.set_time(NOW)
    connection.serve(guest.site.app)
    stocked(guest.open("/progress"))
    expect(unplayed).to_have_text(re.compile(r"^5\d$"))


def test_an_upgrade_mixes_no_files_and_loses_nothing(arrive, connection, apps, small_stock):
    old, new = (app.extensions["release"].fingerprint for app in apps)
    guest = arrive()
    connection.serve(DispatcherMiddleware(apps[0], {CLUB.encode().decode("latin-1"): apps[0]}))
    stocked(guest.open(f"{CLUB}/daily/{SEEN}/kuan"))
    stocked(guest.open(f"/daily/{SEEN}/trigon"))
    playing = guest.open(DAILY)
    player = kuan_players.Mouse(playing)
    player.play(DAILY_PUZZLE.solution[0])
    player.wait_for_turn()

    def releases_of(path):
        page, loaded = guest.context.new_page(), []
        page.on("request", lambda request: loaded.append(request.url))
        page.goto(path)
        expect(page.locator("#puzzle")).to_have_attribute("data-has-sheet", "")
        page.close()
        return set(re.findall(r"/release/(\w+)/", " ".join(loaded)))

    def upgrade_that_breaks_off(environ, start_response):
        is_lost = environ["PATH_INFO"].endswith("/explanation.js")
        return (BAD_GATEWAY if is_lost else apps[1])(environ, start_response)

    connection.serve(upgrade_that_breaks_off)
    other = guest.open(f"/daily/{SEEN}/trigon", new_tab=True)
    stocked(other, "interrupted")
    connection.cut()
    assert releases_of(f"/daily/{SEEN}/trigon") == {old}

    connection.serve(apps[1])
    other.reload()
    stocked(other)
    other.close()
    connection.cut()
    assert releases_of(f"/daily/{SEEN}/trigon") == releases_of(DAILY) == {new}
    player.solve(DAILY_PUZZLE, from_move=1)
    expect(playing.locator("#explanation")).to_be_visible()

    connection.serve(apps[1])
    playing.reload()
    expect(playing.locator("#puzzle")).to_have_attribute("data-outcome", "solved")
    stocked(playing)
    assert set(playing.evaluate(KEPT)) == {f"trikuan / {new}", f"trikuan {quote(CLUB)}/ {old}"}
    connection.cut()
    assert releases_of(f"{CLUB}/daily/{SEEN}/kuan") == {old}


def test_without_a_worker_an_open_page_still_finishes_after_an_upgrade(arrive, connection, apps):
    page = arrive(service_workers="block").open(DAILY)
    stocked(page, "unsupported")
    connection.serve(apps[1])
    kuan_players.Mouse(page).solve(DAILY_PUZZLE)
    expect(page.locator("#explanation")).to_be_visible()


def test_a_bad_connection_spoils_no_copy_and_keeps_nobody_waiting(arrive, connection, small_stock):
    guest = arrive()
    stocked(guest.open(DAILY))
    connection.serve(LOGIN_PAGE)
    expect_heading(guest.open(DAILY), "Log in")
    for fail in (connection.hang, lambda: connection.serve(BAD_GATEWAY)):
        fail()
        guest.open(DAILY)
        guest.wait_for_sheet()
    connection.hang()
    expect_heading(guest.open(f"/daily/{UNSEEN}"), "This page is not on your device")
    connection.serve(guest.site.app)
    guest.button("Try again").click()
    expect(guest.page.locator(".day-card")).to_have_count(3)

    # Of more than a device keeps, the oldest go, but never one that the stock wishes for.
    days = [{"address": f"daily/{n}/{game}", "date": f"{n}"} for n in range(202) for game in "ab"]
    puzzles = [{"address": f"puzzle/{n}", "puzzle": f"{n}"} for n in range(142)]
    dropped = guest.context.service_workers[0].evaluate(
        "labels => surplus(labels, [{address: 'puzzle/0'}]).map(({address}) => address).sort()",
        [*days, *puzzles, {"address": "rules"}],
    )
    assert dropped == ["daily/0/a", "daily/0/b", "daily/1/a", "daily/1/b", "puzzle/1", "puzzle/2"]


def test_safari_is_warned_storage_is_asked_for_and_data_is_spared(arrive, connection, small_stock):
    guest = arrive(touch=True, color_scheme="dark")
    guest.context.add_init_script(AS_SAFARI)
    page = guest.open(DAILY)
    stocked(page, "sparing")
    assert [path for path in connection.paths if path.startswith("/daily")] == [DAILY] * 2
    assert page.evaluate("sessionStorage.asked") == ""
    kuan_players.Finger(page).solve(DAILY_PUZZLE)
    assert page.evaluate("sessionStorage.asked") == "x"
    expect(page.get_by_text("after seven days without a visit")).to_be_visible()
    page.get_by_role("link", name="How to install it").tap()
    expect(page.locator("#safari")).to_contain_text("Press Export", use_inner_text=True)

    guest.button("Download everything").tap()
    eventually(lambda: f"/daily/{TODAY}/trigon" in connection.paths or page.evaluate("null"))
    page.evaluate("""() => dispatchEvent(Object.assign(
        new Event("beforeinstallprompt"), {prompt: () => document.title = "Installing"}))""")
    guest.audit()
    guest.button("Install").tap()
    expect(page).to_have_title("Installing")
    manifest = guest.context.new_cdp_session(page).send("Page.getAppManifest")
    assert (manifest["errors"], manifest["manifest"]["display"]) == ([], "kStandalone")
