"""A visitor who goes from one language to another, with the server there and without it."""

from playwright.sync_api import expect

from puzzles.language import Language, phrase, said
from tests.webapp.browser.connection import Connection, empty_the_stock
from tests.webapp.browser.kuan_players import DAILY, DAILY_PUZZLE, Finger, blunder
from tests.webapp.browser.visitor import Site, Visitor

KEPT_PAGES = """async () => {
    const {askWorker} = await import(document.querySelector("[src$='/start.js'][type=module]")
        .src.replace("start", "kept"));
    return (await askWorker("list")).map(({address}) => new URL(address).pathname);
}"""

INFLECTED = """async () => {
    const menu = document.querySelector("[src$='/menu.js'][type=module]");
    const {listed, phrase} = await import(menu.src.replace("menu", "phrases"));
    const stone = phrase("der Stein | acc: den Stein | dat: dem Stein: ihm");
    const placed = phrase("{stone} auf a1 | acc: {stone}[acc] auf a1", {stone});
    const all = listed([placed, "b2 | acc: x"]);
    return [stone, phrase("{stone}[dat][cap], {all}[acc], {stone}[cap].", {stone, all})];
}"""


def expect_language(page, tag):
    expect(page.locator("html")).to_have_attribute("lang", tag)


def choose(page, name, tag):
    page.locator(".menu summary").tap()
    page.get_by_role("link", name=name).tap()
    expect_language(page, tag)
    page.wait_for_load_state()


def be_refuted(page, opponent):
    Finger(page).play(blunder(DAILY_PUZZLE))
    expect(page.locator('#status[data-tone="bad"]')).to_contain_text(opponent)


def kept_pages(page):
    expect(page.locator("html")).to_have_attribute("data-stock", "complete")
    return page.evaluate(KEPT_PAGES)


def test_a_german_visitor_goes_on_in_japanese_and_then_offline(browser, site, monkeypatch):
    empty_the_stock(monkeypatch)
    with Connection(site.app) as connection:
        here = Site(connection.address, site.app)
        guest = Visitor(browser, here, touch=True, locale="de-AT", service_workers="allow")
        guest.tolerate("Failed to load resource: net::")
        page = guest.open(f"{DAILY}?from=print#top")
        assert page.url == f"{here.address}/de{DAILY}?from=print#top"
        be_refuted(page, "Gegner")
        page.reload()
        page.locator('[data-action="hint-at-hand"]').tap()
        expect(page.locator("#hints li")).to_have_count(1)
        german = page.locator("#hints li").inner_text()
        assert f"/de{DAILY}" in kept_pages(page)

        choose(page, "日本語", "ja")
        assert page.url == f"{here.address}/ja{DAILY}?from=print#top"
        expect(page.locator("#hints li")).to_have_count(1)
        expect(page.locator("#hints li")).not_to_have_text(german)
        assert {path[:4] for path in kept_pages(page)} == {"/ja/"}

        connection.cut()
        page.goto(DAILY, wait_until="commit")
        page.wait_for_url(f"**/ja{DAILY}")
        be_refuted(page, "相手")
        page.reload()
        Finger(page).solve(DAILY_PUZZLE)
        (entry,) = guest.progress()["puzzles"].values()
        assert (entry["hints"], entry["mistakes"]) == (1, 1)

        page.goto(f"/de{DAILY}")
        missing = phrase("This page is not on your device")
        expect(page.locator("h1:visible")).to_have_text(said(missing, Language("ja")))
        page.get_by_role("button", name="日本語").tap()
        expect(page.locator("#puzzle")).to_have_attribute("data-outcome", "solved")

        connection.serve(site.app)
        choose(page, "English", "en-GB")
        guest.open("/")
        expect_language(page, "en-GB")
        expect(page.locator('[data-figure="solved"]')).to_have_text("1")
        guest.context.close()
    assert guest.errors == []


def test_a_script_inflects_a_noun_as_the_server_does(visitor):
    assert visitor().open("/de/archive").evaluate(INFLECTED) == [
        "der Stein",
        "Dem Stein: ihm, den Stein auf a1 und b2 | acc: x, Der Stein.",
    ]
